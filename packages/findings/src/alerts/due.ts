// Which alerts a channel is owed.
import { counted } from "@threat-intel/text/counts";
import { type Severity, severitiesFrom } from "../finding.ts";
import type { Alert, Alerts, Notice } from "../formats/webhook.ts";
import { currentTriage, PRIORITY_ORDER } from "../store/conditions.ts";
import type { Database } from "../store/database.ts";
import { expiredMarks } from "../store/lapses.ts";
import type { PlacedFeed } from "./positions.ts";
import type { NotifyOptions } from "./types.ts";

const MAX_LISTED = 10;

/** Each finding once, at the latest event that made it due. */
const DUE_TABLE = `
  DROP TABLE IF EXISTS temp.due;
  CREATE TEMP TABLE due (sequence INTEGER PRIMARY KEY, finding INTEGER NOT NULL UNIQUE, reason TEXT NOT NULL);`;

// Format version 1 had already written the records that are marked as exported.
const REASON = `CASE
  WHEN type = 'resolved' THEN NULL
  WHEN type != 'changed' THEN iif(was_exported, NULL, type)
  WHEN previous_severity NOT IN (SELECT value FROM json_each(:severities)) THEN 'raised'
  WHEN gained_tag THEN 'tagged'
  WHEN mark_lapsed THEN 'mark-lapsed' END`;

const LOGGED = { reason: REASON, events: "sequence > :after AND sequence <= :until" };
/** A dry run records no lapse, so each finding's latest event stands in for that. */
const UNRECORDED_LAPSES = {
  reason: "'mark-lapsed'",
  events: "sequence IN (SELECT event FROM tracked WHERE number IN (SELECT value FROM json_each(:lapsed)))",
};

const addDue = ({ reason, events }: typeof LOGGED): string => `
  INSERT OR REPLACE INTO due SELECT sequence, finding, ${reason} AS reason
  FROM event_log CROSS JOIN tracked ON tracked.number = event_log.finding
  WHERE dataset = :dataset AND ${events}
    AND severity IN (SELECT value FROM json_each(:severities))
    AND reason IS NOT NULL AND ${currentTriage()} IS NULL
    AND (:groups IS NULL OR EXISTS (
      SELECT 1 FROM json_each(event_log.groups) WHERE value IN (SELECT value FROM json_each(:groups))))
  ORDER BY sequence`;

/** Fills the table `due`, from the events up to `until`. */
export function findDue(
  store: Database,
  feeds: PlacedFeed[],
  { minSeverity, dryRun }: NotifyOptions,
  until: number,
): void {
  store.execute(DUE_TABLE);
  const severities = JSON.stringify(severitiesFrom(minSeverity));
  for (const { dataset, groups, after } of feeds) {
    const wanted = { dataset, severities, groups: groups ? JSON.stringify(groups) : null };
    store.run(addDue(LOGGED), { ...wanted, after, until });
    if (!dryRun) continue;
    const lapsed = expiredMarks(store, dataset).flatMap(({ number, isOpen }) => (isOpen ? number : []));
    store.run(addDue(UNRECORDED_LAPSES), { ...wanted, lapsed: JSON.stringify(lapsed) });
  }
}

const DUE_EVENTS = "FROM due CROSS JOIN event_log USING (sequence)";

export function dueAlerts(store: Database): Alerts {
  const totals = store.all<{ severity: Severity; count: number; isWorse: number }>(
    `SELECT severity, count(*) AS count, max(reason NOT IN ('new', 'reopened')) AS isWorse
     ${DUE_EVENTS} GROUP BY severity`,
  );
  const listed = store.all<Omit<Alert, "tags"> & { tags: string }>(
    `SELECT reason AS type, severity, dataset, title, tags ${DUE_EVENTS}
     ORDER BY ${PRIORITY_ORDER}, sequence LIMIT ${MAX_LISTED}`,
  );
  return {
    counts: Object.fromEntries(totals.map(({ severity, count }) => [severity, count])),
    hasChanges: totals.some(({ isWorse }) => isWorse),
    listed: listed.map((alert) => ({ ...alert, tags: JSON.parse(alert.tags) })),
  };
}

/** These are due at any severity, and in any group: the service may be at fault. */
export function dueNotices(store: Database, feeds: PlacedFeed[], until: number): Notice[] {
  return feeds.flatMap(({ dataset, after }) =>
    store
      .all<{ scope: string; resolved: number }>(
        `SELECT scope, resolved FROM emptied_lists JOIN lists ON lists.number = list
         WHERE dataset = :dataset AND event > :after AND event <= :until ORDER BY event`,
        { dataset, after, until },
      )
      .map(({ scope, resolved }) => ({
        type: "all-resolved",
        text: `every open finding of a list was resolved at once (${counted(resolved, "finding")}). Check that the service still reports it`,
        detail: `${dataset} ${scope}`,
      })),
  );
}
