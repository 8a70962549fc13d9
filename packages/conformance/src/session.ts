// One run's dealings with the server: it paces requests, tries again where that is safe, and keeps every answer.
import { setTimeout as sleep } from "node:timers/promises";
import type { Operation } from "./contract.ts";
import { type Call, type Exchange, isInDoubt, keyUseOf, quotaCodeOf, targetOf } from "./exchange.ts";
import type { Settings } from "./options.ts";
import type { Answer, Transport } from "./transport.ts";

const maxRateLimitRetries = 6;
const maxRetryAfterMs = 120_000;
const retriesInDoubt = 2;

/** Lets at most `size` jobs run at once, in the order of asking. */
export function limiter(size: number): <T>(job: () => Promise<T>) => Promise<T> {
  const waiting: (() => void)[] = [];
  let free = size;
  return async (job) => {
    if (free > 0) free--;
    else await new Promise<void>((start) => waiting.push(start));
    try {
      return await job();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else free++;
    }
  };
}

function rateLimitWaitMs({ retryAfter }: Answer, attempt: number): number {
  const text = retryAfter?.trim() ?? "";
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text) * 1000;
  const date = text.endsWith("GMT") ? Date.parse(text) : Number.NaN;
  return date > Date.now() ? date - Date.now() : 125 * 2 ** attempt * (1 + Math.random() / 2);
}

export class Session {
  readonly settings: Settings;
  readonly exchanges: Exchange[] = [];
  readonly #transport: Transport;
  readonly #signal: AbortSignal;
  readonly #inTurn: ReturnType<typeof limiter>;
  readonly #remembered = new Map<string, unknown>();
  readonly #throttled = new Map<Operation | "bad keys", Answer>();
  #pausedUntil = 0;
  #served = 0;

  constructor(settings: Settings, transport: Transport, signal: AbortSignal) {
    this.settings = settings;
    this.#transport = transport;
    this.#signal = signal;
    this.#inTurn = limiter(settings.concurrency);
  }

  /** Evidence is gathered when a check first asks for it, and shared by all that ask later. */
  once<T>(key: string, gather: () => T): T {
    if (!this.#remembered.has(key)) this.#remembered.set(key, gather());
    return this.#remembered.get(key) as T;
  }

  /** The answers of one operation that any check may judge. */
  answersOf(operation: Operation): Exchange[] {
    return this.exchanges.filter(
      ({ call }) => call.operation === operation && call.purpose !== "aside" && call.purpose !== "cleanup",
    );
  }

  async wait(ms: number, call?: Call): Promise<void> {
    const signal = this.#signalFor(call);
    await sleep(ms, undefined, { signal }).catch(() => signal?.throwIfAborted());
  }

  async send(call: Call): Promise<Exchange> {
    for (let doubts = 0; ; doubts++) {
      const exchange = await this.#inTurn(() => this.#sendWithinRateLimit(call, doubts > 0));
      const retries = exchange.body === "timed-out" ? 1 : retriesInDoubt;
      if (!isInDoubt(exchange) || doubts >= retries) return exchange;
      await this.wait(100 * (doubts + 1), call);
      if (call.mayRepeat && !(await call.mayRepeat())) return exchange;
      exchange.wasRetried = true;
    }
  }

  /** A 429 pauses every request. An operation whose limit does not lift is left alone, but for the cleanup. */
  async #sendWithinRateLimit(call: Call, followsDoubt: boolean): Promise<Exchange> {
    // A limit on failed sign-ins says nothing of requests with the right key.
    const limited = call.key && call.key !== "valid" && call.operation.needsKey ? "bad keys" : call.operation;
    for (let stalls = 0; ; ) {
      const servedBefore = this.#served;
      const standing = call.purpose === "cleanup" ? undefined : this.#throttled.get(limited);
      const answer = standing ?? (await this.#attempt(call));
      const exchange: Exchange = { ...answer, call, followsDoubt };
      this.exchanges.push(exchange);
      if (answer.status !== 429 || quotaCodeOf(answer)) {
        this.#served++;
        return exchange;
      }
      // While other requests get through, this one has only been unlucky.
      stalls = this.#served === servedBefore ? stalls + 1 : 1;
      const waitMs = rateLimitWaitMs(answer, stalls);
      if (standing || stalls > maxRateLimitRetries || waitMs > maxRetryAfterMs) {
        this.#throttled.set(limited, answer);
        return exchange;
      }
      this.#pausedUntil = Math.max(this.#pausedUntil, Date.now() + waitMs);
      exchange.wasRetried = true;
    }
  }

  #signalFor(call?: Call): AbortSignal | undefined {
    return call?.purpose === "cleanup" ? undefined : this.#signal;
  }

  async #attempt(call: Call): Promise<Answer> {
    while (Date.now() < this.#pausedUntil) await this.wait(this.#pausedUntil - Date.now(), call);
    const signal = this.#signalFor(call);
    signal?.throwIfAborted();
    const { baseUrl, apiKey } = this.settings;
    const key = keyUseOf(call);
    const body = call.body === undefined ? undefined : JSON.stringify(call.body);
    const headers = {
      accept: "application/json",
      "accept-encoding": "gzip",
      "user-agent": "threat-intel-conformance",
      ...(key && { authorization: `Bearer ${key.token(apiKey)}` }),
      ...(body && { "content-type": "application/json" }),
    };
    // A write under way is left to finish, or it could land after the cleanup.
    const stop = call.operation.isRead ? signal : undefined;
    return this.#transport.request(
      baseUrl + targetOf(call),
      { method: call.operation.method, headers, body },
      stop,
    );
  }
}
