// A failure as the store keeps it, and as it is posted.
import { ThreatIntelError } from "@threat-intel/client";
import { messageOf } from "@threat-intel/node-io/errors";
import { formatCount } from "@threat-intel/text/counts";
import { createRedactor } from "../redact/create.ts";
import { shortened } from "../shortened.ts";
import type { ExportFailure } from "./types.ts";

const MAX_LENGTH = 500;

/** A server's message may quote a record. The client's advice is left out, since it names the client's options. */
export function failureText(error: unknown): string {
  const cause = error instanceof ThreatIntelError ? error : (error as Error | undefined)?.cause;
  const text = error instanceof ThreatIntelError ? error.problem : messageOf(error);
  const redacted = cause instanceof ThreatIntelError ? createRedactor().redact(text, "health") : text;
  return shortened(redacted, MAX_LENGTH).replace(/\p{Cc}+|\p{Cs}/gu, " ");
}

/** The error of a caller's `post` may quote the webhook's URL, which the store must not hold. */
export const withoutUrls = (failure: ExportFailure): ExportFailure => ({
  ...failure,
  error: new Error(messageOf(failure.error).replace(/\bhttps?:\/\/\w\S*/gi, "(the webhook)")),
});

/** The one that stopped the run, or else the first, and how many more there are. Null if there is none. */
export function failuresText(failures: Omit<ExportFailure, "isTemporary">[]): string | null {
  const first = failures.find(({ dataset }) => dataset === null) ?? failures[0];
  if (!first) return null;
  const place = [first.dataset, first.scope].filter(Boolean).join(" ");
  const more = failures.length > 1 ? ` (And ${formatCount(failures.length - 1)} more.)` : "";
  return `${place && `${place}: `}${failureText(first.error)}${more}`;
}
