import { type ErrorReason, ThreatIntelError } from "@threat-intel/client";
import type { Dataset, Operation } from "@threat-intel/model";
import { FindingsError } from "../errors.ts";
import type { ExportFailure } from "./types.ts";

const TEMPORARY_REASONS: ErrorReason[] = [
  "server_error",
  "timeout",
  "connection_failed",
  "cut_short",
  "rate_limited",
];

export type Problem = Pick<ExportFailure, "error" | "isTemporary">;

export const problemOf = (error: Error): Problem => ({
  error,
  isTemporary: error instanceof ThreatIntelError && TEMPORARY_REASONS.includes(error.reason),
});

/** The client's advice is for a call with an id, or for a request that its caller wrote. */
function adviceFor(reason: ErrorReason, { input }: Dataset, { category }: Operation): string | undefined {
  if (reason === "request_refused") {
    return "The same request will be refused again. Try it without --since and --until, or fit this server with: threat-intel profile learn FILE";
  }
  if (reason !== "not_found") return undefined;
  if (!input) return "The service may not offer this dataset. If so, leave it out.";
  const absent = category === "leak" ? "no leaks" : "no records";
  return `This may mean that there are ${absent} for this ${input.kind}.`;
}

export function listProblem(error: Error, dataset: Dataset, operation: Operation): Problem {
  // The export's own errors are of a list that moved.
  if (!(error instanceof ThreatIntelError)) return { error, isTemporary: true };
  const advice = adviceFor(error.reason, dataset, operation);
  return problemOf(advice ? new FindingsError(`${error.problem} ${advice}`, { cause: error }) : error);
}
