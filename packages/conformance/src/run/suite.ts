import type { Model } from "@threat-intel/model";
import { createChecks } from "../checks/index.ts";
import { runChecks } from "../checks/runner.ts";
import { selectChecks } from "../checks/select.ts";
import { fieldCensusOf } from "../discovery/field-census.ts";
import { CannotRunError } from "../errors.ts";
import { observe } from "../learn/observe.ts";
import { ReadinessWatch } from "../learn/readiness.ts";
import type { ConformanceOptions } from "../options.ts";
import { buildReport } from "../reports/build.ts";
import { readBaseline } from "../reports/drift/baseline.ts";
import { prepareOutputs, toJson } from "../reports/files.ts";
import { toHtml } from "../reports/html/page.ts";
import { toJunit } from "../reports/junit.ts";
import { readKnownFailures } from "../reports/known-failures.ts";
import type { ConformanceReport } from "../reports/report.ts";
import { withSession } from "../session/connect.ts";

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
  const { result, leftovers, session } = await withSession(model, options, async (session) => {
    fieldCensusOf(session).watchWrites(session);
    const observed = options.observe ? observe(session) : undefined;
    const watch = model.profile ? undefined : new ReadinessWatch(session);
    const runs = await runChecks(selected, session, options.onProgress);
    return { runs, overlay: observed?.(), readiness: await watch?.conclude() };
  });
  const { runs, overlay, readiness } = result;
  const allIds = all.map(({ id }) => id);
  const report = buildReport({
    options,
    session,
    startedAt,
    allIds,
    runs,
    leftovers,
    knownFailures,
    baseline,
    readiness,
  });

  const durations = new Map(runs.map(({ check, durationMs }) => [check.id, durationMs]));
  write.json?.(toJson(report));
  write.junit?.(toJunit(report, durations));
  write.html?.(toHtml(report));
  write.observe?.(toJson(overlay));
  return report;
}
