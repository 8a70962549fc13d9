import type { Database } from "./database.ts";
import { lastEvent } from "./events.ts";

/** Why a run ended before it had read everything. */
export type StopReason = "aborted" | "key-refused" | "rate-limited" | "disk-failed";
export type Outcome = "finished" | "not-started" | StopReason;

export interface StoredRun {
  number: number;
  startedAt: string;
  /** Null while it runs, or if it was killed. */
  outcome: Outcome | null;
  failure: string | null;
}

/** Returns the run's number. */
export const startRun = (store: Database, time: string, datasets: readonly string[]): number =>
  store.insert("INSERT INTO runs (started_at, after_event, datasets) VALUES (:time, :after, :datasets)", {
    time,
    after: lastEvent(store),
    datasets: JSON.stringify(datasets),
  });

export function endRun(store: Database, number: number, outcome: Outcome, failure: string | null): void {
  store.run("UPDATE runs SET outcome = :outcome, failure = :failure WHERE number = :number", {
    number,
    outcome,
    failure,
  });
}

export const outcomeOfRun = (store: Database, run: number): Outcome | undefined =>
  store.first<{ outcome: Outcome | null }>("SELECT outcome FROM runs WHERE number = :run", { run })
    ?.outcome ?? undefined;

// Format version 2 did not record a run's datasets, but its lists know the last run that was done with them.
const OF_DATASET = `(
  :dataset IS NULL OR :dataset IN (SELECT value FROM json_each(datasets)) OR (
    datasets IS NULL AND (outcome IS NOT 'finished' OR number IN (SELECT last_run FROM lists WHERE dataset = :dataset))))`;

/** The latest run up to `last`: of the folder, or of those that set out to read a dataset. */
export const latestRun = (
  store: Database,
  last: number,
  dataset: string | null = null,
): StoredRun | undefined =>
  store.first(
    `SELECT number, started_at AS startedAt, outcome, failure FROM runs
     WHERE number <= :last AND ${OF_DATASET} ORDER BY number DESC LIMIT 1`,
    { last, dataset },
  );

/** A run that was killed counts as part of the run that took over from it. One that could not start does not count. */
export const lastEventBeforeLastRun = (store: Database, dataset: string | null = null): number =>
  store.number(
    `WITH started AS (SELECT * FROM runs WHERE outcome IS NOT 'not-started' AND ${OF_DATASET})
     SELECT min(after_event) FROM started WHERE number > (
       SELECT coalesce(max(number), 0) FROM started
       WHERE outcome IS NOT NULL AND number < (SELECT max(number) FROM started))`,
    { dataset },
  );
