// Finds the table in a workbook: its sheet, its header and its rows.

import { fold } from "@threat-intel/text/fold";
import { CannotRunError } from "../../errors.ts";
import { quoted } from "../text.ts";
import { columnsOf } from "./columns.ts";
import { findHeader, noHeaderError } from "./header.ts";
import { headingsOf } from "./headings.ts";
import { isPlainList, plainListTable } from "./plain-list.ts";
import {
  type FileTable,
  MAX_ROWS_ABOVE_HEADER,
  refuseTooManyRows,
  type TableOptions,
  type TableRow,
} from "./table.ts";
import { readSheets, type Sheet } from "./xlsx.ts";

const topOf = ({ rows }: Sheet): TableRow[] => rows.slice(0, MAX_ROWS_ABOVE_HEADER + 1);
const namesOf = (sheets: Sheet[]): string => sheets.map(({ name }) => quoted(name)).join(", ");

/** The most usable sheet is read. If none can be synced, the error is about the one that comes closest. */
const USABILITY = { empty: 0, noHeader: 1, noGroup: 2, noRows: 3, usable: 4 };

function usability(sheet: Sheet, options: TableOptions): number {
  if (sheet.rows.length === 0) return USABILITY.empty;
  const header = findHeader(topOf(sheet), options);
  if (!header) return options.kind ? USABILITY.usable : USABILITY.noHeader;
  if (!options.group && headingsOf(header, options.kinds).group.length === 0) return USABILITY.noGroup;
  return header === sheet.rows.at(-1) ? USABILITY.noRows : USABILITY.usable;
}

function chooseSheet(sheets: Sheet[], label: string, options: TableOptions): Sheet {
  const wanted = options.sheet;
  if (wanted !== undefined) {
    const named =
      sheets.find(({ name }) => name === wanted) ?? sheets.find(({ name }) => fold(name) === fold(wanted));
    if (named) return named;
    throw new CannotRunError(`${label} has no sheet ${quoted(wanted)}. Its sheets are ${namesOf(sheets)}.`);
  }
  const scores = sheets.map((sheet) => usability(sheet, options));
  const topScore = Math.max(...scores);
  const [best = { name: "", rows: [] }, ...rivals] = sheets.filter((_, index) => scores[index] === topScore);
  if (rivals.length === 0 || topScore <= USABILITY.noHeader) return best;
  throw new CannotRunError(
    `${label} has a table on several sheets: ${namesOf([best, ...rivals])}. Choose one with --sheet NAME.`,
  );
}

export async function workbookTable(bytes: Buffer, file: string, options: TableOptions): Promise<FileTable> {
  const sheets = await readSheets(bytes, file);
  const sheet = chooseSheet(sheets, file, options);
  const label = sheets.length > 1 ? `${file}, sheet ${quoted(sheet.name)}` : file;
  refuseTooManyRows(label, sheet.rows.length);

  const header = findHeader(topOf(sheet), options);
  if (isPlainList(header, options)) return plainListTable(label, sheet.rows, options);
  if (!header) throw noHeaderError(label, topOf(sheet), options);
  const titleLines = sheet.rows.indexOf(header);
  return {
    label,
    columns: columnsOf(header, label, options),
    titleLines,
    rows: sheet.rows.slice(titleLines + 1),
  };
}
