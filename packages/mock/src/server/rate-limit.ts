import { HttpError } from "../http/message.ts";
import type { Scenario } from "../scenario/format.ts";

/** A timer may fire this much early. A client that waits as long as it was told must not be refused again. */
const TIMER_SLACK_MS = 2;

/** By caller. A window opens with the caller's first request. */
export type Windows = Map<unknown, { endsAt: number; requests: number }>;

/** Counts a request, or throws a 429 if the caller's window is full. */
export function admit(caller: unknown, windows: Windows, limit: Scenario["rateLimit"]): void {
  if (!limit) return;
  const now = performance.now();
  let window = windows.get(caller);
  if (!window || now >= window.endsAt - TIMER_SLACK_MS) {
    window = { endsAt: now + limit.windowMs, requests: 0 };
    windows.set(caller, window);
  }
  if (window.requests >= limit.requests) {
    throw new HttpError(429, {}, { "retry-after": Math.ceil((window.endsAt - now) / 1000) });
  }
  window.requests++;
}
