// Sends a request, and repeats it where that is safe.
import { race, type Signals } from "./abort.ts";
import { type Attempt, attempt, type Outgoing } from "./attempt.ts";
import { ConnectionError, ResponseError, TimeoutError } from "./errors.ts";
import { failure, printable, retryAfterMs } from "./failures.ts";
import type { Operation } from "./operation.ts";
import type { Settings } from "./options.ts";

export type Answer = [response: Response, text: string];

const FIRST_BACKOFF_MS = 500;
const LONGEST_WAIT_MS = 60_000;
/** Faults that come before any byte of the request is sent. */
const NEVER_CONNECTED = /REFUSED|NOTFOUND|EAI_AGAIN|CERT|VERIFY/;

function isWorthRepeating(
  { isWrite }: Operation,
  { response, text, size }: Attempt,
  settings: Settings,
): boolean {
  if (response?.status === 429) return true;
  // The service has no idempotency keys: a repeated create could store the entry twice.
  if (isWrite) return false;
  if (response && !response.ok) return [500, 502, 503, 504].includes(response.status);
  return text === undefined && size <= settings.maxResponseBytes;
}

function answerOf(
  operation: Operation,
  { response, text, fault, size }: Attempt,
  settings: Settings,
): Answer {
  const { apiKey, timeoutMs, maxResponseBytes } = settings;
  if (response) {
    const { status, ok, redirected } = response;
    if (status > 399) return [response, text ?? ""];
    if (!ok || redirected) {
      // A browser hides a redirect behind status 0. Only 303 says that the request itself was carried out.
      throw failure(
        operation,
        "was redirected. Correct baseUrl",
        ResponseError,
        status < 300 || status === 303,
      );
    }
    if (text !== undefined) return [response, text];
    if (size > maxResponseBytes)
      throw failure(operation, "gave a body that is too large. Raise maxResponseBytes");
    if (fault) throw failure(operation, "gave a body that is cut short");
  }
  if (!fault)
    throw failure(operation, `timed out after ${timeoutMs} ms. Try later, or raise timeoutMs`, TimeoutError);
  // The original is no fit cause: it may hold the request's headers or the response's bytes.
  const cause = { message: printable(fault.message, apiKey), code: printable(fault.code, apiKey) };
  const problem = `got no answer: ${cause.message || cause.code}. Check baseUrl and the network`;
  throw Object.assign(failure(operation, problem, ConnectionError, !NEVER_CONNECTED.test(cause.code ?? "")), {
    cause,
  });
}

/** Gives a whole success, or a failure whose status says enough. Throws for anything else. */
export async function send(
  operation: Operation,
  outgoing: Outgoing,
  settings: Settings,
  signals: Signals,
): Promise<Answer> {
  if (!operation.keyless) outgoing.headers.authorization = `Bearer ${settings.apiKey}`;
  for (let retry = 0; ; retry++) {
    const result = await attempt(outgoing, settings, signals);
    if (retry < settings.retries && isWorthRepeating(operation, result, settings)) {
      const backoff = Math.min(FIRST_BACKOFF_MS * 2 ** retry, LONGEST_WAIT_MS) * (1 - Math.random() / 2);
      const wait = retryAfterMs(result.response) ?? backoff;
      if (wait <= LONGEST_WAIT_MS) {
        await race(signals, wait);
        continue;
      }
    }
    return answerOf(operation, result, settings);
  }
}
