// What the command can do. Each prints its result, and returns the exit code.
import type { Model } from "@threat-intel/model";
import { createChecks } from "../checks/index.ts";
import { selectChecks } from "../checks/select.ts";
import { scrub } from "../http/scrub.ts";
import { learnToFile } from "../learn/command.ts";
import type { ConformanceOptions } from "../options.ts";
import { toText } from "../reports/text.ts";
import { runSuite } from "../run/suite.ts";
import { withSession } from "../session/connect.ts";
import { removeLeftovers } from "../writes/cleanup.ts";

/** Replaces the progress line, on a terminal only. An empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

export function list(model: Model, options: ConformanceOptions): number {
  const checks = selectChecks(createChecks(model), options);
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

export async function run(model: Model, options: ConformanceOptions): Promise<number> {
  const onProgress = (done: number, total: number): void => showProgress(`Checking: ${done} of ${total}`);
  const report = await runSuite(model, { ...options, onProgress }).finally(() => showProgress(""));
  console.log(toText(report, process.stdout.isTTY && process.stdout.hasColors()));
  return report.exitCode;
}
