// The error for a response that reports a failure.
import { objectOf, retryAfterMs } from "@threat-intel/model";
import { mentionsBilling } from "../errors/billing.ts";
import type { ThreatIntelError } from "../errors/classes.ts";
import { callError, type Failure } from "../errors/create.ts";
import { safeText, withoutKey } from "../errors/safe-text.ts";
import { quotaCodes } from "../generated/quota-codes.ts";
import type { ClientOperation } from "../outline.ts";
import type { Reply } from "./exchange.ts";
import { isTransientStatus } from "./retry.ts";

function reasonOf(operation: ClientOperation, { response, text }: Reply, code: unknown): Failure["reason"] {
  const { ok, status } = response;
  if (ok) return "reported_failure";
  if (status === 401) return "key_refused";
  if (status === 403) return operation.isBilled || mentionsBilling(text) ? "billing_denied" : "out_of_scope";
  if (status === 404) return "not_found";
  if (status === 409 && quotaCodes.some((quotaCode) => quotaCode === code)) return "quota_reached";
  if (status === 429) return "rate_limited";
  return status >= 500 || isTransientStatus(status) ? "server_error" : "request_refused";
}

function readErrorBody(text: string, apiKey: string): { body: unknown; isJson: boolean } {
  try {
    return { body: JSON.parse(text, (_, value) => withoutKey(value, apiKey)), isJson: true };
  } catch {
    return { body: withoutKey(text, apiKey), isJson: false };
  }
}

export function apiError(operation: ClientOperation, reply: Reply, apiKey: string): ThreatIntelError {
  const { response, text } = reply;
  const { status } = response;
  const { body, isJson } = readErrorBody(text, apiKey);
  const fields = objectOf(body);
  const code = safeText(fields.error, apiKey);
  const summary = `failed with status ${status}${text && !isJson ? " and a body that is not JSON" : ""}`;
  const error = callError(operation, {
    reason: reasonOf(operation, reply, fields.error),
    what: [summary, code, safeText(fields.message, apiKey)].filter(Boolean).join(": "),
    wasNotApplied: !response.ok && status < 500,
    details: {
      status,
      code,
      requestId: withoutKey(response.headers.get("x-request-id"), apiKey) ?? undefined,
      retryAfterMs: retryAfterMs(response.headers.get("retry-after")),
    },
  });
  // A getter, so that logging the error does not print a record that the body may hold.
  return Object.defineProperty(error, "body", { get: () => body });
}
