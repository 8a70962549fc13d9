import type { ConformanceOptions } from "@threat-intel/conformance";
import { aftermathLines, CannotLearnError, learnToFile } from "@threat-intel/conformance/learn";
import { exitCodeAfter } from "@threat-intel/node-io/signals";
import { findService } from "../connection/connect.ts";
import type { ServiceFlags } from "../connection/options.ts";
import type { Context } from "../context.ts";
import { progressBar } from "../output/terminal.ts";

export async function learnProfile(
  file: string,
  flags: ServiceFlags,
  options: ConformanceOptions,
  context: Context,
): Promise<void> {
  const { model, terminal } = context;
  const { baseUrl, apiKey } = await findService(flags, context);
  const signal = context.catchSignals?.();
  try {
    const { summary, exitCode } = await learnToFile(model, file, {
      ...options,
      baseUrl: baseUrl.href,
      apiKey,
      signal,
      onProgress: (done, total) => terminal.showProgress(() => progressBar(done, total)),
      onWarning: (message) => terminal.warn(`Warning: ${message}`),
    });
    for (const line of summary.split("\n")) terminal.print(line);
    context.exitCode = exitCode;
  } catch (error) {
    if (!(error instanceof CannotLearnError)) throw error;
    for (const line of [...aftermathLines(error), `threat-intel: ${error.message}`]) terminal.warn(line);
    context.exitCode = exitCodeAfter(signal) ?? 2;
  }
}
