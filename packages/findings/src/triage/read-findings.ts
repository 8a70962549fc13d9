import { isDay } from "@threat-intel/model";
import { describeDiskFailure, FindingsError } from "../errors.ts";
import { type Finding, SEVERITIES, type Severity, severitiesFrom } from "../finding.ts";
import type { Database } from "../store/database.ts";
import { lastEventBefore } from "../store/events.ts";
import { openStoreToRead } from "../store/open.ts";
import { lastEventBeforeLastRun } from "../store/runs.ts";

export interface FindingsFilter {
  /** By default, all. */
  datasets?: readonly string[] | undefined;
  /** By default, both. */
  status?: "open" | "resolved" | undefined;
  /** Only findings with an event since a day (YYYY-MM-DD, in UTC), or in the last run (`last-run`). */
  since?: string | undefined;
  minSeverity?: Severity | undefined;
}

// It starts from the event log, so that `since` reads only the end of it.
const QUERY = `
  SELECT tracked.id, event_log.dataset, scope, status, type AS event, severity, title,
         first_seen AS firstSeen, last_seen AS lastSeen, record
  FROM event_log
  CROSS JOIN tracked ON tracked.number = event_log.finding AND tracked.event = sequence
  CROSS JOIN lists ON lists.number = tracked.list
  WHERE sequence > :after
    AND (:status IS NULL OR status = :status)
    AND (:datasets IS NULL OR event_log.dataset IN (SELECT value FROM json_each(:datasets)))
    AND severity IN (SELECT value FROM json_each(:severities))
  ORDER BY sequence`;

function checkFilter({ status, since, minSeverity }: FindingsFilter): void {
  if (status !== undefined && !["open", "resolved"].includes(status)) {
    throw new FindingsError("status must be open or resolved.");
  }
  if (since !== undefined && since !== "last-run" && !isDay(since)) {
    throw new FindingsError("since must be last-run, or a day as YYYY-MM-DD.");
  }
  if (minSeverity !== undefined && !SEVERITIES.includes(minSeverity)) {
    throw new FindingsError(`minSeverity must be one of ${SEVERITIES.join(", ")}.`);
  }
}

function lastEventLeftOut(store: Database, since: string | undefined): number {
  if (since === undefined) return 0;
  return since === "last-run" ? lastEventBeforeLastRun(store) : lastEventBefore(store, since);
}

/** Yields the findings of an export folder, in the order of their latest events. It uses no network. */
export function* readFindings(folder: string, filter: FindingsFilter = {}): Generator<Finding, void> {
  checkFilter(filter);
  const store = openStoreToRead(folder);
  try {
    const rows = store.each<Omit<Finding, "record"> & { record: string }>(QUERY, {
      after: lastEventLeftOut(store, filter.since),
      status: filter.status ?? null,
      datasets: filter.datasets ? JSON.stringify(filter.datasets) : null,
      severities: JSON.stringify(severitiesFrom(filter.minSeverity ?? "unknown")),
    });
    for (const row of rows) yield { ...row, record: JSON.parse(row.record) };
  } catch (error) {
    throw new FindingsError(`Cannot read the findings in ${folder}: ${describeDiskFailure(error)}`);
  } finally {
    store.close();
  }
}
