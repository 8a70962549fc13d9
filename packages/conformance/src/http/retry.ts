// Whether to send a request again, and after how long.
import { retryAfterMs } from "@threat-intel/model";
import { isFromGateway, isServerFailure } from "./exchange.ts";
import type { HttpResponse } from "./transport.ts";

export const MAX_WAIT_MS = 120_000;

export const announcesLongOutage = (response: HttpResponse): boolean =>
  response.status === 503 && (retryAfterMs(response.headers["retry-after"]) ?? 0) > MAX_WAIT_MS;

/** The pause before each retry. A gateway gets longer, since the server behind it may be restarting. */
function backoffOf(response: HttpResponse): number[] {
  if (response.body === "timed-out") return [100];
  return isFromGateway(response) ? [200, 600, 1400] : [100, 200];
}

/** From this retry on, a 503 is left to `Throttle`, which has waits of its own. */
export const QUIET_RETRY = 2;

/** Undefined means no retry. A 429 is handled apart, by `RateLimit`. */
export function retryDelayMs(response: HttpResponse, retriesSoFar: number): number | undefined {
  const backoffMs = isServerFailure(response) ? backoffOf(response)[retriesSoFar] : undefined;
  if (backoffMs === undefined) return undefined;
  const delayMs = Math.max(backoffMs, retryAfterMs(response.headers["retry-after"]) ?? 0);
  return delayMs > MAX_WAIT_MS ? undefined : delayMs;
}
