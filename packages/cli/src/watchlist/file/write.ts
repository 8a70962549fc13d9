// Writes entries as a file that `sync` reads back with no change.
import { csvLines, guardCell } from "@threat-intel/text/csv";
import { tidy } from "@threat-intel/text/fold";
import { keyOf } from "../values.ts";
import { cellProblem, readValue, valueCell } from "./cells.ts";

export type FileFormat = "csv" | "xlsx";

const HEADER = ["kind", "value", "group"];

const GUARDS = {
  csv: guardCell,
  // A text cell is never run. It needs the guard only if its own apostrophe would be taken for one.
  xlsx: (text: string) => (text.startsWith("'") ? guardCell(text) : text),
};

/** The row that reads back as this entry, or undefined if none would. */
export function rowOf(kind: string, value: string, group: string, format: FileFormat): string[] | undefined {
  const [valueText, groupText] = [valueCell(kind, value, GUARDS[format]), GUARDS[format](tidy(group))];
  if (cellProblem("value", { text: valueText }) || cellProblem("group", { text: groupText }))
    return undefined;
  const readBack = readValue(kind, { text: valueText });
  const isSame = typeof readBack !== "string" && keyOf(kind, readBack.value) === keyOf(kind, value);
  return isSame ? [kind, valueText, groupText] : undefined;
}

export const csvFile = (rows: string[][]): string => csvLines([HEADER, ...rows]);

/** Empty rows that are formatted as text too, so that a BIN typed there keeps its leading zeros. */
const SPARE_ROWS = 1000;

/** In a workbook, _x0041_ stands for "A". The library does not escape text that has this form. */
const escapeCodes = (text: string): string => text.replace(/_(?=x[\dA-Fa-f]{4}_)/g, "_x005F_");

export async function xlsxFile(rows: string[][]): Promise<Buffer> {
  const { default: writeXlsxFile } = await import("write-excel-file/node");
  const textCell = (value?: string) => ({ value, type: String, format: "@" });
  const sheet = [
    HEADER.map((heading) => ({ ...textCell(heading), fontWeight: "bold" as const })),
    ...rows.map((row) => row.map(escapeCodes).map(textCell)),
    ...Array.from({ length: SPARE_ROWS }, () => HEADER.map(() => textCell())),
  ];
  const columns = [{ width: 12 }, { width: 40 }, { width: 28 }];
  return writeXlsxFile(sheet, { sheet: "Watchlist", columns, stickyRowsCount: 1 }).toBuffer();
}
