// A table of cells, as a CSV file, a plain list or a sheet of a workbook gives it.
import { formatCount } from "@threat-intel/text/counts";
import { tidy } from "@threat-intel/text/fold";
import { CannotRunError } from "../../errors.ts";

const MAX_ROWS = 100_000;
export const MAX_ROWS_ABOVE_HEADER = 100;

export interface Kinds {
  names: string[];
  /** The kind that a cell, a heading or a flag names. */
  find(text: string): string | undefined;
}

export interface TableOptions {
  kinds: Kinds;
  /** The kind of every value, from --kind. */
  kind?: string;
  /** The group of every value, from --group. */
  group?: string;
  sheet?: string;
  encoding?: string;
}

export interface Cell {
  text: string;
  /** How a workbook stores it, if not as text. */
  type?: "number" | "date";
}

export interface TableRow {
  /** From 1. In a workbook, the number of the row. */
  line: number;
  cells: Cell[];
  /** Why its cells cannot be trusted, and what to do. */
  problem?: string;
}

/** A column, by its place in a row and its heading as the file spells it. */
export interface TableColumn {
  index: number;
  heading: string;
}

export interface ValueColumn extends TableColumn {
  /** The kind of all its values. Without it, the kind column says. */
  kind?: string;
}

export interface Columns {
  values: ValueColumn[];
  kind?: TableColumn;
  group?: TableColumn;
  /** Columns that may be meant as a kind, but whose heading names none. */
  ignored: TableColumn[];
}

export interface FileTable {
  /** The file, and the sheet if it is a workbook, as messages name them. */
  label: string;
  columns: Columns;
  /** The number of filled lines above the header. */
  titleLines: number;
  /** Those below the header. */
  rows: TableRow[];
  /** The encoding of a text file that is not Unicode, unless --encoding named it. */
  guessedEncoding?: string;
}

export const isFilled = (cell: Cell | undefined): boolean => cell !== undefined && tidy(cell.text) !== "";

export function refuseTooManyRows(label: string, count: number): void {
  if (count <= MAX_ROWS) return;
  throw new CannotRunError(
    `${label} is over the limit of ${formatCount(MAX_ROWS)} lines. Split it by group.`,
  );
}
