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
  return date > Date.now() ? date - Date.now() : 250 * 2 ** attempt * (1 + Math.random() / 2);
}

export class Session {
  readonly settings: Settings;
  readonly exchanges: Exchange[] = [];
  readonly #transport: Transport;
  readonly #signal: AbortSignal;
  readonly #inTurn: ReturnType<typeof limiter>;
  readonly #remembered = new Map<string, unknown>();
  #pausedUntil = 0;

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
    for (let throttled = 0, doubts = 0; ; ) {
      const answer = await this.#inTurn(() => this.#attempt(call));
      const exchange: Exchange = { ...answer, call, followsDoubt: doubts > 0 };
      this.exchanges.push(exchange);
      if (answer.status === 429 && !quotaCodeOf(answer)) {
        const waitMs = rateLimitWaitMs(answer, throttled);
        if (throttled++ === maxRateLimitRetries || waitMs > maxRetryAfterMs) return exchange;
        this.#pausedUntil = Math.max(this.#pausedUntil, Date.now() + waitMs);
      } else {
        const retries = answer.body === "timed-out" ? 1 : retriesInDoubt;
        if (!isInDoubt(answer) || doubts++ >= retries) return exchange;
        await this.wait(100 * doubts, call);
        if (call.mayRepeat && !(await call.mayRepeat())) return exchange;
      }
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
