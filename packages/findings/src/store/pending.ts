// Holds the records that will cause an event, and turns them into events and findings.
import type { Description } from "../describe/describe.ts";
import type { EventType } from "../finding.ts";
import type { RecordHashes } from "../records/hashes.ts";
import type { Database } from "./database.ts";
import { lastEvent } from "./events.ts";
import { hasExported } from "./exported.ts";
import type { WalkId } from "./lists.ts";
import { saveMentions } from "./mentions.ts";

export interface PendingRecord extends RecordHashes {
  /** The finding that it reopens or resolves, if that is known already. */
  finding: number | null;
  /** The record says that the exposure is closed. */
  isClosed: boolean;
  wasExported: boolean;
  description: Description;
}

type EventCounts = Record<EventType, number>;

export interface Recorded {
  events: Partial<EventCounts>;
  /** The events whose record format version 1 had not written. */
  written: number;
}

/** For a finding or an event. Random, so that a store restored from a backup does not use an id twice. */
export const NEW_ID = "lower(hex(randomblob(16)))";

/** Each call into the driver costs as much as several values do. */
const ROWS_AT_ONCE = 25;
const ROW = `(NULL, ?, ?, ${NEW_ID}, unhex(?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`;
const INSERTS = Array.from(
  { length: ROWS_AT_ONCE },
  (_, more) => `INSERT OR FAIL INTO pending VALUES ${ROW}${`, ${ROW}`.repeat(more)}`,
);

export function addPending(store: Database, list: number, time: string, records: PendingRecord[]): void {
  for (let start = 0; start < records.length; start += ROWS_AT_ONCE) {
    const some = records.slice(start, start + ROWS_AT_ONCE);
    const values = [];
    for (const { finding, isClosed, digest, contentId, wasExported, description } of some) {
      const { severity, title, recordJson, groups, tags, amount, names } = description;
      values.push(list, finding, digest, contentId, time, Number(wasExported), severity, title, recordJson);
      values.push(Number(isClosed), groups, tags, amount, names);
    }
    store.run(String(INSERTS[some.length - 1]), values);
  }
}

const STATUS = "CASE WHEN is_closed THEN 'resolved' ELSE 'open' END";

// What was closed and still is causes no event, whatever else has changed in it.
const STILL_CLOSED = `
  UPDATE tracked SET digest = pending.digest, is_estimated = 0, last_seen = time, last_walk = :walk
  FROM pending WHERE pending.list = :list AND tracked.number = finding AND is_closed AND status = 'resolved'`;
const DROP_STILL_CLOSED = `
  DELETE FROM pending WHERE list = :list AND is_closed
  AND (SELECT status FROM tracked WHERE tracked.number = finding) = 'resolved'`;

const ADD_EVENTS = `
  INSERT INTO event_log (sequence, id, run, time, type, finding, dataset, severity, was_exported, content_id,
                         title, record, groups, tags, amount, mark)
  SELECT :offset + pending.number, ${NEW_ID}, :run, time,
         CASE WHEN is_closed THEN 'resolved' WHEN status = 'open' THEN 'changed'
              WHEN status = 'resolved' THEN 'reopened' ELSE 'new' END,
         coalesce(finding, :offset + pending.number), :dataset, severity, was_exported,
         content_id, title, record, groups, tags, amount, tracked.mark
  FROM pending INDEXED BY pending_by_list LEFT JOIN tracked ON tracked.number = pending.finding
  WHERE pending.list = :list ORDER BY pending.number`;

// While each finding still points at its event before.
const COMPARE_WITH_PREVIOUS = `
  UPDATE event_log SET (previous_severity, gained_tag) = (
    SELECT previous.severity,
           EXISTS (SELECT value FROM json_each(event_log.tags) EXCEPT SELECT value FROM json_each(previous.tags))
    FROM tracked JOIN event_log AS previous ON previous.sequence = tracked.event WHERE number = event_log.finding)
  WHERE sequence IN (SELECT :offset + number FROM pending WHERE list = :list AND finding IS NOT NULL)`;

// OR FAIL, and no function call, spare SQLite a copy of each page of the index, to undo this one statement with.
const ADD_FINDINGS = `
  INSERT OR FAIL INTO tracked (number, id, list, digest, status, event, first_seen, last_seen, last_walk)
  SELECT :offset + number, id_if_new, list, digest, ${STATUS}, :offset + number, time, time, :walk
  FROM pending INDEXED BY pending_by_list WHERE list = :list AND finding IS NULL ORDER BY number`;

const UPDATE_FINDINGS = `
  UPDATE tracked SET digest = pending.digest, is_estimated = 0, status = ${STATUS},
                     event = :offset + pending.number, last_seen = time, last_walk = :walk
  FROM pending WHERE pending.list = :list AND tracked.number = finding`;

const MENTIONS = `
  SELECT iif(finding IS NULL, :offset + number, finding) AS finding, names
  FROM pending INDEXED BY pending_by_list WHERE list = :list ORDER BY number`;

// From here on, an event says that the record is written.
const FORGET_EXPORTED = `
  DELETE FROM exported WHERE dataset = :dataset
  AND content_id IN (SELECT unhex(content_id) FROM pending WHERE list = :list)`;

const COUNT_EVENTS = `
  SELECT type, count(*) AS count, total(NOT was_exported) AS written
  FROM event_log WHERE sequence > :before GROUP BY type`;

/** Records an event for each pending record of a list. One that was matched to no finding is new. */
export function recordPending(
  store: Database,
  id: WalkId,
  run: number,
  { dataset, isLeak }: { dataset: string; isLeak: boolean },
): Recorded {
  if (store.run(STILL_CLOSED, { ...id }) > 0) store.run(DROP_STILL_CLOSED, { list: id.list });
  const first = store.number("SELECT min(number) FROM pending WHERE list = :list", { list: id.list });
  if (first === 0) return { events: {}, written: 0 };
  const before = lastEvent(store);
  const parameters = { ...id, run, dataset, offset: before + 1 - first };
  for (const sql of [ADD_EVENTS, COMPARE_WITH_PREVIOUS, UPDATE_FINDINGS, ADD_FINDINGS])
    store.run(sql, parameters);
  saveMentions(store, isLeak, MENTIONS, parameters);
  if (hasExported(store, dataset)) store.run(FORGET_EXPORTED, parameters);
  store.run("DELETE FROM pending WHERE list = :list", parameters);

  const rows = store.all<{ type: EventType; count: number; written: number }>(COUNT_EVENTS, { before });
  return {
    events: Object.fromEntries(rows.map(({ type, count }) => [type, count])),
    written: rows.reduce((sum, { written }) => sum + written, 0),
  };
}
