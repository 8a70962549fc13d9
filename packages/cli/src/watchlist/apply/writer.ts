// Sends a sync's writes. It never repeats one that may have been applied, and stops when more would be useless.

import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, type ErrorReason, ThreatIntelError } from "@threat-intel/client";
import { describeError } from "../../errors.ts";
import { reasonsForRefusal } from "../../refusal.ts";

export interface SyncWrite<Result = unknown> {
  /** Such as `create domain`. A quota, or repeated outages, stop further writes of the same operation. */
  operation: string;
  send(): Promise<Result>;
  /** Reads the account, to see whether a write that failed was applied after all. */
  wasApplied(): Promise<boolean>;
  /** Follows the message if the service calls the request invalid, unless it objects only to a value. */
  adviceIfRefused?: string;
}

const MAX_ATTEMPTS = 3;
/** Failed writes in a row: of one operation, and of any. */
const MAX_OUTAGES = { operation: 3, run: 5 };
const OUTAGES: ErrorReason[] = [
  "server_error",
  "timeout",
  "connection_failed",
  "cut_short",
  "rate_limited",
  "not_json",
];
const ABOUT_NAMES =
  /required|missing|unknown (field|key|prop)|unrecogni[sz]ed|should not exist|not allowed|undefined/i;
const NOT_TRIED = "Not tried, because the writes before it kept failing. Run the same command again later.";

const reasonOf = (error: unknown): ErrorReason =>
  error instanceof ThreatIntelError ? error.reason : "unknown";

async function sendOnce({ send, wasApplied }: SyncWrite, maxAttempts: number): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await send();
      return;
    } catch (error) {
      if (!(error instanceof ThreatIntelError && error.mayHaveApplied)) throw error;
      // After our own timeout or a gateway's, the service may still be working on the write.
      const hasTimedOut = error.reason === "timeout";
      const mayBeLate = hasTimedOut || (error instanceof ApiError && error.status === 504);
      for (const ms of mayBeLate ? [1000, 2000, 4000] : [1000]) {
        await sleep(ms);
        if (await wasApplied().catch(() => Promise.reject(error))) return;
      }
      if (hasTimedOut || attempt === maxAttempts) throw error;
      // The listing may have taken the one request that a gateway's rate limit had room for.
      if (error instanceof ApiError && error.status === 503) await sleep(1000 * attempt ** 2);
    }
  }
}

export class Writer {
  /** Why nothing more is sent. */
  #stopped: string | undefined;
  readonly #stoppedOperations = new Map<string, string>();
  #outages = 0;
  readonly #outagesByOperation = new Map<string, number>();

  /** Resolves with the reason if the write was not made. */
  async attempt(write: SyncWrite): Promise<string | undefined> {
    const obstacle = this.#stopped ?? this.#stoppedOperations.get(write.operation);
    if (obstacle) return obstacle;
    try {
      // While the service is failing, each write gets one attempt.
      await sendOnce(write, this.#outages > 0 ? 1 : MAX_ATTEMPTS);
      this.#countOutage(write.operation, false);
      return undefined;
    } catch (error) {
      return this.#recordFailure(write, error);
    }
  }

  stop(operation: string, reason: string): void {
    this.#stoppedOperations.set(operation, reason);
  }

  /** Lets an operation be tried again, as when a delete has freed its quota. */
  resume(operation: string): void {
    this.#stoppedOperations.delete(operation);
  }

  #recordFailure({ operation, adviceIfRefused }: SyncWrite, error: unknown): string {
    const reason = reasonOf(error);
    const message = describeError(error);
    this.#countOutage(operation, OUTAGES.includes(reason));
    if (reason === "key_refused") this.#stopped = message;
    if (["quota_reached", "billing_denied", "rate_limited"].includes(reason)) this.stop(operation, message);
    const reasons = reasonsForRefusal(error);
    const mayBeMisnamed = reasons.length === 0 || reasons.some((text) => ABOUT_NAMES.test(text));
    return reason === "request_refused" && mayBeMisnamed && adviceIfRefused
      ? `${message} ${adviceIfRefused}`
      : message;
  }

  #countOutage(operation: string, isOutage: boolean): void {
    const ofOperation = isOutage ? (this.#outagesByOperation.get(operation) ?? 0) + 1 : 0;
    this.#outagesByOperation.set(operation, ofOperation);
    this.#outages = isOutage ? this.#outages + 1 : 0;
    if (ofOperation >= MAX_OUTAGES.operation) this.stop(operation, NOT_TRIED);
    if (this.#outages >= MAX_OUTAGES.run) this.#stopped = NOT_TRIED;
  }
}
