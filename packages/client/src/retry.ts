import { race, type Signals } from "./abort.ts";
import { type Attempt, attempt } from "./attempt.ts";
import { DEFAULTS, type Settings } from "./options.ts";

const PASSING_FAILURES = [500, 502, 503, 504];

/** The wait that `Retry-After` asks for, or undefined if it is absent or junk. */
export function retryAfterMs(response: Response | undefined): number | undefined {
  const value = response?.headers.get("retry-after") ?? "";
  if (/^\d+(\.\d+)?$/.test(value)) return Math.ceil(Number(value) * 1000);
  // Date.parse alone finds a date in nearly any text. One of HTTP's three date forms names no zone, and means GMT.
  const date = /\d\d:\d\d:\d\d/.test(value)
    ? Date.parse(value.replace(/:\d\d \d{4}$/, "$& GMT"))
    : Number.NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, date - Date.now());
}

function isWorthRepeating({ response, trouble }: Attempt, isWrite: boolean): boolean {
  if (response?.status === 429) return true;
  // The service has no idempotency keys: a repeated create could store the entry twice.
  if (isWrite) return false;
  if (response && !response.ok) return PASSING_FAILURES.includes(response.status);
  return trouble === "timeout" || trouble === "dropped";
}

/** Sends a request until it needs no repeat or may have none, and gives the last attempt. */
export async function send(
  request: Request,
  isWrite: boolean,
  settings: Settings,
  signals: Signals,
): Promise<Attempt> {
  for (let retry = 0; ; retry++) {
    const isLast = retry === settings.retries;
    const result = await attempt(request.body && !isLast ? request.clone() : request, settings, signals);
    if (isLast || !isWorthRepeating(result, isWrite)) return result;
    const backoff = Math.min(DEFAULTS.firstBackoffMs * 2 ** retry, DEFAULTS.longestBackoffMs);
    const wait = retryAfterMs(result.response) ?? (backoff * (1 + Math.random())) / 2;
    if (wait > DEFAULTS.longestRetryAfterMs) return result;
    await race(signals, wait, () => {});
  }
}
