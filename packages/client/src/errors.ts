// Each class spells out its name, which a minifier would otherwise change.
import type { quotaCodes } from "./generated/tables.ts";

/** The base of every error that the client throws. Thrown as it is for a bad option or argument. */
export class ThreatIntelError extends Error {
  override name = "ThreatIntelError";
  /** A write failed in such a way that the server may have carried it out. Read before you repeat it. */
  readonly mayHaveApplied: boolean = false;
}

/** The server refused the request, or failed. */
export class ApiError extends ThreatIntelError {
  override name = "ApiError";
  declare readonly status: number;
  /** The body's `error`. Free text, apart from the quota codes. */
  declare readonly code: string | undefined;
  declare readonly requestId: string | undefined;
  /** The body, parsed if it is JSON. Logging the error does not print it, since it may hold a record. */
  declare readonly body: unknown;
}

/** 409: the workspace has reached a quota. */
export class QuotaError extends ApiError {
  override name = "QuotaError";
  declare readonly code: (typeof quotaCodes)[number];
}

/** 401: the key is missing, wrong or revoked. */
export class AuthenticationError extends ApiError {
  override name = "AuthenticationError";
}

/** A 403 that mentions billing. */
export class BillingError extends ApiError {
  override name = "BillingError";
}

/** Any other 403: what was asked for is on no watchlist. */
export class ScopeError extends ApiError {
  override name = "ScopeError";
}

/** 404: the id or the route is unknown. */
export class NotFoundError extends ApiError {
  override name = "NotFoundError";
}

/** 429, once the retries are spent or the wait is too long. */
export class RateLimitError extends ApiError {
  override name = "RateLimitError";
  /** The wait that the server asked for, if it named one. */
  declare readonly retryAfterMs: number | undefined;
}

/** No whole answer came within `timeoutMs`. */
export class TimeoutError extends ThreatIntelError {
  override name = "TimeoutError";
}

/** The connection could not be made, or dropped before an answer. */
export class ConnectionError extends ThreatIntelError {
  override name = "ConnectionError";
}

/** The server answered with a redirect, or with a success that cannot be used. */
export class ResponseError extends ThreatIntelError {
  override name = "ResponseError";
}
