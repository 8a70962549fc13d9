// Finds the table in a text file: its separator, its header and its rows.
import { parse } from "csv-parse/sync";
import { CannotRunError } from "../../errors.ts";
import { columnsOf } from "./columns.ts";
import { findHeader, noHeaderError } from "./header.ts";
import { isPlainList, plainListRow, plainListTable } from "./plain-list.ts";
import {
  type Columns,
  type FileTable,
  isFilled,
  type Kinds,
  MAX_ROWS_ABOVE_HEADER,
  refuseTooManyRows,
  type TableOptions,
  type TableRow,
} from "./table.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_HEADER_LENGTH = 2 ** 14;

interface Header extends TableRow {
  delimiter: string;
}

interface Parsed {
  rows: TableRow[];
  /** A quote that is never closed opens at or after this line. */
  brokenLine?: number;
}

const lineBreaksIn = (cells: string[]): number => cells.join("").split("\n").length - 1;

/** `trim` accepts a space before a quote, as in `a, "b, c"`, but not text after one, so both ways are tried. */
function parseRows(text: string, firstLine: number, delimiter: string, trim = delimiter !== "\t"): Parsed {
  const rows: TableRow[] = [];
  let linesRead = 0;
  try {
    parse(text, {
      delimiter,
      trim,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      on_record(cells: string[], { lines }) {
        rows.push({
          line: firstLine + lines - 1 - lineBreaksIn(cells),
          cells: cells.map((cell) => ({ text: cell })),
        });
        linesRead = lines;
        return null;
      },
    });
    return { rows };
  } catch {
    return trim ? parseRows(text, firstLine, delimiter, false) : { rows, brokenLine: firstLine + linesRead };
  }
}

/** Each line is parsed alone, so that a stray quote in a title cannot swallow the header. */
function possibleHeaders(lines: string[], filledLines: number[]): Header[] {
  return filledLines.slice(0, MAX_ROWS_ABOVE_HEADER + 1).flatMap((line) => {
    const text = lines[line - 1]?.slice(0, MAX_HEADER_LENGTH) ?? "";
    return DELIMITERS.flatMap((delimiter) =>
      parseRows(text, line, delimiter).rows.map((row) => ({ ...row, delimiter })),
    );
  });
}

/** The lines that a row spans, each split into cells as if the quotes around its line breaks were not there. */
function linesOf({ cells }: TableRow, delimiter: string): string[][] {
  const texts = cells.map(({ text }) => (text.includes("\n") ? text : text.replaceAll(delimiter, " ")));
  const lines = texts.join(delimiter).split("\n");
  return lines.map((line) => line.split(delimiter));
}

/** A stray quote joins several rows. Unlike those of a long note, its lines then each look like a row. */
function swallowsRows(row: TableRow, header: Header, columns: Columns, kinds: Kinds): boolean {
  const { kind, values, group } = columns;
  const lastUsed = Math.max(group?.index ?? 0, ...values.map(({ index }) => index));
  const looksLikeRow = (cells: string[]): boolean =>
    kind
      ? cells.length > lastUsed && kinds.find(cells[kind.index] ?? "") !== undefined
      : cells.length >= Math.max(2, header.cells.length);
  return (
    lineBreaksIn(row.cells.map(({ text }) => text)) > 0 &&
    linesOf(row, header.delimiter).filter(looksLikeRow).length > 1
  );
}

function problemWith(row: TableRow, header: Header, columns: Columns, kinds: Kinds): string | undefined {
  if (row.cells.slice(header.cells.length).some(isFilled)) {
    return "there are more cells than the header has. Put quotes around a value that holds the separator";
  }
  if (swallowsRows(row, header, columns, kinds)) {
    return "a quote that opens here takes in the rows below it. Close it, or remove it";
  }
  return undefined;
}

export function textTable(text: string, label: string, options: TableOptions): FileTable {
  // A sheet that was formatted to its end is saved with a million rows of separators alone.
  const lines = text.split("\n").map((line) => (/[^,;\s]/.test(line) ? line : ""));
  const filledLines = lines.flatMap((line, index) => (line === "" ? [] : index + 1));
  refuseTooManyRows(label, filledLines.length);

  const candidates = possibleHeaders(lines, filledLines);
  const header = findHeader(candidates, options);
  if (isPlainList(header, options)) {
    return plainListTable(
      label,
      filledLines.map((line) => plainListRow(line, lines[line - 1] ?? "")),
      options,
    );
  }
  if (!header) throw noHeaderError(label, candidates, options);

  const columns = columnsOf(header, label, options);
  const body = lines.slice(header.line, filledLines.at(-1)).join("\n");
  const { rows, brokenLine } = parseRows(body, header.line + 1, header.delimiter);
  if (brokenLine !== undefined) {
    const line = filledLines.find((filled) => filled >= brokenLine);
    throw new CannotRunError(
      `${label}, line ${line}: a quote is opened and never closed. Close it, or remove it.`,
    );
  }
  return {
    label,
    columns,
    titleLines: filledLines.indexOf(header.line),
    rows: rows.map((row) => ({ ...row, problem: problemWith(row, header, columns, options.kinds) })),
  };
}
