import { statSync } from "node:fs";
import { modelWithProfile } from "@threat-intel/conformance/load-model";
import { contractDocument } from "@threat-intel/model/contract";
import { prepareOutputFile } from "@threat-intel/node-io/output-file";
import { documentFromProfile } from "@threat-intel/profiling";
import { stringify } from "yaml";
import type { Context } from "../context.ts";
import { CannotRunError } from "../errors.ts";

/** By any name, a link's included. */
function isSameFile(...paths: [string, string]): boolean {
  const [one, other] = paths.map((path) => statSync(path, { throwIfNoEntry: false, bigint: true }));
  return one !== undefined && one.dev === other?.dev && one.ino === other.ino;
}

export async function writeProfileDocument(file: string, out: string, context: Context): Promise<void> {
  const { terminal } = context;
  const isJson = /\.json$/i.test(out);
  if (!isJson && !/\.ya?ml$/i.test(out))
    throw new CannotRunError("--out must end in .json, .yaml or .yml, such as openapi.yaml.");
  const model = await modelWithProfile(context.model, file);
  const write = prepareOutputFile(out, "--out", { isPublic: true });
  if (isSameFile(file, out)) throw new CannotRunError("--out names the profile itself. Choose another file.");

  const document = documentFromProfile(contractDocument, model);
  // Quoted for YAML 1.1 readers too, such as Python's, which would take a field named `on` for a boolean.
  write(isJson ? `${JSON.stringify(document, null, 2)}\n` : stringify(document, { compat: "yaml-1.1" }));

  terminal.print(`Wrote ${out}, an OpenAPI 3.1 document of ${model.operations.length} operations.`);
  const unknown = model.operations
    .filter(({ category, dialect }) => category && Object.keys(dialect.fields).length === 0)
    .map(({ id }) => id);
  if (unknown.length > 0) {
    terminal.warn(
      `Warning: the profile has no fields for ${unknown.join(", ")}, so the document may be wrong about what they return. When they have records, run: threat-intel profile learn FILE`,
    );
  }
}
