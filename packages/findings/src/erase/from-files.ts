// Finds a person in the files of an export folder, and takes them out of its outputs.
import { readdirSync, realpathSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { CsvError } from "csv-parse/sync";
import { describeDiskFailure } from "../errors.ts";
import { allLines, chunksOf, replaceFile, statsOf } from "../files/files.ts";
import { mendLastLine } from "../files/last-line.ts";
import { OUTPUT_FORMATS, outputName } from "../formats/names.ts";
import type { DatasetContext } from "../reading/context.ts";
import type { Database } from "../store/database.ts";
import { stateFolder } from "../store/layout.ts";
import { csvEraser, type EraseLine, rawEraser, rendererFrom, siemEraser, textEraser } from "./from-lines.ts";
import type { Person } from "./person.ts";
import type { FileTrace } from "./types.ts";

export interface Search {
  folder: string;
  store: Database;
  contexts: DatasetContext[];
  person: Person;
  rewrites: boolean;
}

/** Enough to meet a zero byte in what is compressed, or otherwise no plain text. */
const SNIFFED_BYTES = 4096;

/** A quoted cell may have line breaks. */
function* csvRows(path: string): Generator<string[]> {
  let [open, quotes] = [[] as string[], 0];
  for (const lines of allLines(path)) {
    yield lines.flatMap((line) => {
      open.push(line);
      quotes += line.split('"').length - 1;
      return quotes % 2 === 0 ? open.splice(0).join("\n") : [];
    });
  }
  yield open;
}

interface Reader {
  lines(): Iterable<string[]>;
  erase: EraseLine;
}

/** Undefined for a file that is no output. One that was rotated is known by the start of its name. */
function outputReader({ store, contexts, person, rewrites }: Search, path: string): Reader | undefined {
  for (const context of contexts) {
    if (basename(path).startsWith(`${context.dataset}.csv`)) {
      const [[header = ""] = []] = csvRows(path);
      return { lines: () => csvRows(path), erase: csvEraser(context, person, header) };
    }
    const format = OUTPUT_FORMATS.find((each) =>
      basename(path).startsWith(outputName(context.dataset, each)),
    );
    if (!format) continue;
    const renderAgain = rewrites ? rendererFrom(store, context, format) : undefined;
    const erase = format === "raw" ? rawEraser(context, person) : siemEraser(context, person, renderAgain);
    return { lines: () => allLines(path), erase };
  }
  return undefined;
}

function holdsThem({ lines, erase }: Reader, person: Person): boolean {
  for (const batch of lines()) {
    if (batch.some((line) => person.mayBeIn(line) && erase(line) !== line)) return true;
  }
  return false;
}

function* textWithoutThem({ lines, erase }: Reader, person: Person): Generator<string> {
  for (const batch of lines()) {
    const kept = batch.flatMap((line) => (person.mayBeIn(line) ? (erase(line) ?? []) : line));
    yield kept.map((line) => `${line}\n`).join("");
  }
}

function traceIn(search: Search, path: string): FileTrace | undefined {
  const { person, rewrites } = search;
  if (!statsOf(path)?.isFile()) return undefined;
  if ([...chunksOf(path, 0, SNIFFED_BYTES)].some((chunk) => chunk.includes(0))) {
    return { path, state: "unchecked", reason: "It is not plain text. Unpack or delete it." };
  }
  const output = outputReader(search, path);
  if (!holdsThem(output ?? { lines: () => allLines(path), erase: textEraser(person) }, person))
    return undefined;
  if (!output) return { path, state: "holds", reason: "It is not an output. Make it again, or delete it." };
  if (!rewrites) return { path, state: "holds", reason: null };
  if (path.endsWith(".ndjson")) mendLastLine(path);
  replaceFile(realpathSync(path), textWithoutThem(output, person));
  return { path, state: "rewritten", reason: null };
}

export function searchFiles(search: Search): FileTrace[] {
  const { folder } = search;
  const state = relative(folder, stateFolder(folder));
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (name) => name.split(sep)[0] !== state,
  );
  return names.sort().flatMap((name) => {
    const path = join(folder, name);
    try {
      return traceIn(search, path) ?? [];
    } catch (error) {
      // A CSV error would quote the row.
      const reason =
        error instanceof CsvError ? "It is not valid CSV. Delete it." : describeDiskFailure(error);
      return { path, state: "unchecked", reason };
    }
  });
}
