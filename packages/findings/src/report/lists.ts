// The findings that the page names. Each list is bounded, however large the store.
import { type Severity, type Tag, TRIAGES, type Triage } from "../finding.ts";
import { currentTriage, needsAction, PRIORITY_ORDER, severityRank } from "../store/conditions.ts";
import type { Database } from "../store/database.ts";
import { type Selection, selectionOf } from "../triage/filter.ts";
import type { Period } from "./history.ts";
import { commandFor, type Filter, type Listing, listingOf, NEEDS_ACTION } from "./listing.ts";

export const MAX_LISTED = 1000;

export interface ListedFinding {
  id: string;
  severity: Severity;
  tags: Tag[];
  title: string;
  dataset: string;
  /** When it was first seen, reopened, changed, resolved or marked. */
  time: string;
  /** Such as "reopened" or "was low". */
  remark: string | null;
}

export interface FindingList {
  /** In order of priority. */
  listed: ListedFinding[];
  count: number;
}

export interface FindingLists {
  urgent: FindingList & Listing;
  appeared: FindingList & Listing;
  worse: FindingList;
  resolved: FindingList & Listing;
  marked: FindingList;
  /** No command selects by what a change was, or by when a mark was set. These hold `worse` and `marked`. */
  changed: Listing;
  byMark: (Listing & { triage: Triage })[];
  /** What the correlations were made from. */
  credentials: Listing;
  flaws: Listing;
  victims: Listing;
}

/** Each is SQL. */
interface Columns {
  time?: string;
  remark?: string;
}

function readList(store: Database, { sql, parameters }: Selection, columns: Columns): FindingList {
  const { time = "event_log.time", remark = "NULL" } = columns;
  const rows = store.all<Omit<ListedFinding, "tags"> & { tags: string }>(
    `SELECT tracked.id, event_log.severity, event_log.tags, title, event_log.dataset, ${time} AS time, ${remark} AS remark
     ${sql} ORDER BY ${PRIORITY_ORDER}, event_log.sequence LIMIT ${MAX_LISTED}`,
    parameters,
  );
  return {
    listed: rows.map((row) => ({ ...row, tags: JSON.parse(row.tags) })),
    count: rows.length < MAX_LISTED ? rows.length : store.number(`SELECT count(*) ${sql}`, parameters),
  };
}

const REOPENED =
  "tracked.number IN (SELECT finding FROM event_log WHERE sequence > :after AND type = 'reopened')";

/** Each finding that changed in the period, with the severity that it had before. Older stores do not record that. */
const CHANGES = `
  SELECT finding AS number, was, min(sequence), total(gained_tag) > 0 AS has_gained_tag FROM (
    SELECT finding, sequence, gained_tag, lag(severity) OVER (PARTITION BY finding ORDER BY sequence) AS was
    FROM event_log WHERE finding IN (SELECT finding FROM event_log WHERE sequence > :after AND type = 'changed')
  ) WHERE sequence > :after AND was IS NOT NULL GROUP BY finding`;

const IS_MORE_SEVERE = `${severityRank("severity")} < ${severityRank("was")}`;

const gotWorse = (after: number): Selection => ({
  sql: `FROM (${CHANGES}) AS changes CROSS JOIN tracked ON tracked.number = changes.number
        CROSS JOIN event_log ON sequence = tracked.event
        WHERE ${needsAction()} AND (${IS_MORE_SEVERE} OR (has_gained_tag AND tags != '[]'))`,
  parameters: { after },
});

const markedSince = (since: string): Selection => ({
  sql: `FROM marks AS latest CROSS JOIN tracked ON tracked.number = latest.finding AND tracked.mark = latest.number
        CROSS JOIN event_log ON sequence = tracked.event
        WHERE latest.time >= :since AND status = 'open' AND ${currentTriage()} IS NOT NULL`,
  parameters: { since },
});

export function readLists(store: Database, folder: string, { since, after }: Period): FindingLists {
  const listing = (filter: Filter): Listing => listingOf(store, folder, filter);
  const filtered = (filter: Filter, columns: Columns): FindingList & Listing => ({
    ...readList(store, selectionOf(store, filter), columns),
    command: commandFor(folder, filter),
  });
  return {
    urgent: filtered({ ...NEEDS_ACTION, minSeverity: "high" }, { time: "first_seen" }),
    appeared: filtered(
      { ...NEEDS_ACTION, since, events: ["new", "reopened"] },
      { time: `iif(${REOPENED}, time, first_seen)`, remark: `iif(${REOPENED}, 'reopened', NULL)` },
    ),
    worse: readList(store, gotWorse(after), {
      remark: `iif(${IS_MORE_SEVERE}, 'was ' || was, 'newly tagged')`,
    }),
    resolved: filtered(
      { status: "resolved", since },
      { remark: "iif(sequence = tracked.number, 'closed when first seen', NULL)" },
    ),
    marked: readList(store, markedSince(since), {
      time: "latest.time",
      remark: "replace(latest.triage, '-', ' ')",
    }),
    changed: listing({ ...NEEDS_ACTION, since, events: ["changed"] }),
    byMark: TRIAGES.map((triage) => ({ triage, ...listing({ status: "open", triage }) })),
    credentials: listing({ ...NEEDS_ACTION, datasets: ["credentials"] }),
    flaws: listing({ ...NEEDS_ACTION, datasets: ["cves", "vulnerabilities"] }),
    victims: listing({ ...NEEDS_ACTION, datasets: ["ransom-victims"], minSeverity: "high" }),
  };
}
