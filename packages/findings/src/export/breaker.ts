import { ApiError, type ErrorReason, ThreatIntelError } from "@threat-intel/client";

const MAX_IN_A_ROW = 20;
/** These say nothing of the scope that met them, so the next two thousand would meet them too. */
const GENERAL_REASONS: ErrorReason[] = ["billing_denied", "connection_failed", "untrusted_certificate"];

/** A 503 that gets this far was refused at any pace. */
const isGeneral = (error: Error | undefined): boolean =>
  (error instanceof ThreatIntelError && GENERAL_REASONS.includes(error.reason)) ||
  (error instanceof ApiError && error.status === 503);

/** Gives up on a dataset once many of its lists in a row have failed for a general reason. */
export class Breaker {
  #inARow = 0;

  get hasTripped(): boolean {
    return this.#inARow >= MAX_IN_A_ROW;
  }

  /** Takes the outcome of a list. Returns a warning, once, when it gives up. */
  add(error: Error | undefined): string | undefined {
    if (this.hasTripped) return undefined;
    this.#inARow = isGeneral(error) ? this.#inARow + 1 : 0;
    return this.hasTripped
      ? `${MAX_IN_A_ROW} lists in a row failed, so the rest are left to the next run.`
      : undefined;
  }
}
