// The XML parts inside an .xlsx file. The library that reads cells has no limits, and takes some cells for empty
// that are not. With --prune an empty cell deletes an entry, so the parts are checked and corrected here first.

import { buffer } from "node:stream/consumers";
import { MEBIBYTE } from "@threat-intel/node-io/files";
import { formatCount } from "@threat-intel/text/counts";
import yauzl from "yauzl";
import { CannotRunError } from "../../errors.ts";
import { NO_STORED_VALUE } from "./cells.ts";

const MAX_UNPACKED_BYTES = 64 * MEBIBYTE;
const MAX_PARTS = 10_000;
/** The library fills each sheet up to its last row and column, however empty it is. */
const MAX_CELLS = 10_000_000;
const COPY_THE_TABLE = "Copy the table into a new workbook.";

/** The text of each XML part, by its path. Any other part is there, but empty. */
export type Parts = Map<string, string>;

/** The unzipper stops at an entry that is larger than it claims to be. */
export async function unpack(bytes: Buffer, label: string): Promise<Parts> {
  const parts: Parts = new Map();
  let size = 0;
  const zip = await yauzl.fromBufferPromise(bytes);
  if (zip.entryCount > MAX_PARTS) throw new CannotRunError(`${label} has too many parts. ${COPY_THE_TABLE}`);
  for await (const entry of zip.eachEntry()) {
    const isXml = /^xl\/.*\.(xml|rels)$/.test(entry.fileName);
    size += isXml ? entry.uncompressedSize : 0;
    if (size > MAX_UNPACKED_BYTES) {
      const limit = `${MAX_UNPACKED_BYTES / MEBIBYTE} MiB`;
      throw new CannotRunError(`${label} is over the limit of ${limit} when unpacked. ${COPY_THE_TABLE}`);
    }
    parts.set(entry.fileName, isXml ? String(await buffer(await zip.openReadStreamPromise(entry))) : "");
  }
  return parts;
}

/** The start tag of each element of this name, in any namespace. */
function* tagsNamed(xml: string, name: string): Generator<string> {
  for (const [tag] of xml.matchAll(new RegExp(`<(?:\\w+:)?${name}\\s[^<>]*>`, "g"))) yield tag;
}

const attribute = (tag: string, name: string): string =>
  new RegExp(`[\\s:]${name}=(?:"([^"]*)"|'([^']*)')`).exec(tag)?.slice(1).join("") ?? "";

/** The place of a cell such as B7, from 1. */
function placeOf(reference: string): { row: number; column: number } {
  const [, letters = "", digits = "0"] = /^([A-Z]*)(\d+)$/.exec(reference) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(digits), column };
}

/** The reverse of `placeOf`, for a column. */
const lettersOf = (column: number): string =>
  column > 0 ? lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26)) : "";

/** A row's or a cell's start tag, with its end tag if nothing lies between them; or a row's end tag. */
const ROW_OR_CELL = /<((?:\w+:)?)(row|c)(?=[\s/>])([^<>]*)>(\s*<\/\1\2>)?|<\/(?:\w+:)?row>/g;
const REFERENCE = /\sr=["'](\w+)["']/;

/**
 * A sheet with only its filled cells, each with its place, and the area that they span. The library needs every
 * place, which a file may leave out, and takes minutes over a column that is formatted to the bottom.
 */
function filledCells(xml: string): { xml: string; area: number } {
  const kept: string[] = [];
  let [position, row, column, lastRow, lastColumn] = [0, 0, 0, 0, 0];
  for (const { 0: tag, 1: prefix, 2: name, 3: attributes = "", 4: endTag, index } of xml.matchAll(
    ROW_OR_CELL,
  )) {
    if (index > position) kept.push(xml.slice(position, index));
    position = index + tag.length;
    const reference = REFERENCE.exec(attributes)?.[1];
    if (name === "row") [row, column] = [Number(reference ?? row + 1), 0];
    if (name !== "c") continue;
    ({ row, column } = reference ? placeOf(reference) : { row, column: column + 1 });
    if (endTag || attributes.endsWith("/")) continue;
    if (row !== lastRow) kept.push(`${lastRow > 0 ? "</row>" : ""}<row r="${row}">`);
    kept.push(`<${prefix}c r="${lettersOf(column)}${row}"${attributes.replace(REFERENCE, "")}>`);
    [lastRow, lastColumn] = [row, Math.max(lastColumn, column)];
  }
  const rest = xml.slice(position).replace(/<\/(?:\w+:)?sheetData>/, lastRow > 0 ? "</row>$&" : "$&");
  return { xml: kept.join("") + rest, area: lastRow * (lastColumn + 1) };
}

const ERROR_TYPE = /(<(?:\w+:)?c\s[^<>]*\bt=["'])e(?=["'])/g;
/** A program that cannot calculate stores no result, an empty one, or 0. */
const FORMULA_WITHOUT_RESULT =
  /(<((?:\w+:)?)c\s[^<>]*>)\s*<\2f\b[^<>]*(?:\/>|>[^<]*<\/\2f>)\s*(<\2v\s*\/>|<\2v>0?<\/\2v>)?\s*<\/\2c>/g;

/** An error such as #REF!, and a formula with no result, become text. The row that holds one is then refused. */
function withVisibleErrors(xml: string): string {
  return xml
    .replace(ERROR_TYPE, "$1str")
    .replace(FORMULA_WITHOUT_RESULT, (cell, tag: string, _, stored = "0") => {
      const isEmptyText = attribute(tag, "t") === "str" && !stored.includes("0");
      return isEmptyText ? cell : `<c r="${attribute(tag, "r")}" t="str"><v>${NO_STORED_VALUE}</v></c>`;
    });
}

/** The parts as the library should read them. */
export function corrected(parts: Parts, label: string): Parts {
  const result = new Map(parts);
  let cells = 0;
  for (const [path, xml] of parts) {
    if (!xml.includes("sheetData")) continue;
    const filled = filledCells(xml);
    cells += filled.area;
    result.set(path, withVisibleErrors(filled.xml));
  }
  if (cells <= MAX_CELLS) return result;
  throw new CannotRunError(`${label} spans more than ${formatCount(MAX_CELLS)} cells. ${COPY_THE_TABLE}`);
}

export interface MergedRows {
  column: number;
  firstRow: number;
  lastRow: number;
}

/** For each sheet, in order, the cells that are merged down a column. Only the first of them holds the value. */
export function mergedRowsBySheet(parts: Parts): MergedRows[][] {
  const links = [...tagsNamed(parts.get("xl/_rels/workbook.xml.rels") ?? "", "Relationship")];
  const targetById = new Map(links.map((link) => [attribute(link, "Id"), attribute(link, "Target")]));
  return [...tagsNamed(parts.get("xl/workbook.xml") ?? "", "sheet")].map((sheet) => {
    const target = targetById.get(attribute(sheet, "id")) ?? "";
    const xml = parts.get(target.startsWith("/") ? target.slice(1) : `xl/${target}`) ?? "";
    return [...tagsNamed(xml, "mergeCell")].map((merge) => {
      const [first = "", last = ""] = attribute(merge, "ref").split(":");
      return { column: placeOf(first).column, firstRow: placeOf(first).row, lastRow: placeOf(last).row };
    });
  });
}
