// Finds a person in the store, and takes them out of it.
import { groupBy, type JsonObject } from "@threat-intel/model";
import { describerFor } from "../describe/describe.ts";
import { describeDiskFailure } from "../errors.ts";
import type { DatasetContext } from "../reading/context.ts";
import { recordReader } from "../reading/read.ts";
import { keysKnown } from "../records/login-keys.ts";
import type { Database } from "../store/database.ts";
import { keepLastEvent } from "../store/events.ts";
import { saveLabels, storedLabelSources } from "../store/labels.ts";
import { saveMarkedLogins } from "../store/marks.ts";
import { removeMentions } from "../store/mentions.ts";
import { purgeOldText, rewriteEvent } from "../store/rework.ts";
import type { Person } from "./person.ts";

interface EventRow {
  sequence: number;
  finding: number;
  scope: string;
  record: string;
}

/** The events of one finding that have the person, each with what is left of its record. */
export interface Trace {
  context: DatasetContext;
  finding: number;
  events: { sequence: number; scope: string; left: JsonObject | undefined }[];
  /** Nothing of the finding is left. */
  isTheirs: boolean;
}

const EVENTS = `
  SELECT sequence, finding, scope, record FROM event_log
  CROSS JOIN tracked ON tracked.number = finding CROSS JOIN lists ON lists.number = list
  WHERE event_log.dataset = :dataset`;

const eventsOf = (store: Database, finding: number): EventRow[] =>
  store.all(
    `SELECT sequence, record FROM event_log WHERE sequence = :finding
     UNION ALL SELECT sequence, record FROM event_log WHERE finding = :finding AND sequence != finding ORDER BY 1`,
    { finding },
  );

export function tracesOf(store: Database, context: DatasetContext, person: Person): Trace[] {
  const erase = person.eraserOf(context);
  const found = [];
  for (const { record, ...event } of store.each<EventRow>(EVENTS, { dataset: context.dataset })) {
    if (!person.mayBeIn(record)) continue;
    const whole = JSON.parse(record);
    const left = erase(whole);
    if (left !== whole) found.push({ ...event, left });
  }
  return [...groupBy(found, ({ finding }) => finding)].map(([finding, events]) => ({
    context,
    finding,
    events,
    isTheirs: events.filter(({ left }) => !left).length === eventsOf(store, finding).length,
  }));
}

function removeFinding(store: Database, finding: number): void {
  store.run("DELETE FROM marks WHERE finding = ?", [finding]);
  removeMentions(store, finding);
  store.run("DELETE FROM tracked WHERE number = ?", [finding]);
}

/** The finding keeps its digest, so the next run sees no change in it. */
function rewriteFinding(store: Database, { context, finding, events }: Trace): void {
  const [read, describe] = [recordReader(context), describerFor(context, storedLabelSources(store))];
  const scope = events[0]?.scope ?? "";
  for (const { sequence, left } of events) {
    if (!left) continue;
    const description = describe(left, read(left), scope);
    rewriteEvent(store, sequence, description);
    store.run("UPDATE event_log SET tags = ?, groups = ? WHERE sequence = ?", [
      description.tags,
      description.groups,
      sequence,
    ]);
  }
  for (const { sequence, record } of eventsOf(store, finding).slice(-1)) {
    const latest = JSON.parse(record);
    store.run("UPDATE tracked SET event = ? WHERE number = ?", [sequence, finding]);
    saveLabels(store, finding, describe(latest, read(latest), scope));
    saveMarkedLogins(store, finding, keysKnown(read(latest)));
  }
}

/** Besides records, the text that may name them: a watchlist's entry, and a mark on someone else's finding. */
function eraseFromText(store: Database, { forgotten }: Person): void {
  for (const table of ["watchlists", "watchlist_groups"]) {
    for (const { value } of store.all<{ value: string }>(`SELECT value FROM ${table}`)) {
      if (forgotten.isNamedIn(value)) store.run(`DELETE FROM ${table} WHERE value = ?`, [value]);
    }
  }
  for (const column of ["note", "author"]) {
    const texts = store.all<{ text: string }>(
      `SELECT DISTINCT ${column} AS text FROM marks WHERE text NOT NULL`,
    );
    for (const { text } of texts.filter(({ text }) => forgotten.isNamedIn(text)))
      store.run(`UPDATE marks SET ${column} = ? WHERE ${column} = ?`, [forgotten.outOf(text), text]);
  }
}

/** Within a transaction. */
export function eraseFromStore(store: Database, person: Person, traces: Trace[]): void {
  keepLastEvent(store);
  store.run("DELETE FROM marked_logins WHERE finding IN (SELECT value FROM json_each(?))", [
    JSON.stringify(traces.map(({ finding }) => finding)),
  ]);
  for (const trace of traces) {
    for (const { sequence, left } of trace.events) {
      if (!left) store.run("DELETE FROM event_log WHERE sequence = ?", [sequence]);
    }
    if (trace.isTheirs) removeFinding(store, trace.finding);
    else rewriteFinding(store, trace);
  }
  eraseFromText(store, person);
}

/** Deleted text may linger in a page's unused space and in the write-ahead log. Says why, if it still may. */
export function wipeDeletedText(store: Database): string | undefined {
  try {
    store.execute("VACUUM");
    if (purgeOldText(store, { hasSome: true })) return undefined;
    return `Another program is reading ${store.path}, so what was removed is still in its bytes. Close it, and run this again.`;
  } catch (error) {
    return `What was removed may still be in the bytes of ${store.path}, which could not be rewritten: ${describeDiskFailure(error)} Then run this again.`;
  }
}
