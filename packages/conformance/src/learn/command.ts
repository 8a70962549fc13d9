// `--learn FILE` and `threat-intel profile learn FILE`: adds what a server shows to the profile in a file.
import { statSync } from "node:fs";
import { type Model, printProfile } from "@threat-intel/model";
import { prepareOutputFile } from "@threat-intel/node-io/output-file";
import { printable } from "@threat-intel/node-io/terminal";
import type { ConformanceOptions } from "../options.ts";
import { loadModel } from "../session/load-model.ts";
import { learn } from "./learn.ts";
import { summaryOf } from "./summary.ts";

export { CannotRunError as CannotLearnError } from "../errors.ts";
export { aftermathLines } from "../reports/wording.ts";

/** A file with a mistake is refused, not replaced: the rest of it may be hours of work. */
async function existingProfile(file: string): Promise<Model["profile"]> {
  const hasContent = (statSync(file, { throwIfNoEntry: false, bigint: true })?.size ?? 0) > 0;
  return hasContent ? (await loadModel(undefined, file)).profile : undefined;
}

/** `model` is the contract's. Returns what to print, and the exit code. */
export async function learnToFile(
  model: Model,
  file: string,
  options: ConformanceOptions,
): Promise<{ summary: string; exitCode: 0 | 2 }> {
  const write = prepareOutputFile(file, "the path of the profile");
  const learning = await learn(model, options, await existingProfile(file));
  write(printProfile(learning.profile));
  return {
    summary: summaryOf(learning, file).map(printable).join("\n"),
    exitCode: learning.cutShort ? 2 : 0,
  };
}
