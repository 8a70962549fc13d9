// Makes every error that the client throws: its class and its advice follow from its reason.
import type { Endpoint } from "../outline.ts";
import {
  ApiError,
  AuthenticationError,
  BillingError,
  ConnectionError,
  type ErrorReason,
  NotFoundError,
  QuotaError,
  RateLimitError,
  ResponseError,
  ScopeError,
  ThreatIntelError,
  TimeoutError,
} from "./classes.ts";

type CallReason = Exclude<ErrorReason, "invalid_option" | "invalid_profile" | "unknown">;

const LEARN =
  "Run `threat-intel-conformance --learn profile.json`, and pass the result as the profile option.";

const REASONS: Record<CallReason, { Class: typeof ThreatIntelError; advice?: string }> = {
  invalid_argument: { Class: ThreatIntelError },
  key_refused: { Class: AuthenticationError, advice: "Check apiKey." },
  billing_denied: { Class: BillingError, advice: "Check the account's billing." },
  out_of_scope: { Class: ScopeError, advice: "Check the watchlists." },
  not_found: { Class: NotFoundError, advice: "Check what was asked for, and baseUrl." },
  quota_reached: { Class: QuotaError, advice: "Delete an entry, or raise the quota." },
  rate_limited: { Class: RateLimitError, advice: "Try later." },
  request_refused: { Class: ApiError },
  server_error: { Class: ApiError },
  reported_failure: { Class: ApiError },
  timeout: { Class: TimeoutError, advice: "Try later, or raise timeoutMs." },
  connection_failed: { Class: ConnectionError, advice: "Check baseUrl and the network." },
  untrusted_certificate: { Class: ConnectionError, advice: "For a private CA, set NODE_EXTRA_CA_CERTS." },
  redirected: { Class: ResponseError, advice: "Correct baseUrl." },
  not_json: { Class: ResponseError, advice: "Check baseUrl." },
  cut_short: { Class: ResponseError },
  too_large: { Class: ResponseError, advice: "Raise maxResponseBytes." },
  too_deep: { Class: ResponseError },
  unexpected_shape: { Class: ResponseError, advice: `${LEARN} Use raw to read the body as it is.` },
  broken_paging: { Class: ResponseError },
  foreign_link: { Class: ResponseError, advice: "Check that baseUrl has the server's own scheme and host." },
};

const WRITE_IN_DOUBT = "The write may have been applied: read before you retry.";

/** Not enumerable, so that a logged error does not say it twice. */
const withProblem = (error: ThreatIntelError, problem: string): ThreatIntelError =>
  Object.defineProperty(error, "problem", { value: problem });

export const usageError = (reason: ErrorReason, message: string): ThreatIntelError =>
  Object.assign(new ThreatIntelError(message), { reason });

export const optionError = (option: string, problem: string): ThreatIntelError =>
  Object.assign(withProblem(usageError("invalid_option", `${option} ${problem}`), problem), { option });

export interface Failure {
  reason: CallReason;
  /** Completes a sentence that starts with the method's name. */
  what: string;
  /** It is certain that the server did not carry out the request. */
  wasNotApplied?: boolean;
  /** Further properties for the error. */
  details?: object;
}

export function callError(
  endpoint: Endpoint,
  { reason, what, wasNotApplied, details }: Failure,
): ThreatIntelError {
  const { Class, advice } = REASONS[reason];
  const problem = `${endpoint.clientMethod} (${endpoint.method} ${endpoint.path}) ${what}.`;
  const mayHaveApplied = !endpoint.isRead && !wasNotApplied;
  const message = [problem, advice, mayHaveApplied && WRITE_IN_DOUBT].filter(Boolean).join(" ");
  return Object.assign(withProblem(new Class(message), problem), { reason, mayHaveApplied }, details);
}

export const argumentError = (endpoint: Endpoint, problem: string): ThreatIntelError =>
  callError(endpoint, { reason: "invalid_argument", what: `was not sent: ${problem}`, wasNotApplied: true });

export const pagingError = (endpoint: Endpoint, fault: string): ThreatIntelError =>
  callError(endpoint, { reason: "broken_paging", what: `gave ${fault}, so the list may be incomplete` });
