// Which failures are retried, and after what wait.
import { retryAfterMs } from "@threat-intel/model";
import { type ErrorReason, ThreatIntelError } from "../errors/classes.ts";
import type { Endpoint } from "../outline.ts";
import { sleep, throwIfAborted } from "./abort.ts";
import type { Reply } from "./exchange.ts";

const FIRST_BACKOFF_MS = 500;
const LONGEST_WAIT_MS = 60_000;
/** 520 to 524 are Cloudflare's, for an origin that is down or slow. */
const TRANSIENT_STATUSES = [408, 425, 500, 502, 503, 504, 520, 521, 522, 523, 524];
const TRANSIENT_REASONS: ErrorReason[] = ["timeout", "connection_failed", "cut_short"];

export const isTransientStatus = (status: number): boolean => TRANSIENT_STATUSES.includes(status);

/** It doubles each time, less up to half so that many clients do not return together. */
const backoffMs = (retry: number): number =>
  Math.min(FIRST_BACKOFF_MS * 2 ** retry, LONGEST_WAIT_MS) * (1 - Math.random() / 2);

// A write is retried only after a 429. The service has no idempotency keys, so after any other failure a
// repeated create could store the entry twice.
function waitAfterResponse(endpoint: Endpoint, response: Response, retry: number): number | undefined {
  const isRetried = response.status === 429 || (endpoint.isRead && isTransientStatus(response.status));
  return isRetried ? (retryAfterMs(response.headers.get("retry-after")) ?? backoffMs(retry)) : undefined;
}

function waitAfterError(endpoint: Endpoint, error: unknown, retry: number): number | undefined {
  const isRetried =
    endpoint.isRead && error instanceof ThreatIntelError && TRANSIENT_REASONS.includes(error.reason);
  return isRetried ? ((error as { retryAfterMs?: number }).retryAfterMs ?? backoffMs(retry)) : undefined;
}

/** Returns the last attempt's reply, or throws its error. */
export async function withRetries(
  endpoint: Endpoint,
  retries: number,
  signals: AbortSignal[],
  attempt: () => Promise<Reply>,
): Promise<Reply> {
  for (let retry = 0; ; retry++) {
    const canWait = (ms: number | undefined): ms is number =>
      retry < retries && ms !== undefined && ms <= LONGEST_WAIT_MS;
    let wait: number | undefined;
    try {
      const reply = await attempt();
      wait = waitAfterResponse(endpoint, reply.response, retry);
      if (!canWait(wait)) return reply;
    } catch (error) {
      throwIfAborted(signals);
      wait = waitAfterError(endpoint, error, retry);
      if (!canWait(wait)) throw error;
    }
    await sleep(wait, signals);
  }
}
