// Reads the event log.
import type { FindingEvent } from "../finding.ts";
import type { Database } from "./database.ts";
import { savePosition, storedPosition } from "./positions.ts";

export interface LoggedEvent extends FindingEvent {
  /** 1 if format version 1 had written its raw line. */
  wasExported: 0 | 1;
  /** 1 if it is the latest event of a finding that is open. */
  isLatestOfOpen: 0 | 1;
}

const LAST_ERASED = "last event before an erasure";

export const lastEvent = (store: Database): number =>
  Math.max(
    store.number("SELECT max(sequence) FROM event_log"),
    storedPosition<number>(store, LAST_ERASED) ?? 0,
  );

/** Before events are deleted. An output or a channel would skip an event that took the place of one that it had. */
export const keepLastEvent = (store: Database): void => savePosition(store, LAST_ERASED, lastEvent(store));

interface RunStart {
  number: number;
  startedAt: string;
  afterEvent: number;
}

/** A run that is dated before the one ahead of it, or after both now and the latest run, had a wrong clock. */
function lastRunBefore(store: Database, day: string): RunStart | undefined {
  const runs = store.all<RunStart>(
    "SELECT number, started_at AS startedAt, after_event AS afterEvent FROM runs ORDER BY number",
  );
  const latest = [new Date().toISOString(), runs.at(-1)?.startedAt ?? ""].sort()[1] ?? "";
  let before: RunStart | undefined;
  for (const run of runs) {
    if (run.startedAt > latest || run.startedAt < (before?.startedAt ?? "")) continue;
    if (run.startedAt >= day) break;
    before = run;
  }
  return before;
}

/** The last event before a day, which is given as YYYY-MM-DD. A run whose clock was wrong counts as late as it may have been. */
export function lastEventBefore(store: Database, day: string): number {
  const { number: run = 0, afterEvent = 0 } = lastRunBefore(store, day) ?? {};
  const first = store.number(
    `SELECT sequence FROM event_log WHERE sequence > :afterEvent AND (time >= :day OR run > :run)
     ORDER BY sequence LIMIT 1`,
    { afterEvent, run, day },
  );
  return first === 0 ? lastEvent(store) : first - 1;
}

type EventRow = Omit<LoggedEvent, "groups" | "tags" | "isReassessment"> & {
  groups: string;
  tags: string;
  isReassessment: 0 | 1;
};

/** A dataset's next events, in order. */
export const eventsAfter = (store: Database, dataset: string, after: number, limit: number): LoggedEvent[] =>
  store
    .all<EventRow>(
      `SELECT sequence, event_log.id, type, event_log.time, tracked.id AS findingId, first_seen AS firstSeen,
            event_log.dataset, scope, severity, title, content_id AS contentId, record AS recordJson,
            was_exported AS wasExported, status = 'open' AND tracked.event = sequence AS isLatestOfOpen,
            groups, tags, triage, is_reassessment AS isReassessment
     FROM event_log
     JOIN tracked ON tracked.number = event_log.finding
     JOIN lists ON lists.number = tracked.list
     LEFT JOIN marks ON marks.number = event_log.mark
     WHERE event_log.dataset = :dataset AND sequence > :after
     ORDER BY sequence LIMIT :limit`,
      { dataset, after, limit },
    )
    .map((row) => ({
      ...row,
      groups: JSON.parse(row.groups),
      tags: JSON.parse(row.tags),
      isReassessment: row.isReassessment === 1,
    }));

/** How many of a dataset's later events have a record that no run has written, by scope. */
export function unwrittenByScope(store: Database, dataset: string, after: number): Map<string, number> {
  const rows = store.all<{ scope: string; count: number }>(
    `SELECT scope, count(*) AS count FROM event_log
     JOIN tracked ON tracked.number = event_log.finding
     JOIN lists ON lists.number = tracked.list
     WHERE event_log.dataset = :dataset AND sequence > :after AND type != 'resolved'
       AND NOT was_exported AND NOT is_reassessment
     GROUP BY scope`,
    { dataset, after },
  );
  return new Map(rows.map(({ scope, count }) => [scope, count]));
}
