// Turns the rows of a table into the entries that they ask for.
import { counted } from "@threat-intel/text/counts";
import { fold, tidy } from "@threat-intel/text/fold";
import { CannotRunError } from "../../errors.ts";
import { quoted } from "../text.ts";
import { type CellValue, cellProblem, readGroup, readValue } from "./cells.ts";
import { wordOf } from "./headings.ts";
import {
  type Cell,
  type Columns,
  type FileTable,
  isFilled,
  type Kinds,
  type TableColumn,
  type TableOptions,
  type TableRow,
  type ValueColumn,
} from "./table.ts";

/** One entry that the file asks for. */
export interface FileEntry extends CellValue {
  line: number;
  kind: string;
  group: string;
}

export interface BadRow {
  line: number;
  problem: string;
}

export function refuseBadRows(label: string, badRows: BadRow[]): void {
  if (badRows.length === 0) return;
  const inOrder = badRows.toSorted((a, b) => a.line - b.line);
  const details = new Set(inOrder.map(({ line, problem }) => `${label}, line ${line}: ${problem}.`));
  const lines = new Set(badRows.map(({ line }) => line));
  throw new CannotRunError(`${counted(lines.size, "bad row")}. Nothing was changed.`, [...details]);
}

const cellAt = (row: TableRow, column: TableColumn): Cell => row.cells[column.index] ?? { text: "" };

/** Files that were joined end to end repeat their header. */
function isHeaderAgain(row: TableRow, { values, kind, group }: Columns): boolean {
  const used = [...values, kind, group].filter((column) => column !== undefined);
  // In a single column, the keyword "keyword" is not the heading "Keywords".
  const form = used.length > 1 ? wordOf : fold;
  return used.every((column) => form(cellAt(row, column).text) === form(column.heading));
}

/** With a kind column, any filled cell starts an entry, so that a missing value is an error. */
function filledValueColumns(row: TableRow, { values, kind, group }: Columns): ValueColumn[] {
  const others = kind ? [kind, group].filter((column) => column !== undefined) : [];
  return values.filter((value) => [value, ...others].some((column) => isFilled(cellAt(row, column))));
}

/** The entry in one value cell, or what is wrong with it. */
function readEntry(
  row: TableRow,
  column: ValueColumn,
  columns: Columns,
  options: TableOptions,
): FileEntry | string {
  const kindCell = columns.kind ? cellAt(row, columns.kind) : { text: column.kind ?? "" };
  const valueCell = cellAt(row, column);
  const groupCell = columns.group ? cellAt(row, columns.group) : { text: options.group ?? "" };
  const problem =
    cellProblem("kind", kindCell) ?? cellProblem("value", valueCell) ?? cellProblem("group", groupCell);
  if (problem) return problem;
  const kind = options.kinds.find(kindCell.text);
  if (!kind)
    return `${quoted(tidy(kindCell.text))} is not a kind. Use one of ${options.kinds.names.join(", ")}`;
  const value = readValue(kind, valueCell);
  return typeof value === "string" ? value : { line: row.line, kind, ...value, group: readGroup(groupCell) };
}

const ANOTHER_LIST =
  "this looks like the heading of another list. Give each kind its own column, or remove the gap above it";

/** A kind's name alone, below an empty line. The values under it must not get this column's kind. */
function headsAnotherList(row: TableRow, above: TableRow | undefined, kinds: Kinds): boolean {
  if (!above || (above.line === row.line - 1 && above.cells.some(isFilled))) return false;
  const filled = row.cells.filter(isFilled);
  return filled.length === 1 && filled.every(({ text }) => kinds.find(text));
}

/** Throws if any row is bad, and names them all. */
export function readRows({ label, columns, rows: tableRows }: FileTable, options: TableOptions): FileEntry[] {
  /** The entries that one row asks for, and a message for each thing that is wrong with it. */
  function readRow(row: TableRow, above: TableRow | undefined): (FileEntry | string)[] {
    if (row.problem) return [row.problem];
    if (isHeaderAgain(row, columns)) return [];
    if (!columns.kind && headsAnotherList(row, above, options.kinds)) return [ANOTHER_LIST];
    return filledValueColumns(row, columns).map((column) => readEntry(row, column, columns, options));
  }

  const rows: FileEntry[] = [];
  const badRows: BadRow[] = [];
  for (const [index, tableRow] of tableRows.entries()) {
    for (const entry of readRow(tableRow, tableRows[index - 1])) {
      if (typeof entry === "string") badRows.push({ line: tableRow.line, problem: entry });
      else rows.push(entry);
    }
  }
  refuseBadRows(label, badRows);
  return rows;
}
