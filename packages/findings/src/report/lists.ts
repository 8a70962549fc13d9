// The findings that the page names. Each list is short, however large the store.
import { SEVERITIES, type Severity } from "../finding.ts";
import type { Database, Parameters } from "../store/database.ts";
import type { Period } from "./history.ts";

export interface ListedFinding {
  severity: Severity;
  title: string;
  dataset: string;
  /** When it was first seen, reopened or fixed. */
  time: string;
  isReopened: 0 | 1;
}

export interface FindingList {
  /** The most severe first. */
  listed: ListedFinding[];
  total: number;
}

export interface FindingLists {
  urgent: FindingList;
  appeared: FindingList;
  fixed: FindingList;
}

const MAX_URGENT = 10;
const MAX_LISTED = 15;

const RANK = `CASE severity ${SEVERITIES.map((name, rank) => `WHEN '${name}' THEN ${rank}`).join(" ")} END`;
const LATEST_EVENTS = "tracked JOIN event_log ON sequence = tracked.event";
const REOPENED = "SELECT finding FROM event_log WHERE sequence > :after AND type = 'reopened'";

interface Query {
  where: string;
  /** Within a severity. */
  order: string;
  time: string;
  isReopened?: string;
  parameters?: Parameters;
  limit: number;
}

function readList(
  store: Database,
  { where, order, time, isReopened = "0", parameters, limit }: Query,
): FindingList {
  const from = `FROM ${LATEST_EVENTS} WHERE ${where}`;
  const columns = `severity, title, dataset, ${time} AS time, ${isReopened} AS isReopened`;
  return {
    listed: store.all(`SELECT ${columns} ${from} ORDER BY ${RANK}, ${order} LIMIT ${limit}`, parameters),
    total: store.number(`SELECT count(*) ${from}`, parameters),
  };
}

export const readLists = (store: Database, { since, after }: Period): FindingLists => ({
  urgent: readList(store, {
    where: "status = 'open' AND severity IN ('critical', 'high')",
    order: "number",
    time: "first_seen",
    limit: MAX_URGENT,
  }),
  appeared: readList(store, {
    where: `status = 'open' AND (first_seen >= :since OR number IN (${REOPENED}))`,
    order: "number DESC",
    time: "iif(first_seen >= :since, first_seen, time)",
    isReopened: `number IN (${REOPENED})`,
    parameters: { since, after },
    limit: MAX_LISTED,
  }),
  fixed: readList(store, {
    // What was closed when it was first seen was not fixed.
    where: "status = 'resolved' AND sequence > :after AND sequence != number",
    order: "sequence DESC",
    time: "time",
    parameters: { after },
    limit: MAX_LISTED,
  }),
});
