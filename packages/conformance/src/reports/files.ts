// The files that a run writes.

import { resolve } from "node:path";
import { prepareOutputFile } from "@threat-intel/node-io/output-file";
import { CannotRunError } from "../errors.ts";
import type { ConformanceOptions } from "../options.ts";

const OUTPUTS = ["json", "junit", "html", "observe"] as const;

export type OutputWriters = Partial<Record<(typeof OUTPUTS)[number], (content: string) => void>>;

/** The JSON report may replace its own baseline, so that each night is compared with the one before. */
export const replacesBaseline = ({ baseline, json }: ConformanceOptions): boolean =>
  baseline !== undefined && json !== undefined && resolve(baseline) === resolve(json);

/** Call it before the first request, so that a long run is not lost to a mistyped path. */
export function prepareOutputs(options: ConformanceOptions): OutputWriters {
  const inputs = [
    options.har,
    options.knownFailures,
    replacesBaseline(options) ? undefined : options.baseline,
  ];
  const taken = inputs.flatMap((file) => (file === undefined ? [] : resolve(file)));
  const writers: OutputWriters = {};
  for (const name of OUTPUTS) {
    const file = options[name];
    if (file === undefined) continue;
    if (!file) throw new CannotRunError(`--${name} needs a file. Name one, or leave the flag out.`);
    if (taken.includes(resolve(file))) {
      throw new CannotRunError(
        `"${file}" is named twice, and would be overwritten. Give each flag its own file.`,
      );
    }
    taken.push(resolve(file));
    // A report holds no record's values.
    writers[name] = prepareOutputFile(file, `--${name}`, { isPublic: true });
  }
  return writers;
}

export const toJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
