// Turns the way that an exchange ended into a reply or an error.

import { retryAfterMs } from "@threat-intel/model";
import { callError, type Failure } from "../errors/create.ts";
import { safeText } from "../errors/safe-text.ts";
import type { Endpoint } from "../outline.ts";
import type { Exchange, Reply } from "./exchange.ts";
import type { Settings } from "./options.ts";

/** Error codes that come before any byte of the request is sent. */
const NEVER_CONNECTED = /REFUSED|NOTFOUND|EAI_AGAIN/;
const BAD_CERTIFICATE = /CERT|VERIFY/;

function connectionFailure(error: unknown, apiKey: string): Failure {
  const { message, code } = Object((error as Error | undefined)?.cause ?? error);
  // The original is not kept as the cause: it may hold the request's headers or the response's bytes.
  const cause = { message: safeText(message, apiKey), code: safeText(code, apiKey) };
  const isCertificate = BAD_CERTIFICATE.test(cause.code ?? "");
  return {
    reason: isCertificate ? "untrusted_certificate" : "connection_failed",
    what: `got no response: ${cause.message || cause.code || "the connection failed"}`,
    wasNotApplied: isCertificate || NEVER_CONNECTED.test(cause.code ?? ""),
    details: { cause },
  };
}

function failureOf(result: Exclude<Exchange, { outcome: "complete" }>, settings: Settings): Failure {
  const details = { retryAfterMs: retryAfterMs(result.response?.headers.get("retry-after")) };
  switch (result.outcome) {
    case "timeout":
      return { reason: "timeout", what: `timed out after ${settings.timeoutMs} ms`, details };
    case "too_large":
      return {
        reason: "too_large",
        what: `gave a body that is too large: over ${settings.maxResponseBytes} bytes`,
      };
    case "network_error":
      if (result.response) return { reason: "cut_short", what: "gave a body that is cut short", details };
      return connectionFailure(result.error, settings.apiKey);
  }
}

/** Returns a complete success, or any error status. Throws for everything else. */
export function replyOf(result: Exchange, endpoint: Endpoint, settings: Settings): Reply {
  const { response } = result;
  // An error status says enough without its body.
  if (response && response.status >= 400) return { response, text: "text" in result ? result.text : "" };
  if (response && (!response.ok || response.redirected)) {
    // Only 303 says that the request itself was carried out. A browser hides any redirect behind status 0.
    const wasNotApplied = response.status >= 300 && response.status !== 303;
    throw callError(endpoint, { reason: "redirected", what: "was redirected", wasNotApplied });
  }
  if (result.outcome === "complete") return result;
  throw callError(endpoint, failureOf(result, settings));
}
