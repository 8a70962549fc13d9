// Prints a list of records in the format that the user chose. It masks nothing: redact the records first.
import { isObject, ownValue } from "@threat-intel/model";
import { printable, printableJson } from "@threat-intel/node-io/terminal";
import { csvCell, csvLines } from "@threat-intel/text/csv";
import { columnWidths, layOutTable } from "./table.ts";
import type { Terminal } from "./terminal.ts";

export type RecordFormat = "table" | "json" | "ndjson" | "csv";
type Records = Iterable<unknown> | AsyncIterable<unknown>;

export interface PrintOptions {
  format: RecordFormat;
  /** The fields of a table or a CSV file. By default all of them, for which every record is held in memory. */
  columns?: string[];
}

const BATCH_SIZE = 500;
const MAX_TABLE_CELL = 80;

/** If the records fail part of the way, those that came are still yielded. */
async function* inBatches(records: Records, size: number): AsyncGenerator<unknown[]> {
  let batch: unknown[] = [];
  try {
    for await (const record of records) {
      batch.push(record);
      if (batch.length < size) continue;
      yield batch;
      batch = [];
    }
  } catch (error) {
    if (batch.length > 0) yield batch;
    throw error;
  }
  if (batch.length > 0) yield batch;
}

/** Anything but an object is shown in one column. */
const fieldsOf = (record: unknown): Record<string, unknown> =>
  isObject(record) ? record : { value: record };

function tableCell(value: unknown): string {
  const text = typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "");
  return printable(text.length > MAX_TABLE_CELL ? `${text.slice(0, MAX_TABLE_CELL - 1)}…` : text);
}

async function* ndjsonText(records: Records): AsyncGenerator<string> {
  for await (const batch of inBatches(records, BATCH_SIZE)) {
    yield printableJson(batch.map((record) => `${JSON.stringify(record)}\n`).join(""));
  }
}

async function* jsonText(records: Records): AsyncGenerator<string> {
  let separator = "[";
  for await (const batch of inBatches(records, BATCH_SIZE)) {
    const items = JSON.stringify(batch, null, 2).slice("[".length, -"\n]".length);
    yield separator + printableJson(items);
    separator = ",";
  }
  yield separator === "[" ? "[]\n" : "\n]\n";
}

/** Batches of rows. The first batch starts with the names of the columns. */
async function* rowBatches(records: Records, columns: string[] | undefined): AsyncGenerator<unknown[][]> {
  let isFirst = true;
  for await (const batch of inBatches(records, columns ? BATCH_SIZE : Number.POSITIVE_INFINITY)) {
    const objects = batch.map(fieldsOf);
    const names = columns ?? [...new Set(objects.flatMap(Object.keys))];
    const rows = objects.map((fields) => names.map((name) => ownValue(fields, name)));
    yield isFirst ? [names, ...rows] : rows;
    isFirst = false;
  }
  if (isFirst && columns) yield [columns];
}

async function* tableText(batches: AsyncIterable<unknown[][]>): AsyncGenerator<string> {
  let widths: number[] | undefined;
  for await (const batch of batches) {
    const rows = batch.map((row) => row.map(tableCell));
    if (!widths) rows[0] = (rows[0] ?? []).map((name) => name.toUpperCase());
    widths ??= columnWidths(rows);
    yield layOutTable(rows, widths);
  }
}

async function* csvText(batches: AsyncIterable<unknown[][]>, terminal: Terminal): AsyncGenerator<string> {
  const cell = terminal.isInteractive ? (value: unknown) => printable(csvCell(value)) : csvCell;
  for await (const batch of batches) yield csvLines(batch.map((row) => row.map(cell)));
}

/** It stops taking records once the output is closed, so `| head` ends a long list early. */
export async function printRecords(
  terminal: Terminal,
  records: Records,
  options: PrintOptions,
): Promise<void> {
  const texts = {
    ndjson: () => ndjsonText(records),
    json: () => jsonText(records),
    table: () => tableText(rowBatches(records, options.columns)),
    csv: () => csvText(rowBatches(records, options.columns), terminal),
  };
  for await (const text of texts[options.format]()) {
    await terminal.write(text);
    if (terminal.isClosed) return;
  }
}

/** A line for each field, with its whole value: one record is easier to read down than across. */
function fieldTable(resource: unknown): string {
  const rows = Object.entries(resource ?? {}).map(([name, value]) => [
    name,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
  return layOutTable([["FIELD", "VALUE"], ...rows.map((row) => row.map(printable))]);
}

/** Prints the result of a method that returns one thing and not a list. */
export function printResource(terminal: Terminal, resource: unknown, format: RecordFormat): Promise<void> {
  if (format === "json") return terminal.write(`${printableJson(JSON.stringify(resource, null, 2))}\n`);
  if (format === "table") return terminal.write(fieldTable(resource));
  return printRecords(terminal, [resource], { format });
}
