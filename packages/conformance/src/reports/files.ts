// The files that a run writes.
import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { describeFileError } from "@threat-intel/node-io/errors";
import { CannotRunError } from "../errors.ts";
import type { ConformanceOptions } from "../options.ts";

function cannotWrite(file: string, reason: string): CannotRunError {
  return new CannotRunError(
    `Cannot write "${file}": ${reason}. Name a file in a folder that can be written to.`,
  );
}

function checkWritable(file: string): void {
  if (!file) throw cannotWrite(file, "the name is empty");
  try {
    if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) throw { code: "EISDIR" };
    mkdirSync(dirname(file), { recursive: true });
    accessSync(existsSync(file) ? file : dirname(file), constants.W_OK);
  } catch (error) {
    throw cannotWrite(file, describeFileError(error));
  }
}

/** Before the first request, so that a long run is not lost to a mistyped path. */
export function checkOutputFiles({
  json,
  junit,
  html,
  observe,
  knownFailures,
  baseline,
}: ConformanceOptions): void {
  // The JSON report may replace its own baseline, so that each night is compared with the one before.
  const isRolling = baseline !== undefined && json !== undefined && resolve(baseline) === resolve(json);
  const inputs = [knownFailures, isRolling ? undefined : baseline];
  const taken = inputs.flatMap((file) => (file === undefined ? [] : resolve(file)));
  for (const file of [json, junit, html, observe]) {
    if (file === undefined) continue;
    if (taken.includes(resolve(file))) {
      throw new CannotRunError(
        `"${file}" is named twice, and would be overwritten. Give each flag its own file.`,
      );
    }
    taken.push(resolve(file));
    checkWritable(file);
  }
}

export function writeOutput(file: string, content: string): void {
  try {
    writeFileSync(file, content);
  } catch (error) {
    throw cannotWrite(file, describeFileError(error));
  }
}

export const toJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
