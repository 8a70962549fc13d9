// Turns a finished run into its report. Whatever a server sent is cleaned on the way.

import type { Model, Operation } from "@threat-intel/model";
import { printable } from "@threat-intel/node-io/terminal";
import type { Check } from "../checks/check.ts";
import type { Aftermath, CannotRunError } from "../errors.ts";
import { type ApiRequest, isServerFailure } from "../http/exchange.ts";
import type { Outcome } from "../http/outcome.ts";
import type { CutShort } from "../http/session.ts";
import type { ConformanceOptions } from "../options.ts";
import { settingsOf } from "../session/settings.ts";
import type { Baseline } from "./drift/baseline.ts";
import { compareWith, driftFailures } from "./drift/changes.ts";
import { excuseKnownFailures, type KnownFailure, staleLines } from "./known-failures.ts";
import type { CheckResult, ConformanceReport, ReportedOptions } from "./report.ts";
import { verdictOf } from "./verdict.ts";
import { countByStatus, describeFilter, TERMS } from "./wording.ts";

/** What a run has found, whether it sent the requests itself or not. */
export interface Findings
  extends Aftermath,
    Pick<ConformanceReport, "target" | "leftOut" | "fields" | "readiness" | "limitedRequests" | "traffic"> {
  results: CheckResult[];
  /** If most of these were skipped, the run was too thin to pass. */
  attempted: CheckResult[];
  /** Those whose pass shows that a known failure is gone. */
  conclusive: CheckResult[];
  /** The operations that served a valid request. */
  exercised: Set<Operation>;
  /** For a request that shows the operation's fields. */
  curlOf(operation: Operation): string | undefined;
  cutShort?: CutShort;
  hasOtherApiKey?: boolean;
  /** In milliseconds, by check id. */
  durations?: Map<string, number>;
}

export interface RunSetup {
  model: Model;
  options: ConformanceOptions;
  startedAt: Date;
  /** The ids of all checks, selected or not. */
  allIds: string[];
  notSelected: number;
  knownFailures: KnownFailure[];
  baseline?: Baseline;
}

interface ResultContext {
  /** Takes keys and the like out of a text. */
  clean(text: string): string;
  curlOf(request: ApiRequest): string;
  /** The check's operation served a valid request. */
  wasExercised: boolean;
}

const nameOf = ({ method, path }: Operation): string => `${method} ${path}`;

/** A string is the remark of a check that passed. */
export function resultOf(
  { id, level, expected, spec, operation }: Check,
  outcome: Outcome | string,
  { clean, curlOf, wasExercised }: ResultContext,
): CheckResult {
  const { status, message, evidence, cite } =
    typeof outcome === "string"
      ? { status: "passed" as const, message: outcome, evidence: undefined, cite: undefined }
      : outcome;
  const answer = evidence?.status ?? 200;
  const isDown = isServerFailure({ status: answer }) && !wasExercised;
  return {
    id,
    level,
    status: status === "failed" && level === "SHOULD" ? "warned" : status,
    // Without the operation's own name, the skips of one cause read alike.
    message: clean(message.replace(`${operation.id} gave`, "it gave")),
    expected,
    spec: cite?.(spec) ?? spec,
    operation: nameOf(operation),
    ...(evidence && { curl: curlOf(evidence.request) }),
    ...(isDown && { outage: answer === 0 ? "No response" : `Status ${answer}` }),
  };
}

function reportedOptions(
  model: Model,
  options: ConformanceOptions,
  hasOtherApiKey: boolean,
): ReportedOptions {
  const settings = settingsOf(model, options);
  const {
    allowWrites,
    exhaustQuota,
    badInput,
    maxCreates,
    maxPages,
    concurrency,
    maxRate,
    timeoutMs,
    maxTimeMs,
  } = settings;
  return {
    only: options.only ?? [],
    skip: options.skip ?? [],
    allowWrites,
    exhaustQuota,
    badInput,
    failOnDrift: options.failOnDrift ?? false,
    hasOtherApiKey,
    hasProfile: model.profile !== undefined,
    inputs: Object.keys(settings.inputs),
    ...(options.knownFailures && { knownFailures: printable(options.knownFailures) }),
    ...(options.baseline && { baseline: printable(options.baseline) }),
    maxCreates,
    maxPages,
    concurrency,
    ...(maxRate && { maxRate }),
    timeoutMs,
    maxTimeMs,
  };
}

const countOperations = (
  { operations }: Model,
  exercised: Set<Operation>,
): ConformanceReport["operations"] => ({
  exercised: exercised.size,
  total: operations.length,
  notExercised: operations.filter((operation) => !exercised.has(operation)).map(nameOf),
});

const reportedAftermath = ({
  leftovers,
  changedRecords,
}: Aftermath): Pick<ConformanceReport, keyof Aftermath> => ({
  leftovers,
  ...(changedRecords.length > 0 && { changedRecords }),
});

/** It takes the place of an earlier run's report, which would otherwise go on saying that all is well. */
export function reportOfNoRun(
  model: Model,
  options: ConformanceOptions,
  startedAt: Date,
  error: CannotRunError,
  baseline?: Baseline,
): ConformanceReport {
  const nothing = { checks: [], fields: {}, cutShort: "could-not-run" as const };
  return {
    version: 1,
    target: "the server",
    verdict: `INCONCLUSIVE: the suite could not run. ${printable(error.message)}`,
    exitCode: 2,
    startedAt: startedAt.toISOString(),
    durationMs: Date.now() - startedAt.getTime(),
    options: reportedOptions(model, options, false),
    summary: countByStatus([]),
    operations: countOperations(model, new Set()),
    leftOut: [],
    ...nothing,
    ...(baseline && { carried: compareWith(baseline, nothing).carried }),
    ...reportedAftermath(error),
    terms: TERMS,
  };
}

export function buildReport(findings: Findings, setup: RunSetup): ConformanceReport {
  const { model, allIds, knownFailures, baseline, startedAt } = setup;
  const { attempted, fields, cutShort, limitedRequests = 0, readiness, traffic } = findings;
  const options = reportedOptions(model, setup.options, findings.hasOtherApiKey ?? false);
  const checks = excuseKnownFailures(knownFailures, findings.results);
  const drift = baseline && compareWith(baseline, { checks, fields, cutShort });
  // A check that passed on part of the evidence does not show that its line is stale.
  if (!cutShort) checks.push(...staleLines(knownFailures, findings.conclusive, allIds));
  if (drift && options.failOnDrift) checks.push(...driftFailures(model, drift.changes, findings.curlOf));

  const filter = { flags: describeFilter(options), leftOut: setup.notSelected };
  const servedNothing = ![...findings.exercised].some(({ needsKey }) => needsKey);
  const leftOut = [
    { reason: `not selected by ${filter.flags}`, checks: filter.leftOut },
    ...findings.leftOut,
  ];
  return {
    version: 1,
    target: findings.target,
    ...verdictOf({ checks, attempted, cutShort, filter, traffic, servedNothing }),
    ...(cutShort && { cutShort }),
    ...(limitedRequests > 0 && { limitedRequests }),
    startedAt: startedAt.toISOString(),
    durationMs: Date.now() - startedAt.getTime(),
    options: { ...options, ...(traffic && { source: traffic.source }) },
    summary: countByStatus(checks),
    operations: countOperations(model, findings.exercised),
    leftOut: leftOut.filter(({ checks }) => checks > 0),
    ...(traffic && { traffic }),
    ...drift,
    ...(readiness && { readiness }),
    checks,
    fields,
    ...reportedAftermath(findings),
    terms: TERMS,
  };
}
