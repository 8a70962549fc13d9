import { HttpError } from "../http/message.ts";
import type { Scenario } from "../scenario/format.ts";

/** A timer may fire this much early. A client that waits as long as it was told must not be refused again. */
const TIMER_SLACK_MS = 2;

/** Allows each caller so many requests in a window, which opens with the caller's first request. */
export class RateLimiter {
  readonly #limit: Scenario["rateLimit"];
  readonly #windows = new Map<unknown, { endsAt: number; requests: number }>();

  constructor(limit: Scenario["rateLimit"]) {
    this.#limit = limit;
  }

  /** Counts a request, or throws a 429. */
  admit(caller: unknown): void {
    if (!this.#limit) return;
    const { requests, windowMs } = this.#limit;
    const now = performance.now();
    let window = this.#windows.get(caller);
    if (!window || now >= window.endsAt - TIMER_SLACK_MS) {
      window = { endsAt: now + windowMs, requests: 0 };
      this.#windows.set(caller, window);
    }
    if (window.requests >= requests) {
      throw new HttpError(429, {}, { "retry-after": Math.ceil((window.endsAt - now) / 1000) });
    }
    window.requests++;
  }

  endAllWindows(): void {
    this.#windows.clear();
  }
}
