// CSV that a spreadsheet opens without running any of it.
import { stringify } from "csv-stringify/sync";

/** What a spreadsheet would run. Apostrophes count too, so that the guard can be taken off without doubt. */
const FORMULA = /^[\s']*[=+\-@＝＋－＠]|^[\t\r]/;

export const guardCell = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

export const unguardCell = (text: string): string =>
  text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;

/** Any JSON value as a cell. What is not text is given as JSON. */
export function csvCell(value: unknown): string {
  if (typeof value === "string") return guardCell(value);
  return value === undefined || value === null ? "" : JSON.stringify(value);
}

/** Cells with a semicolon or a tab are quoted too: some spreadsheets split there, and would start a cell. */
export const csvLines = (rows: string[][]): string => stringify(rows, { quoted_match: /[;\t\r]/ });
