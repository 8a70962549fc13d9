// Reads a watchlist file: a workbook, a CSV file or a plain list.

import { decodeText } from "@threat-intel/node-io/encoding";
import { labelOf, MEBIBYTE, readBytes } from "@threat-intel/node-io/files";
import { counted } from "@threat-intel/text/counts";
import { CannotRunError } from "../../errors.ts";
import { quoted } from "../text.ts";
import { textTable } from "./csv.ts";
import { isZip, refuseOtherFormats, SAVE_AS_XLSX } from "./file-types.ts";
import { checkGuessedEncoding } from "./guessed-encoding.ts";
import { type FileEntry, readRows } from "./rows.ts";
import { type FileTable, isFilled, type TableOptions } from "./table.ts";

const MAX_WORKBOOK_BYTES = 16 * MEBIBYTE;
const MAX_TEXT_BYTES = 5 * MEBIBYTE;
const SPLIT_IT = "Split it by group.";

export interface WatchlistFile {
  /** The file, and the sheet if there are several, as messages name them. */
  label: string;
  rows: FileEntry[];
  /** The kinds that the file has a place for. It says nothing about the others, so they are never pruned. */
  kinds: string[];
  warnings: string[];
}

async function readTable(bytes: Buffer, label: string, options: TableOptions): Promise<FileTable> {
  const { encoding: named } = options;
  if (isZip(bytes)) {
    if (named) throw new CannotRunError(`${label} is a workbook. Leave out --encoding.`);
    const { workbookTable } = await import("./workbook.ts");
    return workbookTable(bytes, label, options);
  }
  refuseOtherFormats(bytes, label);
  if (bytes.length > MAX_TEXT_BYTES) {
    throw new CannotRunError(
      `${label} is over the limit of ${MAX_TEXT_BYTES / MEBIBYTE} MiB for text. ${SPLIT_IT}`,
    );
  }
  if (options.sheet !== undefined) throw new CannotRunError(`${label} is not a workbook. Leave out --sheet.`);
  const { text, encoding } = await decodeText(bytes, { label, remedy: SAVE_AS_XLSX, encoding: named });
  const isCertain = named !== undefined || /^(ascii|utf)/i.test(encoding);
  return { ...textTable(text, label, options), guessedEncoding: isCertain ? undefined : encoding };
}

/** Without a kind column, the header is less certain, so the user hears of all that was skipped. */
function warningsAbout({ columns, titleLines, rows }: FileTable): string[] {
  if (columns.kind) return [];
  const warnings: string[] = [];
  const ignored = columns.ignored.filter(({ index }) => rows.some(({ cells }) => isFilled(cells[index])));
  const headings = ignored.map(({ heading }) => quoted(heading)).join(", ");
  if (headings) warnings.push(`These columns are not named after a kind, and are ignored: ${headings}.`);
  if (titleLines > 0) warnings.push(`The text above the header is ignored (${counted(titleLines, "line")}).`);
  return warnings;
}

export async function readWatchlistFile(path: string, options: TableOptions): Promise<WatchlistFile> {
  const bytes = await readBytes(path, { maxBytes: MAX_WORKBOOK_BYTES, sizeRemedy: SPLIT_IT });
  const table = await readTable(bytes, labelOf(path), options);
  const { kind: kindColumn, values } = table.columns;
  const rows = readRows(table, options);
  const warnings = warningsAbout(table);
  if (table.guessedEncoding) warnings.push(checkGuessedEncoding(table.label, table.guessedEncoding, rows));
  return {
    label: table.label,
    rows,
    kinds: options.kinds.names.filter((name) => kindColumn || values.some(({ kind }) => kind === name)),
    warnings,
  };
}
