// The flags that this package's command shares with `threat-intel profile learn`.
import type { Model } from "@threat-intel/model";
import type { Command } from "commander";
import { flagName, inputNames } from "../discovery/inputs.ts";
import type { ConformanceOptions } from "../options.ts";

const milliseconds = (seconds: string): number => Math.ceil(Number(seconds) * 1000);

/** The function that it returns gives their options, once the command line has been parsed. */
export function addLimitsAndInputs(command: Command, model: Model): () => ConformanceOptions {
  command
    .optionsGroup("Limits:")
    .option("--max-pages <n>", "Pages of one list (25, or 200 when learning)", Number)
    .option("--concurrency <n>", "Requests at once (8)", Number)
    .option("--max-rate <n>", "Requests a second, for a rate limit that you know", Number)
    .option("--timeout <seconds>", "For one request (20)", milliseconds)
    .option("--max-time <seconds>", "For the whole run (1800)", milliseconds)
    .optionsGroup("Inputs (found in the account by default):");
  const inputs: Record<string, string> = {};
  for (const name of inputNames(model)) {
    const flag = flagName(name);
    if (command.options.some(({ long }) => long === `--${flag}`)) continue;
    command.option(`--${flag} <value>`).on(`option:${flag}`, (value: string) => {
      inputs[name] = value;
    });
  }
  return () => {
    const { maxPages, concurrency, maxRate, timeout, maxTime } =
      command.opts<Record<string, number | undefined>>();
    return { maxPages, concurrency, maxRate, timeoutMs: timeout, maxTimeMs: maxTime, inputs };
  };
}
