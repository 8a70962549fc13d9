// A live run: the suite sends its own requests.
import { groupBy, type Model, type Operation } from "@threat-intel/model";
import { createChecks } from "../checks/index.ts";
import { type CheckRun, runChecks } from "../checks/runner.ts";
import { fieldCensusOf } from "../discovery/field-census.ts";
import type { Aftermath } from "../errors.ts";
import { type ApiRequest, isSuccess } from "../http/exchange.ts";
import { scrub } from "../http/scrub.ts";
import type { Session } from "../http/session.ts";
import { observe } from "../learn/observe.ts";
import { ReadinessWatch } from "../learn/readiness.ts";
import type { ConformanceOptions } from "../options.ts";
import { type Findings, resultOf } from "../reports/build.ts";
import { curlLine } from "../reports/curl.ts";
import { toJson } from "../reports/files.ts";
import type { ConformanceReport } from "../reports/report.ts";
import { withSession } from "../session/connect.ts";
import { withReports } from "./with-reports.ts";

function findingsOf(session: Session, runs: CheckRun[], isMock = false): Omit<Findings, keyof Aftermath> {
  const { model, settings, cutShort, limitedRequests } = session;
  const served = session.log.filter((exchange) => isSuccess(exchange) && !exchange.request.purpose);
  const exercised = new Set(served.map(({ request }) => request.operation));
  const clean = (text: string): string => scrub(text, settings);
  const curlOf = (request: ApiRequest): string => curlLine(model, request, settings);
  const results = runs.map(({ check, outcome }) =>
    resultOf(check, outcome, { clean, curlOf, wasExercised: exercised.has(check.operation) }),
  );
  const notAllowed = results.filter((_, index) => runs[index]?.wasNotAllowed);
  const census = fieldCensusOf(session);
  return {
    target: isMock ? "mock" : clean(settings.baseUrl),
    results,
    attempted: results.filter((_, index) => !runs[index]?.wasNotAllowed),
    conclusive: results,
    leftOut: [...groupBy(notAllowed, ({ message }) => message)].map(([reason, all]) => ({
      reason,
      checks: all.length,
    })),
    exercised,
    fields: census.result(model, [settings.apiKey, settings.otherApiKey]),
    curlOf(operation: Operation) {
      const request = census.requestOf(operation);
      return request && curlOf(request);
    },
    cutShort,
    limitedRequests,
    hasOtherApiKey: settings.otherApiKey !== undefined,
    durations: new Map(runs.map(({ check, durationMs }) => [check.id, durationMs])),
  };
}

/** Runs the checks of a model, and writes the reports that the options name. */
export const runSuite = (model: Model, options: ConformanceOptions): Promise<ConformanceReport> =>
  withReports(model, options, createChecks(model), async ({ checks, write }) => {
    const { result, session, ...aftermath } = await withSession(model, options, async (session) => {
      fieldCensusOf(session).watchWrites(session);
      const observed = options.observe ? observe(session) : undefined;
      const watch = model.profile ? undefined : new ReadinessWatch(session);
      const runs = await runChecks(checks, session, options.onProgress);
      return { runs, overlay: observed?.(), readiness: await watch?.conclude() };
    });
    write.observe?.(toJson(result.overlay));
    return { ...findingsOf(session, result.runs, options.mock), ...aftermath, readiness: result.readiness };
  });
