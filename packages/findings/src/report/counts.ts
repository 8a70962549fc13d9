// The report's numbers, from the store.
import type { Coverage } from "../coverage/gaps.ts";
import { EVENT_TYPES, type EventType, SEVERITIES, type Severity } from "../finding.ts";
import type { Database } from "../store/database.ts";
import { storedDatasets } from "../store/datasets.ts";
import type { DatasetCounts, ReportData } from "./types.ts";

interface Counts {
  counts: Omit<ReportData["counts"], "findings">;
  datasets: DatasetCounts[];
}

type Counted<Row> = Row & { count: number };

export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** The total for each of `keys`, even where it is 0. */
function totals<Key extends string, Row>(
  keys: readonly Key[],
  rows: Counted<Row>[],
  keyOf: (row: Row) => string,
): Record<Key, number> {
  const totalOf = (key: Key): number =>
    sum(rows.filter((row) => keyOf(row) === key).map(({ count }) => count));
  return Object.fromEntries(keys.map((key) => [key, totalOf(key)])) as Record<Key, number>;
}

/** `after` is the last event before the period. */
export function readCounts(store: Database, after: number, coverage: Coverage): Counts {
  const open = store.all<Counted<{ dataset: string; severity: Severity }>>(
    `SELECT dataset, severity, count(*) AS count FROM tracked JOIN event_log ON sequence = event
     WHERE status = 'open' GROUP BY severity, dataset`,
  );
  const events = store.all<Counted<{ dataset: string; type: EventType }>>(
    "SELECT dataset, type, count(*) AS count FROM event_log WHERE sequence > :after GROUP BY type, +dataset",
    { after },
  );
  const stored = storedDatasets(store);
  const byDataset = totals(
    stored.map(({ name }) => name),
    open,
    (row) => row.dataset,
  );
  const datasets = stored.map(({ name, readInFullAt }): DatasetCounts => {
    const own = events.filter(({ dataset }) => dataset === name);
    return {
      dataset: name,
      readInFullAt,
      open: byDataset[name] ?? 0,
      events: totals(EVENT_TYPES, own, (row) => row.type),
      gap: coverage.dataset(name) ?? null,
    };
  });
  const bySeverity = totals(SEVERITIES, open, (row) => row.severity);
  return {
    counts: { byDataset, bySeverity, byEvent: totals(EVENT_TYPES, events, (row) => row.type) },
    datasets,
  };
}
