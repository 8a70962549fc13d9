import { type Model, printProfile } from "@threat-intel/model";
import { prepareOutputFile } from "@threat-intel/node-io/output-file";
import { printable } from "@threat-intel/node-io/terminal";
import type { ConformanceOptions } from "../options.ts";
import { existingProfile } from "../session/load-model.ts";
import { learn } from "./learn.ts";
import { summaryOf } from "./summary.ts";

export { CannotRunError as CannotLearnError } from "../errors.ts";
export { aftermathLines } from "../reports/wording.ts";

/** `model` is the contract's. Returns what to print, and the exit code. */
export async function learnToFile(
  model: Model,
  file: string,
  options: ConformanceOptions,
): Promise<{ summary: string; exitCode: 0 | 2 }> {
  const write = prepareOutputFile(file, "the path of the profile");
  const learning = await learn(model, options, await existingProfile(model, file));
  write(printProfile(learning.profile));
  return {
    summary: summaryOf(learning, file).map(printable).join("\n"),
    exitCode: learning.cutShort ? 2 : 0,
  };
}
