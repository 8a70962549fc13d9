// Each class spells out its name, which a minifier would otherwise change.
import type { quotaCodes } from "./generated/tables.ts";

interface Details {
  mayHaveApplied?: boolean;
  cause?: unknown;
}

interface ApiDetails extends Details {
  status: number;
  code?: string | undefined;
  requestId?: string | undefined;
  body?: unknown;
  retryAfterMs?: number | undefined;
}

/** The base of every error that the client throws. Thrown as it is for a bad option or argument. */
export class ThreatIntelError extends Error {
  override name = "ThreatIntelError";
  /** A write failed in such a way that the server may have carried it out. Read before you repeat it. */
  readonly mayHaveApplied: boolean;

  constructor(message: string, details: Details = {}) {
    const doubt = details.mayHaveApplied
      ? " The write may have been applied: read before you repeat it."
      : "";
    super(message + doubt, details);
    this.mayHaveApplied = details.mayHaveApplied ?? false;
  }
}

/** The server refused the request, or failed. */
export class ApiError extends ThreatIntelError {
  override name = "ApiError";
  readonly status: number;
  /** The body's `error`. Free text, apart from the quota codes. */
  readonly code: string | undefined;
  readonly requestId: string | undefined;
  readonly #body: unknown;

  constructor(message: string, details: ApiDetails) {
    super(message, details);
    this.status = details.status;
    this.code = details.code;
    this.requestId = details.requestId;
    this.#body = details.body;
  }

  /** The body, parsed if it is JSON. Logging the error does not print it, since it may hold a record. */
  get body(): unknown {
    return this.#body;
  }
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
  readonly retryAfterMs: number | undefined;

  constructor(message: string, details: ApiDetails) {
    super(message, details);
    this.retryAfterMs = details.retryAfterMs;
  }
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
