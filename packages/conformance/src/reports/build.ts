// Turns a finished run into its report. Whatever a server sent passes through `scrub` on the way.

import { groupBy } from "@threat-intel/model";
import { printable } from "@threat-intel/node-io/terminal";
import type { CheckRun } from "../checks/runner.ts";
import { fieldCensusOf } from "../discovery/field-census.ts";
import { isSuccess } from "../http/exchange.ts";
import { scrub } from "../http/scrub.ts";
import type { Session } from "../http/session.ts";
import type { ConformanceOptions } from "../options.ts";
import { curlLine } from "./curl.ts";
import type { Baseline } from "./drift/baseline.ts";
import { driftFailures, findChanges } from "./drift/changes.ts";
import { excuseKnownFailures, type KnownFailure, staleLines } from "./known-failures.ts";
import type { CheckResult, ConformanceReport, ReportedOptions } from "./report.ts";
import { verdictOf } from "./verdict.ts";
import { countByStatus, describeFilter, TERMS } from "./wording.ts";

export interface FinishedRun {
  options: ConformanceOptions;
  session: Session;
  startedAt: Date;
  /** The ids of all checks, selected or not. */
  allIds: string[];
  runs: CheckRun[];
  leftovers: string[];
  knownFailures: KnownFailure[];
  baseline?: Baseline;
  readiness?: ConformanceReport["readiness"];
}

function resultOf({ check, outcome }: CheckRun, { model, settings }: Session): CheckResult {
  const { id, level, expected, spec, operation } = check;
  const { status, message, request } =
    typeof outcome === "string"
      ? { status: "passed" as const, message: outcome, request: undefined }
      : outcome;
  return {
    id,
    level,
    status: status === "failed" && level === "SHOULD" ? "warned" : status,
    message: scrub(message, settings),
    expected,
    spec,
    operation: `${operation.method} ${operation.path}`,
    ...(request && { curl: curlLine(model, request, settings) }),
  };
}

function reportedOptions({ options, session: { model, settings } }: FinishedRun): ReportedOptions {
  const { allowWrites, exhaustQuota, badInput, maxCreates, maxPages, concurrency, timeoutMs, maxTimeMs } =
    settings;
  return {
    only: options.only ?? [],
    skip: options.skip ?? [],
    allowWrites,
    exhaustQuota,
    badInput,
    failOnDrift: options.failOnDrift ?? false,
    hasOtherApiKey: settings.otherApiKey !== undefined,
    hasProfile: model.profile !== undefined,
    inputs: Object.keys(settings.inputs),
    ...(options.knownFailures && { knownFailures: printable(options.knownFailures) }),
    ...(options.baseline && { baseline: printable(options.baseline) }),
    maxCreates,
    maxPages,
    concurrency,
    timeoutMs,
    maxTimeMs,
  };
}

function exercisedOperations({ log, model }: Session): ConformanceReport["operations"] {
  const served = log.filter((exchange) => isSuccess(exchange) && !exchange.request.purpose);
  return {
    exercised: new Set(served.map(({ request }) => request.operation)).size,
    total: model.operations.length,
  };
}

export function buildReport(run: FinishedRun): ConformanceReport {
  const { session, runs, allIds, knownFailures, baseline, startedAt } = run;
  const { model, settings, cutShort } = session;
  const options = reportedOptions(run);
  const results = runs.map((each) => resultOf(each, session));
  const checks = excuseKnownFailures(knownFailures, results);
  const fields = fieldCensusOf(session).result(session);
  const changes = baseline && findChanges(baseline, { checks, fields, cutShort });
  // A check that passed on part of the evidence does not show that its line is stale.
  if (!cutShort) checks.push(...staleLines(knownFailures, results, allIds));
  if (changes && options.failOnDrift) checks.push(...driftFailures(model, changes));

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
    startedAt: startedAt.toISOString(),
    durationMs: Date.now() - startedAt.getTime(),
    options,
    summary: countByStatus(checks),
    operations: exercisedOperations(session),
    leftOut,
    ...(changes && { changes }),
    ...(run.readiness && { readiness: run.readiness }),
    checks,
    fields,
    leftovers: run.leftovers,
    terms: TERMS,
  };
}
