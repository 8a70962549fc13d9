// A run that sends nothing: it judges a recording, or what passes through the proxy.
import type { Model } from "@threat-intel/model";
import type { Check } from "../checks/check.ts";
import { createChecks } from "../checks/index.ts";
import { flagName } from "../discovery/inputs.ts";
import { CannotRunError } from "../errors.ts";
import type { ConformanceOptions } from "../options.ts";
import { selector } from "../patterns.ts";
import { excuseKnownFailures } from "../reports/known-failures.ts";
import type { CheckResult, ConformanceReport } from "../reports/report.ts";
import { describeUnjudged } from "../reports/verdict.ts";
import { baseUrlOf } from "../session/target.ts";
import { TrafficJudge } from "../traffic/judge.ts";
import { judgeAsProxy, type ProxyOptions } from "../traffic/proxy.ts";
import { judgeRecording } from "../traffic/recording.ts";
import { requestChecks } from "../traffic/request.ts";
import { withReports } from "./with-reports.ts";

export interface ListenOptions extends ConformanceOptions, Pick<ProxyOptions, "onListening"> {
  listen: number;
  signal: AbortSignal;
  /** Hears of each failure and each warning as it is found. */
  onProblem?(result: CheckResult): void;
}

const ONLY_LIVE = ["mock", "allowWrites", "exhaustQuota", "badInput", "observe"] as const;

const REMEDIES = {
  recording: "Record the API's requests with their responses, and check any --base-url.",
  proxy: "Give the caller the proxy's address as its base URL.",
};

/** With those that only a live run can decide, which a known-failures file or `--skip` may name. */
export const trafficChecks = (model: Model): Check[] => [
  ...createChecks(model),
  ...model.operations.flatMap(requestChecks),
];

function judgeTraffic(
  model: Model,
  options: ConformanceOptions & Partial<ListenOptions>,
  feed: (judge: TrafficJudge) => Promise<void>,
): Promise<ConformanceReport> {
  const [source, flag] =
    options.har === undefined ? (["proxy", "--listen"] as const) : (["recording", "--har"] as const);
  const live = ONLY_LIVE.find((name) => options[name]);
  if (live)
    throw new CannotRunError(
      `--${flagName(live)} does not go with ${flag}, which sends nothing. Leave it out.`,
    );
  return withReports(model, options, trafficChecks(model), async ({ checks, knownFailures }) => {
    if (!checks.some(({ exchangeRule }) => exchangeRule))
      throw new CannotRunError(
        `Only a live run can decide those checks. Add --list to ${flag} to see the others.`,
      );
    const onProblem =
      options.onProblem &&
      ((result: CheckResult) =>
        options.onProblem?.(excuseKnownFailures(knownFailures, [result])[0] ?? result));
    const judge = new TrafficJudge({ model, source, checks, isSelected: selector(options), onProblem });
    await feed(judge);
    const findings = judge.findings();
    if (findings.traffic.judged > 0) return findings;
    const counts = describeUnjudged(findings.traffic);
    throw new CannotRunError(
      ["No exchange with the API could be judged.", ...counts, REMEDIES[source]].join(" "),
    );
  });
}

/** The base URL in the environment is some live server's, so only the option narrows a recording. */
export const runRecording = (
  model: Model,
  options: ConformanceOptions,
  file: string,
): Promise<ConformanceReport> =>
  judgeTraffic(model, options, (judge) =>
    judgeRecording(judge, file, options.baseUrl === undefined ? undefined : baseUrlOf(options)),
  );

export const runProxy = (model: Model, options: ListenOptions): Promise<ConformanceReport> =>
  judgeTraffic(model, options, (judge) => {
    const { listen: port, signal, onListening, onWarning = () => {} } = options;
    return judgeAsProxy(judge, { port, baseUrl: baseUrlOf(options), signal, onListening, onWarning });
  });
