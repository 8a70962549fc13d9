// Takes a person out of one line of an output.
import { isObject, type JsonObject } from "@threat-intel/model";
import { csvCell, csvLines, unguardCell } from "@threat-intel/text/csv";
import { parse } from "csv-parse/sync";
import type { EventType } from "../finding.ts";
import { FORMATS } from "../formats/formats.ts";
import { type OutputFormat, outputName } from "../formats/names.ts";
import { ADDED_FIELDS } from "../formats/raw.ts";
import type { Position } from "../outputs/event-lines.ts";
import type { DatasetContext } from "../reading/context.ts";
import type { Erase } from "../records/forgotten.ts";
import type { Database } from "../store/database.ts";
import { eventsAfter } from "../store/events.ts";
import { storedPosition } from "../store/positions.ts";
import type { Person } from "./person.ts";

/** Gives the very same line if they are not in it, and nothing if it is to go. */
export type EraseLine = (line: string) => string | undefined;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return text;
  }
}

/** What cannot be read as a record can only go whole. */
export const textEraser =
  ({ forgotten }: Person): EraseLine =>
  (line) =>
    forgotten.isNamedIn(line.replaceAll(/\\[nrt]/g, " ")) ? undefined : line;

function withoutThem(fields: JsonObject, erase: Erase): JsonObject | undefined {
  const record = Object.fromEntries(Object.entries(fields).filter(([name]) => !ADDED_FIELDS.includes(name)));
  const left = erase(record);
  if (left === record) return fields;
  return left && { ...Object.fromEntries(ADDED_FIELDS.map((name) => [name, fields[name]])), ...left };
}

export function rawEraser(context: DatasetContext, person: Person): EraseLine {
  const erase = person.eraserOf(context);
  return (line) => {
    const fields = parsed(line);
    if (!isObject(fields)) return textEraser(person)(line);
    const left = withoutThem(fields, erase);
    return left === fields ? line : left && JSON.stringify(left);
  };
}

const cellsIn = (row: string): string[] =>
  parse(row.replace(/\r$/, ""), { bom: true, relax_quotes: true })[0] ?? [];

export function csvEraser(context: DatasetContext, person: Person, header: string): EraseLine {
  const erase = person.eraserOf(context);
  const columns = cellsIn(header).map(unguardCell);
  const valueIn = (cell = ""): unknown => (/^[[{]/.test(cell) ? parsed(cell) : unguardCell(cell));
  return (row) => {
    if (row === header && !person.forgotten.isNamedIn(row)) return row;
    const cells = cellsIn(row);
    const fields = Object.fromEntries(columns.map((name, index) => [name, valueIn(cells[index])]));
    const left = withoutThem(fields, erase);
    if (left === fields) return row;
    const cellOf = (name: string, index: number): string =>
      left?.[name] === fields[name] ? (cells[index] ?? "") : csvCell(left?.[name]);
    return left && csvLines([columns.map(cellOf)]).replace(/\n$/, "");
  };
}

/** Ids have no index in the store, and a scan for each line would take minutes. */
function sequenceOfEvent(store: Database, id: string): number {
  store.execute(`
    CREATE TEMP TABLE IF NOT EXISTS event_ids AS SELECT id, sequence FROM event_log;
    CREATE INDEX IF NOT EXISTS temp.event_ids_by_id ON event_ids (id);`);
  return store.number("SELECT sequence FROM event_ids WHERE id = :id", { id });
}

interface SiemLine {
  event?: { id: string; action: EventType; original?: string };
  metadata?: { uid: string; event_code: EventType };
  raw_data?: string;
}

/** Gives the line of an event, or nothing if the event is gone. */
type RenderAgain = (id: string, type: EventType | undefined) => string | undefined;

/** The store must be rid of the person first. */
export function rendererFrom(store: Database, context: DatasetContext, format: OutputFormat): RenderAgain {
  const render = FORMATS[format](context);
  const { maxLineBytes } = storedPosition<Position>(store, outputName(context.dataset, format)) ?? {};
  return (id, type) => {
    const sequence = sequenceOfEvent(store, id);
    const [event] = sequence > 0 ? eventsAfter(store, context.dataset, sequence - 1, 1) : [];
    return event && render({ ...event, type: type ?? event.type }, maxLineBytes);
  };
}

export function siemEraser(context: DatasetContext, person: Person, renderAgain?: RenderAgain): EraseLine {
  const erase = person.eraserOf(context);
  return (line) => {
    const fields = parsed(line);
    if (!isObject(fields)) return textEraser(person)(line);
    const { event, metadata, raw_data } = fields as SiemLine;
    // A line that was cut to a limit has no record.
    const record = parsed(event?.original ?? raw_data ?? "");
    if (isObject(record) ? erase(record) === record : !person.isAnywhereIn(fields)) return line;
    return renderAgain?.(String(event?.id ?? metadata?.uid), event?.action ?? metadata?.event_code);
  };
}
