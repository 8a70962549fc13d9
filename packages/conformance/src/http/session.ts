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
  keyOf,
  quotaCodeOf,
  targetOf,
  withoutRecords,
} from "./exchange.ts";
import { KEYS } from "./keys.ts";
import { skip } from "./outcome.ts";
import { RateLimit } from "./rate-limit.ts";
import { announcesLongOutage, retryDelayMs } from "./retry.ts";
import type { Settings } from "./settings.ts";
import type { HttpResponse, SendRequest } from "./transport.ts";

/** What kept a run from making all of its checks. */
export type CutShort = "rate-limit" | "maintenance" | "key-refused" | "other-key-refused";

export const RATE_LIMITED = "the rate limit did not lift";
const KEY_REFUSED = "the server stopped accepting the API key";

export class Session {
  readonly model: Model;
  readonly settings: Settings;
  /** Every exchange so far, without its records. */
  readonly log: Exchange[] = [];
  cutShort: CutShort | undefined;
  /** A request that the server has served. Repeating it shows whether the key still works. */
  keyTest: ApiRequest | undefined;
  readonly #transport: SendRequest;
  readonly #signal: AbortSignal;
  readonly #inTurn: LimitFunction;
  readonly #rateLimit = new RateLimit();
  readonly #remembered = new Map<string | object, unknown>();
  readonly #listeners: ((exchange: Exchange) => void)[] = [];
  /** The statuses with which this server may refuse a key. */
  readonly #keyRefusals = new Set([401, 403]);

  constructor(model: Model, settings: Settings, transport: SendRequest, signal: AbortSignal) {
    this.model = model;
    this.settings = settings;
    this.#transport = transport;
    this.#signal = signal;
    this.#inTurn = pLimit(settings.concurrency);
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

  /** The logged exchanges of one operation that any check may judge. */
  logOf(operation: Operation): Exchange[] {
    return this.log.filter(
      ({ request }) =>
        request.operation === operation && !["aside", "cleanup"].includes(request.purpose ?? ""),
    );
  }

  async wait(ms: number, request?: ApiRequest): Promise<void> {
    const signal = this.#signalFor(request);
    await sleep(ms, undefined, { signal }).catch(() => signal?.throwIfAborted());
  }

  /** Throws a skip if the key has stopped working or the server is in maintenance, so that no check fails for that. */
  async send(request: ApiRequest): Promise<Exchange> {
    for (let retries = 0; ; retries++) {
      const response = await this.#inTurn(() => this.#sendWhileServed(request));
      const exchange = { ...response, request, isRetry: retries > 0 };
      const logged = this.#record(exchange);
      const delayMs = retryDelayMs(response, retries);
      if (delayMs === undefined) return exchange;
      await this.wait(delayMs, request);
      if (request.mayRepeat && !(await request.mayRepeat())) return exchange;
      logged.wasRetried = true;
    }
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

  #record(exchange: Exchange): Exchange {
    for (const listener of this.#listeners) listener(exchange);
    const logged = withoutRecords(exchange);
    this.log.push(logged);
    return logged;
  }

  async #sendWhileServed(request: ApiRequest): Promise<HttpResponse> {
    if (request.purpose === "cleanup") return this.#sendWithinRateLimit(request);
    if (this.cutShort === "key-refused") skip(KEY_REFUSED);
    const response = await this.#sendWithinRateLimit(request);
    if (announcesLongOutage(response)) {
      this.cutShort ??= "maintenance";
      skip("the server is down for longer than the suite waits");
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

  async #sendWithinRateLimit(request: ApiRequest): Promise<HttpResponse> {
    const rateLimit = this.#rateLimit;
    for (let stalls = 0; ; ) {
      const servedBefore = rateLimit.served;
      const lasting = rateLimit.lastingRefusal(request);
      const response = lasting ?? (await this.#attempt(request));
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
      this.#record({ ...response, request, isRetry: false, wasRetried: true });
    }
  }

  #signalFor(request?: ApiRequest): AbortSignal | undefined {
    return request?.purpose === "cleanup" ? undefined : this.#signal;
  }

  async #attempt(request: ApiRequest): Promise<HttpResponse> {
    const pauseMs = (): number => this.#rateLimit.pausedUntil - Date.now();
    while (pauseMs() > 0) await this.wait(pauseMs(), request);
    const signal = this.#signalFor(request);
    signal?.throwIfAborted();
    const { method, isRead } = request.operation;
    const [key, body] = [KEYS[keyOf(request)], bodyTextOf(request)];
    const headers = {
      accept: "application/json",
      "accept-encoding": "gzip",
      "user-agent": "threat-intel-conformance",
      ...(key && { authorization: `Bearer ${key.token(this.settings)}` }),
      ...(body !== undefined && { "content-type": "application/json" }),
    };
    // A write under way is left to finish. Otherwise it could land after the cleanup.
    const stop = isRead ? signal : undefined;
    return this.#transport(this.settings.baseUrl + targetOf(request), { method, headers, body }, stop);
  }
}
