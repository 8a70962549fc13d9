import { type ErrorReason, ThreatIntelError } from "@threat-intel/client";
import { createRedactor, FindingsError } from "@threat-intel/findings";
import { ProfileError } from "@threat-intel/model";
import { InputError } from "@threat-intel/node-io/errors";
import { meansUnreachable } from "@threat-intel/node-io/unreachable";
import { DocumentError } from "@threat-intel/profiling";
import { reasonsForRefusal } from "./refusal.ts";

/** The command cannot run as asked, and exits 2. The message names the cause and the remedy. */
export class CannotRunError extends Error {
  /** Lines to print before the message. */
  readonly details: string[];

  constructor(message: string, details: string[] = []) {
    super(message);
    this.details = details;
  }
}

const EXPECTED = [CannotRunError, DocumentError, FindingsError, InputError, ProfileError, ThreatIntelError];

/** False for an error that may be a bug of ours. */
export const isExpected = (error: unknown): boolean => EXPECTED.some((Expected) => error instanceof Expected);

export const LEARN_ADVICE = "Run threat-intel profile learn FILE, and pass that file with --profile.";

/** The client's own advice names its options, which a user of the command cannot set. */
const REMEDIES: Partial<Record<ErrorReason, string>> = {
  key_refused: "Check the API key.",
  billing_denied: "Check the account's billing.",
  out_of_scope: "Check the watchlists.",
  not_found: "Check what was asked for, and the base URL.",
  quota_reached: "Delete an entry, or raise the quota.",
  rate_limited: "Try again later.",
  server_error: "Try again later.",
  timeout: "Try again later, or raise --timeout-ms.",
  connection_failed: "Check the network, the base URL and any proxy.",
  redirected: "Correct --base-url or THREAT_INTEL_BASE_URL.",
  not_json: "Check the base URL and any proxy.",
  cut_short: "Try again later.",
  unexpected_shape: LEARN_ADVICE,
  broken_paging: `The server may page in another way. ${LEARN_ADVICE}`,
  foreign_link: "Check that the base URL has the server's own scheme and host.",
};

/** A server's message may quote a record. It is not read as leaked data, so prose such as "bad token: expired" stays. */
const withoutSecrets = (text: string): string => createRedactor().redact(text, "health");

function refusalDetails(error: ThreatIntelError): string | undefined {
  const reasons = reasonsForRefusal(error);
  return reasons.length > 0 ? withoutSecrets(`The service says: ${reasons.join("; ")}.`) : undefined;
}

/** The cause and the remedy of any error, in the command line's terms. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (!(error instanceof ThreatIntelError)) {
    if (!(error.cause instanceof ThreatIntelError)) return error.message;
    return [withoutSecrets(error.message), refusalDetails(error.cause)].filter(Boolean).join(" ");
  }
  // The command's own fetch has explained it, and knows which proxy was used.
  if (meansUnreachable(error.cause)) return (error.cause as Error).message;
  // `connect` checks the flags first, so this is an option that the user did not set.
  if (error.reason === "invalid_option") return error.message;
  const doubt = error.mayHaveApplied && "The write may have been applied.";
  return [withoutSecrets(error.problem), refusalDetails(error), doubt, REMEDIES[error.reason]]
    .filter(Boolean)
    .join(" ");
}
