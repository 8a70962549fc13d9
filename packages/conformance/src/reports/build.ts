// Turns a finished run into its report. Whatever a server sent passes through `scrub` on the way.

import { groupBy, type Model, type Operation } from "@threat-intel/model";
import { printable } from "@threat-intel/node-io/terminal";
import type { CheckRun } from "../checks/runner.ts";
import { fieldCensusOf } from "../discovery/field-census.ts";
import type { Aftermath, CannotRunError } from "../errors.ts";
import { isServerFailure, isSuccess } from "../http/exchange.ts";
import { scrub } from "../http/scrub.ts";
import type { Session } from "../http/session.ts";
import type { ConformanceOptions } from "../options.ts";
import { settingsOf } from "../session/settings.ts";
import { curlLine } from "./curl.ts";
import type { Baseline } from "./drift/baseline.ts";
import { compareWith, driftFailures } from "./drift/changes.ts";
import { excuseKnownFailures, type KnownFailure, staleLines } from "./known-failures.ts";
import type { CheckResult, ConformanceReport, ReportedOptions } from "./report.ts";
import { verdictOf } from "./verdict.ts";
import { countByStatus, describeFilter, TERMS } from "./wording.ts";

export interface FinishedRun extends Aftermath {
  options: ConformanceOptions;
  session: Session;
  startedAt: Date;
  /** The ids of all checks, selected or not. */
  allIds: string[];
  runs: CheckRun[];
  knownFailures: KnownFailure[];
  baseline?: Baseline;
  readiness?: ConformanceReport["readiness"];
}

const nameOf = ({ method, path }: Operation): string => `${method} ${path}`;

/** `exercised` has the operations that served a valid request. */
function resultOf(
  { check, outcome }: CheckRun,
  { model, settings }: Session,
  exercised: Set<Operation>,
): CheckResult {
  const { id, level, expected, spec, operation } = check;
  const { status, message, evidence, cite } =
    typeof outcome === "string"
      ? { status: "passed" as const, message: outcome, evidence: undefined, cite: undefined }
      : outcome;
  const answer = evidence?.status ?? 200;
  const isDown = isServerFailure({ status: answer }) && !exercised.has(operation);
  return {
    id,
    level,
    status: status === "failed" && level === "SHOULD" ? "warned" : status,
    // Without the operation's own name, the skips of one cause read alike.
    message: scrub(message.replace(`${operation.id} gave`, "it gave"), settings),
    expected,
    spec: cite?.(spec) ?? spec,
    operation: nameOf(operation),
    ...(evidence && { curl: curlLine(model, evidence.request, settings) }),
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

export function buildReport(run: FinishedRun): ConformanceReport {
  const { session, runs, allIds, knownFailures, baseline, startedAt } = run;
  const { model, settings, cutShort, limitedRequests } = session;
  const options = reportedOptions(model, run.options, settings.otherApiKey !== undefined);
  const served = session.log.filter((exchange) => isSuccess(exchange) && !exchange.request.purpose);
  const exercised = new Set(served.map(({ request }) => request.operation));
  const results = runs.map((each) => resultOf(each, session, exercised));
  const checks = excuseKnownFailures(knownFailures, results);
  const census = fieldCensusOf(session);
  const fields = census.result(session);
  const drift = baseline && compareWith(baseline, { checks, fields, cutShort });
  const curlOf = (operation: Operation): string | undefined => {
    const request = census.requestOf(operation);
    return request && curlLine(model, request, settings);
  };
  // A check that passed on part of the evidence does not show that its line is stale.
  if (!cutShort) checks.push(...staleLines(knownFailures, results, allIds));
  if (drift && options.failOnDrift) checks.push(...driftFailures(model, drift.changes, curlOf));

  const attempted = results.filter((_, index) => !runs[index]?.wasNotAllowed);
  const notAllowed = results.filter((_, index) => runs[index]?.wasNotAllowed);
  const filter = { flags: describeFilter(options), leftOut: allIds.length - runs.length };
  const leftOut = [...groupBy(notAllowed, ({ message }) => message)].map(([reason, all]) => ({
    reason,
    checks: all.length,
  }));
  if (filter.leftOut > 0)
    leftOut.unshift({ reason: `not selected by ${filter.flags}`, checks: filter.leftOut });
  return {
    version: 1,
    target: run.options.mock ? "mock" : scrub(settings.baseUrl, settings),
    ...verdictOf({ checks, attempted, cutShort, filter }),
    ...(cutShort && { cutShort }),
    ...(limitedRequests > 0 && { limitedRequests }),
    startedAt: startedAt.toISOString(),
    durationMs: Date.now() - startedAt.getTime(),
    options,
    summary: countByStatus(checks),
    operations: countOperations(model, exercised),
    leftOut,
    ...drift,
    ...(run.readiness && { readiness: run.readiness }),
    checks,
    fields,
    ...reportedAftermath(run),
    terms: TERMS,
  };
}
