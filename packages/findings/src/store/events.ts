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

// As one text: the driver is slow to hand over each value, and every line of every output comes through here.
const EVENTS_AFTER = `
  SELECT json_object(
           'sequence', sequence, 'id', event_log.id, 'type', type, 'time', event_log.time, 'findingId', tracked.id,
           'firstSeen', first_seen, 'dataset', event_log.dataset, 'scope', scope, 'severity', severity, 'title', title,
           'contentId', content_id, 'recordJson', NULL, 'wasExported', was_exported,
           'isLatestOfOpen', status = 'open' AND tracked.event = sequence, 'groups', json(groups), 'tags', json(tags),
           'triage', triage, 'isReassessment', json(iif(is_reassessment, 'true', 'false'))) AS event,
         record AS recordJson
  FROM event_log
  JOIN tracked ON tracked.number = event_log.finding
  JOIN lists ON lists.number = tracked.list
  LEFT JOIN marks ON marks.number = event_log.mark
  WHERE event_log.dataset = :dataset AND sequence > :after
  ORDER BY sequence LIMIT :limit`;

/** A dataset's next events, in order. */
export const eventsAfter = (store: Database, dataset: string, after: number, limit: number): LoggedEvent[] =>
  store
    .all<{ event: string; recordJson: string }>(EVENTS_AFTER, { dataset, after, limit })
    .map(({ event, recordJson }) => Object.assign(JSON.parse(event), { recordJson }));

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
