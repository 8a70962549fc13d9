import type { Model } from "@threat-intel/model";
import { messageOf } from "@threat-intel/node-io/errors";
import { createChecks } from "../checks/index.ts";
import { type CheckRun, runChecks } from "../checks/runner.ts";
import { selectChecks } from "../checks/select.ts";
import { fieldCensusOf } from "../discovery/field-census.ts";
import { CannotRunError } from "../errors.ts";
import { observe } from "../learn/observe.ts";
import { ReadinessWatch } from "../learn/readiness.ts";
import type { ConformanceOptions } from "../options.ts";
import { buildReport, reportOfNoRun } from "../reports/build.ts";
import { readBaseline } from "../reports/drift/baseline.ts";
import { type OutputWriters, prepareOutputs, replacesBaseline, toJson } from "../reports/files.ts";
import { toHtml } from "../reports/html/page.ts";
import { toJunit } from "../reports/junit.ts";
import { readKnownFailures } from "../reports/known-failures.ts";
import type { ConformanceReport } from "../reports/report.ts";
import { withSession } from "../session/connect.ts";

function writeReports(report: ConformanceReport, write: OutputWriters, runs: CheckRun[]): void {
  const durations = new Map(runs.map(({ check, durationMs }) => [check.id, durationMs]));
  write.json?.(toJson(report));
  write.junit?.(toJunit(report, durations));
  write.html?.(toHtml(report));
}

/** Runs the checks of a model, and writes the reports that the options name. */
export async function runSuite(model: Model, options: ConformanceOptions): Promise<ConformanceReport> {
  const all = createChecks(model);
  const selected = selectChecks(all, options);
  if (options.failOnDrift && options.baseline === undefined) {
    throw new CannotRunError("--fail-on-drift needs --baseline FILE, an earlier JSON report.");
  }
  const knownFailures =
    options.knownFailures === undefined ? [] : await readKnownFailures(options.knownFailures);
  const baseline = options.baseline === undefined ? undefined : await readBaseline(options.baseline);
  const write = prepareOutputs(options);

  const startedAt = new Date();
  const finished = await withSession(model, options, async (session) => {
    fieldCensusOf(session).watchWrites(session);
    const observed = options.observe ? observe(session) : undefined;
    const watch = model.profile ? undefined : new ReadinessWatch(session);
    const runs = await runChecks(selected, session, options.onProgress);
    return { runs, overlay: observed?.(), readiness: await watch?.conclude() };
  }).catch((error: unknown) => {
    const cause = error instanceof CannotRunError ? error : new CannotRunError(messageOf(error));
    // A report that is also the baseline must stay, for the next run to compare with.
    const json = replacesBaseline(options) ? undefined : write.json;
    writeReports(reportOfNoRun(model, options, startedAt, cause, baseline), { ...write, json }, []);
    throw error;
  });
  const { overlay, ...result } = finished.result;
  const allIds = all.map(({ id }) => id);
  const report = buildReport({ ...finished, ...result, options, startedAt, allIds, knownFailures, baseline });
  writeReports(report, write, result.runs);
  write.observe?.(toJson(overlay));
  return report;
}
