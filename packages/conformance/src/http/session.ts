// One run's requests: it paces them, retries where that is safe, and notices when the server stops serving the run.

import { setTimeout as sleep } from "node:timers/promises";
import type { Model, Operation } from "@threat-intel/model";
import pLimit, { type LimitFunction } from "p-limit";
import {
  type ApiRequest,
  bodyTextOf,
  type Exchange,
  hasBadKey,
  isClientError,
  isServerFailure,
  keyOf,
  quotaCodeOf,
  targetOf,
  withoutRecords,
} from "./exchange.ts";
import { KEYS } from "./keys.ts";
import { skip } from "./outcome.ts";
import { Pace } from "./pace.ts";
import { RateLimit } from "./rate-limit.ts";
import { announcesLongOutage, QUIET_RETRY, retryDelayMs } from "./retry.ts";
import type { Settings } from "./settings.ts";
import { Throttle } from "./throttle.ts";
import type { HttpResponse, SendRequest } from "./transport.ts";

/** What kept a run from making all of its checks. */
export type CutShort = "rate-limit" | "maintenance" | "key-refused" | "other-key-refused" | "account-changed";

export const RATE_LIMITED = "the rate limit did not lift";
const UNAVAILABLE = "the server is down for longer than the suite waits";
const KEY_REFUSED = "the server stopped accepting the API key";

export class Session {
  readonly model: Model;
  readonly settings: Settings;
  /** Every exchange so far, without its records. */
  readonly log: Exchange[] = [];
  readonly pace: Pace;
  cutShort: CutShort | undefined;
  /** A request that the server has served. Repeating it shows whether the key still works. */
  keyTest: ApiRequest | undefined;
  readonly #transport: SendRequest;
  readonly #signal: AbortSignal;
  readonly #inTurn: LimitFunction;
  readonly #rateLimit: RateLimit;
  readonly #throttle: Throttle;
  readonly #remembered = new Map<string | object, unknown>();
  readonly #listeners: ((exchange: Exchange) => void)[] = [];
  /** The statuses with which this server may refuse a key. */
  readonly #keyRefusals = new Set([401, 403]);

  constructor(model: Model, settings: Settings, transport: SendRequest, signal: AbortSignal) {
    this.model = model;
    this.settings = settings;
    this.#transport = transport;
    this.#signal = signal;
    this.pace = new Pace(settings.maxRate);
    this.#rateLimit = new RateLimit(this.pace);
    this.#throttle = new Throttle(this.pace);
    this.#inTurn = pLimit(settings.concurrency);
  }

  /** How many requests a rate limit refused, and then let through. */
  get limitedRequests(): number {
    return this.#rateLimit.waitedOut + (this.#throttle.isProven ? this.#throttle.cleared : 0);
  }

  /** Gathers evidence when a check first asks for it, and shares it with all that ask later. */
  once<Evidence>(key: string | object, gather: () => Evidence): Evidence {
    if (!this.#remembered.has(key)) this.#remembered.set(key, gather());
    return this.#remembered.get(key) as Evidence;
  }

  /** The listener sees each response with its whole body, which the session does not keep. */
  onResponse(listener: (exchange: Exchange) => void): void {
    this.#listeners.push(listener);
  }

  /** The logged exchanges of one operation that the server answered itself. */
  allOf(operation: Operation): Exchange[] {
    return this.log.filter(
      (exchange) =>
        exchange.request.operation === operation &&
        !(exchange.wasCleared && this.#throttle.explains(exchange)),
    );
  }

  /** Those of them that any check may judge. */
  logOf(operation: Operation): Exchange[] {
    return this.allOf(operation).filter(
      ({ request }) => !["aside", "cleanup"].includes(request.purpose ?? ""),
    );
  }

  async wait(ms: number, request?: ApiRequest): Promise<void> {
    const signal = this.#signalFor(request);
    await sleep(ms, undefined, { signal }).catch(() => signal?.throwIfAborted());
  }

  /** Throws a skip if the key has stopped working or the server is in maintenance, so that no check fails for that. */
  async send(request: ApiRequest): Promise<Exchange> {
    const [last, ...failures] = await this.#sendWithRetries(request);
    const wasCleared = !isServerFailure(last);
    if (wasCleared) this.#throttle.cleared += failures.filter(({ status }) => status === 503).length;
    // Only now, so that no check judges an attempt whose retry the end of the run cut off.
    for (const failure of failures.toReversed()) this.#record({ ...failure, wasCleared });
    this.#record(last);
    return last;
  }

  /** Like `send`, for a caller that keeps the result and needs no records. */
  async probe(request: ApiRequest): Promise<Exchange> {
    return withoutRecords(await this.send(request));
  }

  /** If only bad keys met a lasting 429, finds out whether that was a lockout or the limit on all requests. */
  async explainLockout(): Promise<void> {
    if (this.cutShort || !this.keyTest || !this.#rateLimit.locksOutBadKeys) return;
    await this.#sendWithinRateLimit(this.keyTest);
  }

  #record(exchange: Exchange): void {
    for (const listener of this.#listeners) listener(exchange);
    this.log.push(withoutRecords(exchange));
  }

  /** Every attempt, the last one first. */
  async #sendWithRetries(request: ApiRequest): Promise<[Exchange, ...Exchange[]]> {
    const failures: Exchange[] = [];
    for (let needsQuiet = false; ; ) {
      const response = await this.#inTurn(() => this.#sendWhileServed(request, needsQuiet));
      const isRetry = failures.some((failure) => !this.#throttle.explains(failure));
      const exchange = { ...response, request, isRetry };
      // A throttle's refusals do not use up the retries of other failures.
      const isUnavailable = response.status === 503;
      const retries = failures.filter(({ status }) => (status === 503) === isUnavailable).length;
      needsQuiet = isUnavailable && retries >= QUIET_RETRY && this.#throttle.suspects(request);
      const delayMs = retryDelayMs(response, needsQuiet ? 0 : retries);
      if (delayMs === undefined) return [exchange, ...failures];
      await this.wait(delayMs, request);
      if (request.mayRepeat && !(await request.mayRepeat(response))) return [exchange, ...failures];
      failures.unshift(exchange);
    }
  }

  async #sendWhileServed(request: ApiRequest, needsQuiet: boolean): Promise<HttpResponse> {
    if (request.purpose === "cleanup") return this.#sendWithinRateLimit(request, needsQuiet);
    if (this.cutShort === "key-refused") skip(KEY_REFUSED);
    const response = this.#throttle.hasGivenUp
      ? undefined
      : await this.#sendWithinRateLimit(request, needsQuiet);
    if (
      !response ||
      announcesLongOutage(response) ||
      (response.status === 503 && this.#throttle.hasGivenUp)
    ) {
      this.cutShort ??= this.#throttle.isProven ? "rate-limit" : "maintenance";
      skip(this.cutShort === "rate-limit" ? RATE_LIMITED : UNAVAILABLE);
    }
    const isWrongKeyRefusal = request.key === "wrong" && request.operation.isRead && isClientError(response);
    if (isWrongKeyRefusal && response.status !== 429) this.#keyRefusals.add(response.status);
    if (keyOf(request) === "valid" && this.#keyRefusals.has(response.status)) await this.#testKey();
    return response;
  }

  /** One route that refuses the key is a breach. If a route that took it refuses it too, the key has stopped working. */
  async #testKey(): Promise<void> {
    if (this.keyTest && this.cutShort !== "key-refused") {
      const response = await this.#sendWithinRateLimit(this.keyTest);
      if (response.status === 429) skip(RATE_LIMITED);
      if (isClientError(response)) this.cutShort = "key-refused";
    }
    if (this.cutShort === "key-refused") skip(KEY_REFUSED);
  }

  async #sendWithinRateLimit(request: ApiRequest, needsQuiet = false): Promise<HttpResponse> {
    const rateLimit = this.#rateLimit;
    for (let stalls = 0; ; ) {
      const servedBefore = rateLimit.served;
      const lasting = rateLimit.lastingRefusal(request);
      const response = lasting ?? (await this.#attempt(request, needsQuiet));
      if (response.status !== 429 || quotaCodeOf(this.model, response)) {
        rateLimit.noteServed(request);
        return response;
      }
      // While other requests get through, this one has only been unlucky.
      stalls = rateLimit.served === servedBefore ? stalls + 1 : 1;
      if (lasting || !rateLimit.pauseForRetry(request, response, stalls)) {
        if (!hasBadKey(request) && request.purpose !== "cleanup") this.cutShort ??= "rate-limit";
        return response;
      }
      this.#record({ ...response, request, isRetry: false, wasCleared: true });
    }
  }

  #signalFor(request?: ApiRequest): AbortSignal | undefined {
    return request?.purpose === "cleanup" ? undefined : this.#signal;
  }

  async #attempt(request: ApiRequest, needsQuiet: boolean): Promise<HttpResponse> {
    const wait = (ms: number): Promise<void> => this.wait(ms, request);
    const send = (sent: ApiRequest): Promise<HttpResponse> => this.#transmit(sent, this.#signalFor(request));
    if (needsQuiet)
      return this.pace.inTurn(wait, () => this.#throttle.sendInQuiet(request, this.keyTest, { send, wait }));
    const sentAt = await this.pace.inTurn(wait, Date.now);
    const response = await send(request);
    this.#throttle.note({ ...response, request }, sentAt);
    return response;
  }

  #transmit(request: ApiRequest, signal: AbortSignal | undefined): Promise<HttpResponse> {
    signal?.throwIfAborted();
    const { method, isRead } = request.operation;
    const [key, body] = [KEYS[keyOf(request)], bodyTextOf(request)];
    const headers = {
      accept: "application/json",
      "accept-encoding": "gzip",
      "user-agent": "threat-intel-conformance",
      // Some servers send a body after all, which would spoil the next response on that connection.
      ...(method === "HEAD" && { connection: "close" }),
      ...(key && { authorization: `Bearer ${key.token(this.settings)}` }),
      ...(body !== undefined && { "content-type": "application/json" }),
    };
    // A write under way is left to finish. Otherwise it could land after the cleanup.
    const stop = isRead ? signal : undefined;
    return this.#transport(this.settings.baseUrl + targetOf(request), { method, headers, body }, stop);
  }
}
