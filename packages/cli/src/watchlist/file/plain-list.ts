// A list with one value a line, whose kind and group the flags give.
import { CannotRunError } from "../../errors.ts";
import { columnsOf } from "./columns.ts";
import { findHeader } from "./header.ts";
import { type FileTable, isFilled, type TableOptions, type TableRow } from "./table.ts";

const COMMENT = /^\s*#(\s|#|$)/;
const SEVERAL_CELLS =
  'there is more than one cell. Give one value a line, and put a value with a comma in "quotes"';

/** With --kind, a file is a plain list unless it has a header of several columns. */
export const isPlainList = (header: TableRow | undefined, { kind }: TableOptions): boolean =>
  kind !== undefined && (header?.cells.filter(isFilled).length ?? 0) < 2;

/** A comma and a space, as in "Doe, Jane", is part of a value. Any other separator starts a cell. */
export function plainListRow(line: number, text: string): TableRow {
  const bare = text.replace(/(?<![,;\s])[,;\s]+$/, "").trim();
  const inQuotes = /^"((?:[^"]|"")*)"$/.exec(bare.slice(0, 10_000))?.[1];
  if (COMMENT.test(bare)) return { line, cells: [] };
  if (inQuotes !== undefined) return { line, cells: [{ text: inQuotes.replaceAll('""', '"') }] };
  return { line, cells: bare.split(/\t|[,;](?! )/).map((cell) => ({ text: cell })) };
}

/** Only the first value can be a heading. Further down, a keyword such as "domain" is a value. */
export function plainListTable(label: string, allRows: TableRow[], options: TableOptions): FileTable {
  if (!options.group)
    throw new CannotRunError(`${label} is a plain list, so name its group with --group NAME.`);
  const rows = allRows
    .map(({ line, cells }) => ({ line, cells: cells.filter(isFilled) }))
    .filter(({ cells }) => cells.length > 0)
    .map((row) => (row.cells.length > 1 ? { ...row, problem: SEVERAL_CELLS } : row));
  const header = findHeader(rows.slice(0, 1), options);
  const onlyColumn = { values: [{ index: 0, heading: "", kind: options.kind }], ignored: [] };
  const columns = header ? columnsOf(header, label, options) : onlyColumn;
  return { label, titleLines: 0, columns, rows: rows.slice(header ? 1 : 0) };
}
