// Brings a dataset's stored records into line with new rules, and records no event.
//
// More can be redacted at once. What was wrongly redacted is gone from the store, so each finding is also
// refreshed from the server's copy, the next time that a walk sees it.

import type { JsonObject } from "@threat-intel/model";
import type { Description } from "../describe/describe.ts";
import type { Database } from "./database.ts";
import { saveLabels } from "./labels.ts";
import { USUAL_WAIT } from "./open.ts";
import { savePosition, storedPosition } from "./positions.ts";

export interface Rework {
  /** The record, redacted and described again. */
  describe(record: JsonObject, scope: string): Description;
  /** A stand-in for the finding's digest, if the new rules would give the record another. */
  estimate(record: JsonObject): string | undefined;
}

interface Row {
  number: number;
  recordJson: string;
  scope: string;
  /** The finding, if this is its latest event. */
  finding: number | null;
}

const EVENTS = `
  SELECT sequence AS number, record AS recordJson, scope, iif(tracked.event = sequence, finding, NULL) AS finding
  FROM event_log CROSS JOIN tracked ON tracked.number = finding CROSS JOIN lists ON lists.number = list
  WHERE event_log.dataset = :dataset AND sequence > :after ORDER BY sequence LIMIT 1000`;

const HAS_OLD_TEXT = "old text";
const refreshOf = (list: number): string => `refresh of list ${list}`;

export function rewriteEvent(
  store: Database,
  sequence: number,
  { severity, title, recordJson }: Description,
): void {
  const changed = store.run(
    `UPDATE event_log SET severity = :severity, title = :title, record = :recordJson
     WHERE sequence = :sequence AND (severity, title, record) != (:severity, :title, :recordJson)`,
    { sequence, severity, title, recordJson },
  );
  if (changed > 0) savePosition(store, HAS_OLD_TEXT, true);
}

function reworkRow(store: Database, row: Row, rework: Rework): void {
  const description = rework.describe(JSON.parse(row.recordJson), row.scope);
  rewriteEvent(store, row.number, description);
  if (row.finding === null) return;
  saveLabels(store, row.finding, description);
  const estimate = rework.estimate(JSON.parse(description.recordJson));
  if (estimate) {
    const values = [estimate, row.finding];
    store.run("UPDATE tracked SET digest = unhex(?), is_estimated = 1 WHERE number = ?", values);
  }
}

export function reworkDataset(store: Database, dataset: string, rework: Rework): void {
  for (const rows of store.batches<Row>(EVENTS, { dataset })) {
    for (const row of rows) reworkRow(store, row, rework);
  }
  refreshLists(store, dataset);
}

/** Has the next run read the lists in full, and take each stored record from the server again. By default, all lists. */
export function refreshLists(store: Database, dataset: string | null = null): void {
  const lists = store.all<{ number: number; walks: number }>(
    "SELECT number, walks FROM lists WHERE coalesce(:dataset, dataset) = dataset",
    { dataset },
  );
  for (const { number, walks } of lists) savePosition(store, refreshOf(number), walks);
}

/** The list's last walk under earlier rules. A finding that no later walk has seen is due for a refresh. */
export const lastOutdatedWalk = (store: Database, list: number): number =>
  storedPosition<number>(store, refreshOf(list)) ?? 0;

export function refreshFinding(store: Database, finding: number, description: Description): void {
  rewriteEvent(
    store,
    store.number("SELECT event FROM tracked WHERE number = :finding", { finding }),
    description,
  );
  saveLabels(store, finding, description);
}

/**
 * Rewritten text stays in the store's file until the write-ahead log is copied over it, which a reader can prevent.
 * Says whether none is left. Call it outside a transaction.
 */
export function purgeOldText(store: Database, { hasSome = false } = {}): boolean {
  if (hasSome) savePosition(store, HAS_OLD_TEXT, true);
  if (!storedPosition(store, HAS_OLD_TEXT)) return true;
  store.execute("PRAGMA busy_timeout = 500");
  const isPurged = store.number("PRAGMA main.wal_checkpoint(TRUNCATE)") === 0;
  store.execute(USUAL_WAIT);
  if (isPurged) savePosition(store, HAS_OLD_TEXT, false);
  return isPurged;
}
