// Rebuilds a dataset's CSV file from its raw output.
import { join } from "node:path";
import { ownValue } from "@threat-intel/model";
import { csvCell, csvLines } from "@threat-intel/text/csv";
import { FindingsError } from "../errors.ts";
import { replaceFile, wholeLines } from "../files/files.ts";
import { outputName } from "../formats/names.ts";
import { ADDED_FIELDS } from "../formats/raw.ts";

/** Every row has a cell for each column. Where keys are data, the file would grow with the square of its rows. */
const MAX_COLUMNS = 1000;

export const csvPath = (out: string, dataset: string): string => join(out, `${dataset}.csv`);

function* recordsIn(path: string): Generator<Record<string, unknown>[]> {
  let number = 0;
  for (const lines of wholeLines(path)) {
    yield lines.flatMap((line) => {
      number++;
      try {
        return line.trim() ? [{ ...JSON.parse(line.trim()) }] : [];
      } catch {
        // The syntax error is dropped: it quotes the record.
        throw new FindingsError(
          `Line ${number} of ${path} is not JSON. Remove that line, or move the file away.`,
        );
      }
    });
  }
}

/** A pass of its own, since a field may first appear in the last record. */
function columnsOf(path: string): string[] {
  const names = new Set(ADDED_FIELDS);
  for (const records of recordsIn(path)) {
    for (const name of records.flatMap(Object.keys)) names.add(name);
    if (names.size > MAX_COLUMNS) {
      throw new FindingsError(
        `${path} has more different fields than the ${MAX_COLUMNS} columns that a CSV file may have. Leave out --csv.`,
      );
    }
  }
  return [...names];
}

function* csvText(path: string): Generator<string> {
  const columns = columnsOf(path);
  yield csvLines([columns.map(csvCell)]);
  for (const records of recordsIn(path)) {
    yield csvLines(records.map((record) => columns.map((name) => csvCell(ownValue(record, name)))));
  }
}

export function rebuildCsv(out: string, dataset: string, fileMode: number): void {
  replaceFile(csvPath(out, dataset), csvText(join(out, outputName(dataset, "raw"))), fileMode);
}
