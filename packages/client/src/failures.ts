// Makes the errors that a caller sees, with no secret in them.
import {
  ApiError,
  AuthenticationError,
  BillingError,
  NotFoundError,
  QuotaError,
  RateLimitError,
  ResponseError,
  ScopeError,
  type ThreatIntelError,
} from "./errors.ts";
import { quotaCodes } from "./generated/tables.ts";
import type { Operation } from "./operation.ts";

/** A gateway may echo the key. One too short to be a secret is left, since it would match ordinary words. */
const withoutKey = <Value>(value: Value, apiKey: string): Value | string =>
  typeof value === "string" && apiKey.length > 5 ? value.replaceAll(apiKey, "***") : value;

/** Someone else's text, made fit for one line of a log: no key, control character, quoted JSON or card number. */
export const printable = (value: unknown, apiKey: string): string | undefined =>
  typeof value === "string"
    ? withoutKey(value, apiKey)
        .replace(/\p{C}/gu, " ")
        .replace(/{.*|\d([\W_]?\d){12,}/g, "***")
        .slice(0, 300)
    : undefined;

/** The wait that `Retry-After` asks for, or undefined if it is absent or junk. */
export function retryAfterMs(response: Response | undefined): number | undefined {
  const value = response?.headers.get("retry-after") ?? "";
  // Date.parse alone finds a date in nearly any text. One of HTTP's date forms names no zone, and means GMT.
  const date = /:\d\d:/.test(value) ? Date.parse(`${value} GMT`) : NaN;
  const wait = /^[\d.]+$/.test(value) ? +value * 1000 : Math.max(0, date - Date.now());
  return wait >= 0 ? wait : undefined;
}

/** `isInDoubt`: the server may have carried out the request, which matters only if it is a write. */
export function failure(
  operation: Operation,
  problem: string,
  Kind = ResponseError,
  isInDoubt = true,
): ThreatIntelError {
  const mayHaveApplied = operation.isWrite && isInDoubt;
  const doubt = mayHaveApplied ? " The write may have been applied: read before you retry." : "";
  return Object.assign(new Kind(`${operation.label} ${problem}.${doubt}`), { mayHaveApplied });
}

export function apiError(
  operation: Operation,
  response: Response,
  text: string,
  apiKey: string,
): ThreatIntelError {
  let body: unknown = withoutKey(text, apiKey);
  try {
    body = JSON.parse(text, (_, value) => withoutKey(value, apiKey));
  } catch {}
  const { status, ok, headers } = response;
  const { error, message } = Object(body);
  const code = printable(error, apiKey);
  const kinds: Record<number, false | [typeof ApiError, remedy: string]> = {
    401: [AuthenticationError, "Check apiKey"],
    403: /billing/i.test(text)
      ? [BillingError, "Check the account's billing"]
      : [ScopeError, "Check the watchlists"],
    404: [NotFoundError, "Check the id and baseUrl"],
    409: quotaCodes.includes(error) && [QuotaError, "Delete an entry, or raise the quota"],
    429: [RateLimitError, "Try later"],
  };
  const [Kind = ApiError, remedy] = kinds[status] || [];
  const cause = [`failed with status ${status}`, code, printable(message, apiKey)].filter(Boolean).join(": ");
  const made = failure(operation, remedy ? `${cause}. ${remedy}` : cause, Kind, ok || status > 499);
  return Object.assign(Object.defineProperty(made, "body", { get: () => body }), {
    status,
    code,
    requestId: withoutKey(headers.get("x-request-id"), apiKey) ?? undefined,
    retryAfterMs: retryAfterMs(response),
  });
}
