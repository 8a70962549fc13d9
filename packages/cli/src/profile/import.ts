import { existingProfile } from "@threat-intel/conformance/load-model";
import {
  applyProfile,
  type Difference,
  lineOfPlace,
  mergeProfiles,
  type Place,
  printProfile,
} from "@threat-intel/model";
import { prepareOutputFile } from "@threat-intel/node-io/output-file";
import { shellWord } from "@threat-intel/node-io/terminal";
import { type Note, profileFromDocument } from "@threat-intel/profiling";
import type { Context } from "../context.ts";
import { readOpenApi } from "./read-openapi.ts";

const MAX_DIFFERENCES = 50;

function sectionsOf(
  notes: Note[],
  differences: Difference[],
  lineOf: (place: Place) => string,
): [string, string[]][] {
  const noteLine = ({ kind, subject, text, place }: Note): string =>
    `${subject}: ${text}${place && kind !== "disagreement" ? lineOf(place) : ""}`;
  const differenceLine = ({ place, found }: Difference): string =>
    `${place.join(".")}: the document gives ${JSON.stringify(found)}.${lineOf(place)}`;
  const linesOf = (wanted: Note["kind"]): string[] =>
    notes.filter(({ kind }) => kind === wanted).map(noteLine);
  const kept = differences.slice(0, MAX_DIFFERENCES).map(differenceLine);
  const more = differences.length - kept.length;
  return [
    ["Where the document disagrees with the contract, which was followed:", linesOf("disagreement")],
    ["Assumed. Check these:", linesOf("assumption")],
    ["Not found in the document:", linesOf("gap")],
    ["Kept as the file had them:", more > 0 ? [...kept, `and ${more} more`] : kept],
  ];
}

export async function importProfile(file: string, out: string, context: Context): Promise<void> {
  const { model, terminal } = context;
  const imported = profileFromDocument(model, await readOpenApi(file));
  const write = prepareOutputFile(out, "--out");
  const { profile, differences } = mergeProfiles(await existingProfile(model, out), imported.profile);
  // Each half is valid, but the two together may give one name to two parts of an entry.
  applyProfile(model, profile);
  write(printProfile(profile));

  const lineOf = (place: Place): string => ` (${out}:${lineOfPlace(profile, place)})`;
  terminal.print(
    `Wrote ${out}. The document has ${imported.matched} of the contract's ${model.operations.length} operations.`,
  );
  for (const [heading, lines] of sectionsOf(imported.notes, differences, lineOf)) {
    if (lines.length === 0) continue;
    terminal.print();
    terminal.print(heading);
    for (const line of lines) terminal.print(`  ${line}`);
  }
  terminal.print();
  terminal.print(
    "Roles come from the names and formats of fields, and nothing was tried on a server. To do that, run:",
  );
  terminal.print(`  threat-intel profile learn ${shellWord(out)}`);
}
