// Turns a failed attempt into the error that the caller sees, with no secret in it.
import type { Attempt } from "./attempt.ts";
import {
  ApiError,
  AuthenticationError,
  BillingError,
  ConnectionError,
  NotFoundError,
  QuotaError,
  RateLimitError,
  ResponseError,
  ScopeError,
  TimeoutError,
} from "./errors.ts";
import { quotaCodes } from "./generated/tables.ts";
import { isObject, isWrite, labelOf, type Operation } from "./operation.ts";
import type { Settings } from "./options.ts";
import { retryAfterMs } from "./retry.ts";

export interface Answer {
  response: Response;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Failures that come before any byte of the request is sent. */
const NEVER_CONNECTED = /REFUSED|ENOTFOUND|EAI_AGAIN|CONNECT_TIMEOUT|CERT|VERIFY/;

/** A gateway may echo the key. One too short to be a secret is left, since it would match ordinary words. */
const withoutKey = (text: string, { apiKey }: Settings): string =>
  apiKey.length < 6
    ? text
    : text.replaceAll(apiKey, "[API key]").replaceAll(encodeURIComponent(apiKey), "[API key]");

/** Someone else's text, made fit for one line of a log. */
function printable(value: unknown, settings: Settings): string | undefined {
  if (typeof value !== "string" || !value) return undefined;
  return withoutKey(value, settings)
    .slice(0, 1000)
    .replace(/[\p{C}\u2028\u2029]+/gu, " ")
    .replace(/[{[]\s*\\?".*/, "[JSON]")
    .replace(/(?<![\w-])\d([ -]?\d){12,18}(?![\w-])/g, "[number]")
    .slice(0, 300);
}

function classify(status: number, code: unknown, text: string): [typeof ApiError, remedy?: string] {
  if (status === 409 && quotaCodes.some((known) => known === code))
    return [QuotaError, "Delete an entry, or raise the quota"];
  if (status === 401) return [AuthenticationError, "Check the API key"];
  if (status === 403 && /billing/i.test(text)) return [BillingError, "Check the account's billing"];
  if (status === 403) return [ScopeError, "Check that what you ask for is on a watchlist"];
  if (status === 404) return [NotFoundError, "Check the id and the base URL"];
  return status === 429 ? [RateLimitError] : [ApiError];
}

export function apiError(
  operation: Operation,
  response: Response,
  text: string,
  settings: Settings,
): ApiError {
  let body: unknown;
  try {
    body = JSON.parse(text, (_, value) => (typeof value === "string" ? withoutKey(value, settings) : value));
  } catch {
    body = withoutKey(text, settings) || undefined;
  }
  const { status, ok } = response;
  const fields = isObject(body) ? body : {};
  const code = printable(fields.error, settings);
  const said = [code, printable(fields.message, settings)].filter(Boolean).join(": ").replace(/\.$/, "");
  const wait = retryAfterMs(response);
  const [Kind, remedy = wait ? `Try again in ${Math.ceil(wait / 1000)} s` : ""] = classify(
    status,
    code,
    text,
  );
  const cause = `${ok ? "reported a failure" : "failed"} with status ${status}${said && `: ${said}`}`;
  return new Kind(`${labelOf(operation)} ${cause}.${remedy && ` ${remedy}.`}`, {
    status,
    code,
    body,
    requestId: printable(response.headers.get("x-request-id"), settings),
    retryAfterMs: wait,
    mayHaveApplied: isWrite(operation) && (ok || status >= 500),
  });
}

export function responseError(
  operation: Operation,
  problem: string,
  mayHaveApplied = isWrite(operation),
): ResponseError {
  return new ResponseError(`${labelOf(operation)} ${problem}.`, { mayHaveApplied });
}

function connectionError(operation: Operation, thrown: unknown, settings: Settings): ConnectionError {
  // Only these two are kept of the original, which may hold the request's headers or the response's bytes.
  const outer = isObject(thrown) ? thrown : {};
  const inner = isObject(outer.cause) ? outer.cause : outer;
  const code = printable(inner.code, settings);
  const reason = printable(inner.message, settings) ?? code ?? "unknown cause";
  return new ConnectionError(
    `${labelOf(operation)} got no answer: ${reason}. Check the base URL and the network.`,
    {
      cause: Object.assign(new Error(reason), { code }),
      mayHaveApplied: isWrite(operation) && !NEVER_CONNECTED.test(code ?? ""),
    },
  );
}

/** Gives a whole success, or a failure whose status says enough. Throws for anything else. */
export function answerOf(operation: Operation, attempt: Attempt, settings: Settings): Answer {
  const { response, bytes, trouble } = attempt;
  if (response && response.status >= 400) return { response, bytes: bytes ?? new Uint8Array() };
  // A browser hides a redirect behind status 0. Only 303 says that the request itself was carried out.
  if (response && (!response.ok || response.redirected)) {
    const target = printable(
      response.headers.get("location")?.replace(/[?#].*|(?<=\/\/)[^/]*@/g, ""),
      settings,
    );
    const problem = `was redirected${target ? ` to ${target}` : ""}. Redirects are not followed: correct baseUrl`;
    throw responseError(
      operation,
      problem,
      isWrite(operation) && (response.status < 300 || response.status === 303),
    );
  }
  if (response && bytes) return { response, bytes };
  if (trouble === "timeout") {
    const message = `${labelOf(operation)} timed out after ${settings.timeoutMs} ms. Try later, or raise timeoutMs.`;
    throw new TimeoutError(message, { mayHaveApplied: isWrite(operation) });
  }
  if (!response) throw connectionError(operation, attempt.cause, settings);
  const tooLarge = `gave a body too large: over ${settings.maxResponseBytes} bytes. Raise maxResponseBytes`;
  throw responseError(operation, trouble === "dropped" ? "gave a body that was cut short" : tooLarge);
}
