import { existsSync } from "node:fs";
import { modelWithProfile } from "@threat-intel/conformance/load-model";
import { prepareOutputFile } from "@threat-intel/node-io/output-file";
import { declarationFile, typedOperations } from "@threat-intel/profiling";
import { counted } from "@threat-intel/text/counts";
import type { Context } from "../context.ts";
import { CannotRunError } from "../errors.ts";

export async function writeProfileTypes(file: string, out: string, context: Context): Promise<void> {
  const { terminal } = context;
  // Any other name may be the profile itself, or a source file.
  if (!/\.d\.[cm]?ts$/.test(out))
    throw new CannotRunError("--out must end in .d.ts, such as src/threat-intel.d.ts.");
  const operations = typedOperations(await modelWithProfile(context.model, file));
  prepareOutputFile(out, "--out")(declarationFile(operations));

  terminal.print(`Wrote the record types of ${counted(operations.length, "method")} to ${out}.`);
  if (operations.length === 0) {
    terminal.warn("Warning: the profile has no fields. To get them, run: threat-intel profile learn FILE");
  }
  const namesake = out.replace(/\.d(\.[cm]?ts)$/, "$1");
  if (existsSync(namesake)) {
    terminal.warn(`Warning: TypeScript ignores ${out} while ${namesake} is beside it. Choose another name.`);
  }
}
