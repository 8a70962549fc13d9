// What every kind of run does around its checks: it reads the files that the options name, and writes the reports.
import type { Model } from "@threat-intel/model";
import { messageOf } from "@threat-intel/node-io/errors";
import type { Check } from "../checks/check.ts";
import { selectChecks } from "../checks/select.ts";
import { CannotRunError } from "../errors.ts";
import type { ConformanceOptions } from "../options.ts";
import { buildReport, type Findings, reportOfNoRun } from "../reports/build.ts";
import { readBaseline } from "../reports/drift/baseline.ts";
import { type OutputWriters, prepareOutputs, replacesBaseline, toJson } from "../reports/files.ts";
import { toHtml } from "../reports/html/page.ts";
import { toJunit } from "../reports/junit.ts";
import { type KnownFailure, readKnownFailures } from "../reports/known-failures.ts";
import type { ConformanceReport } from "../reports/report.ts";

export interface Prepared {
  /** Those that `--only` and `--skip` leave. */
  checks: Check[];
  knownFailures: KnownFailure[];
  write: OutputWriters;
}

function writeReports(
  report: ConformanceReport,
  write: OutputWriters,
  durations = new Map<string, number>(),
): void {
  write.json?.(toJson(report));
  write.junit?.(toJunit(report, durations));
  write.html?.(toHtml(report));
}

export async function withReports(
  model: Model,
  options: ConformanceOptions,
  all: Check[],
  job: (prepared: Prepared) => Promise<Findings>,
): Promise<ConformanceReport> {
  const checks = selectChecks(all, options);
  if (options.failOnDrift && options.baseline === undefined) {
    throw new CannotRunError("--fail-on-drift needs --baseline FILE, an earlier JSON report.");
  }
  const knownFailures =
    options.knownFailures === undefined ? [] : await readKnownFailures(options.knownFailures);
  const baseline = options.baseline === undefined ? undefined : await readBaseline(options.baseline);
  const write = prepareOutputs(options);

  const startedAt = new Date();
  const findings = await job({ checks, knownFailures, write }).catch((error: unknown) => {
    const cause = error instanceof CannotRunError ? error : new CannotRunError(messageOf(error));
    // A report that is also the baseline must stay, for the next run to compare with.
    const json = replacesBaseline(options) ? undefined : write.json;
    writeReports(reportOfNoRun(model, options, startedAt, cause, baseline), { ...write, json });
    throw error;
  });
  const [allIds, notSelected] = [all.map(({ id }) => id), all.length - checks.length];
  const report = buildReport(findings, {
    model,
    options,
    startedAt,
    allIds,
    notSelected,
    knownFailures,
    baseline,
  });
  writeReports(report, write, findings.durations);
  return report;
}
