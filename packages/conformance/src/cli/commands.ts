// What the command can do. Each prints its result, and returns the exit code.
import type { Model } from "@threat-intel/model";
import { createChecks } from "../checks/index.ts";
import { selectChecks } from "../checks/select.ts";
import { scrub } from "../http/scrub.ts";
import { learnToFile } from "../learn/command.ts";
import type { ConformanceOptions } from "../options.ts";
import type { ConformanceReport } from "../reports/report.ts";
import { problemLines, toText } from "../reports/text.ts";
import { runSuite } from "../run/suite.ts";
import { type ListenOptions, runProxy, runRecording, trafficChecks } from "../run/traffic.ts";
import { withSession } from "../session/connect.ts";
import { removeLeftovers } from "../writes/cleanup.ts";

/** Replaces the progress line, on a terminal only. An empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

export function list(model: Model, options: ConformanceOptions, isOfTraffic: boolean): number {
  const checks = isOfTraffic
    ? selectChecks(trafficChecks(model), options).filter(({ exchangeRule }) => exchangeRule)
    : selectChecks(createChecks(model), options);
  const width = Math.max(...checks.map(({ id }) => id.length));
  console.log(
    checks
      .map(({ id, level, expected }) => `${id.padEnd(width)}  ${level.padEnd(6)}  ${expected}`)
      .join("\n"),
  );
  return 0;
}

export async function cleanUp(model: Model, options: ConformanceOptions): Promise<number> {
  const { result, session } = await withSession(model, options, removeLeftovers);
  const lines = [
    ...result.removed.map((item) => `Removed ${item}`),
    ...result.leftovers.map((item) => `Could not remove ${item}`),
  ];
  console.log(
    lines.map((line) => scrub(line, session.settings)).join("\n") || "There was nothing to remove.",
  );
  return result.leftovers.length > 0 ? 1 : 0;
}

export const learnInto =
  (file: string) =>
  async (model: Model, options: ConformanceOptions): Promise<number> => {
    const onProgress = (done: number, total: number): void => showProgress(`Learning: ${done} of ${total}`);
    const learning = learnToFile(model, file, { ...options, onProgress });
    const { summary, exitCode } = await learning.finally(() => showProgress(""));
    console.log(summary);
    return exitCode;
  };

function print(report: ConformanceReport): number {
  console.log(toText(report, process.stdout.isTTY && process.stdout.hasColors()));
  return report.exitCode;
}

export const judgeRecording = async (
  model: Model,
  options: ConformanceOptions,
  file: string,
): Promise<number> => print(await runRecording(model, options, file));

/** It prints every failure, but a warning only once: an assumption that is wrong is wrong in every response. */
export async function listen(model: Model, options: Omit<ListenOptions, "onListening">): Promise<number> {
  const warned = new Set<string>();
  const report = await runProxy(model, {
    ...options,
    onListening: (url) =>
      console.log(`Listening on ${url}. Use it as your base URL, and press Ctrl-C for the verdict.`),
    onProblem(result) {
      if (result.status === "failed" || !warned.has(result.id)) console.log(problemLines(result).join("\n"));
      if (result.status === "warned") warned.add(result.id);
    },
  });
  console.log();
  return print(report);
}

export async function run(model: Model, options: ConformanceOptions): Promise<number> {
  const onProgress = (done: number, total: number): void => showProgress(`Checking: ${done} of ${total}`);
  return print(await runSuite(model, { ...options, onProgress }).finally(() => showProgress("")));
}
