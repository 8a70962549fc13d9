import { type ErrorReason, ThreatIntelError } from "@threat-intel/client";
import type { Dataset, Operation } from "@threat-intel/model";
import { EarlyEndError } from "../collect/early-end.ts";
import type { Scope } from "../collect/scopes.ts";
import { FindingsError } from "../errors.ts";
import type { ExportFailure } from "./types.ts";

const TEMPORARY_REASONS: ErrorReason[] = [
  "server_error",
  "timeout",
  "connection_failed",
  "cut_short",
  "rate_limited",
];

const MAX_STATUS_LENGTH = 40;

export type Problem = Pick<ExportFailure, "error" | "isTemporary">;

export const problemOf = (error: Error): Problem => ({
  error,
  isTemporary: error instanceof ThreatIntelError && TEMPORARY_REASONS.includes(error.reason),
});

/** The client's advice is for a call with an id, or for a request that its caller wrote. */
function adviceFor(
  reason: ErrorReason,
  { input }: Dataset,
  { category }: Operation,
  { inactiveStatus }: Scope,
): string | undefined {
  if (reason === "out_of_scope" && inactiveStatus) {
    const status = JSON.stringify(inactiveStatus.slice(0, MAX_STATUS_LENGTH));
    return `The likely cause is that its ${input?.kind} entry has the status ${status}: it may be waiting for the provider's review.`;
  }
  if (reason === "request_refused") {
    return "The same request will be refused again. Try it without --since, --until and --incremental. If it lacks a parameter, fit this server with: threat-intel profile learn FILE";
  }
  if (reason !== "not_found") return undefined;
  if (!input) return "The service may not offer this dataset. If so, leave it out.";
  const absent = category === "leak" ? "no leaks" : "no records";
  return `This may mean that there are ${absent} for this ${input.kind}.`;
}

export function listProblem(error: Error, dataset: Dataset, operation: Operation, scope: Scope): Problem {
  // The export's other errors are of a list that moved.
  if (!(error instanceof ThreatIntelError)) return { error, isTemporary: !(error instanceof EarlyEndError) };
  const advice = adviceFor(error.reason, dataset, operation, scope);
  return problemOf(advice ? new FindingsError(`${error.problem} ${advice}`, { cause: error }) : error);
}
