// When each list, dataset and watchlist was last read, and how its last attempt ended.
// A failure is text that is fit to show.
import type { Database } from "./database.ts";

/** `partial`: with a date window, for some groups only, or with a list that may have ended too soon. `lost-inputs`: it has none, and once had some. */
export type DatasetOutcome = "read" | "partial" | "no-inputs" | "lost-inputs" | "failed";

interface Attempt {
  run: number;
  time: string;
  failure: string | null;
}

export function saveDatasetAttempt(
  store: Database,
  name: string,
  outcome: DatasetOutcome,
  { run, time, failure }: Attempt,
): void {
  store.run(
    `UPDATE datasets SET last_run = :run, outcome = :outcome, failure = :failure,
            read_in_full_at = iif(:outcome IN ('read', 'no-inputs'), :time, read_in_full_at)
     WHERE name = :name`,
    {
      time,
      name,
      run,
      outcome,
      failure,
    },
  );
}

export interface DatasetReading {
  name: string;
  /** Null, like the outcome, if format version 2 last exported it. */
  run: number | null;
  outcome: DatasetOutcome | null;
  failure: string | null;
  readAt: string | null;
}

export const datasetReadings = (store: Database): DatasetReading[] =>
  store.all(
    "SELECT name, last_run AS run, outcome, failure, read_in_full_at AS readAt FROM datasets ORDER BY rowid",
  );

export function saveWatchlistAttempt(store: Database, kind: string, attempt: Attempt): void {
  store.run(
    `INSERT INTO watchlist_readings VALUES (:kind, :run, :failure, iif(:failure IS NULL, :time, NULL))
     ON CONFLICT DO UPDATE SET run = :run, failure = :failure, read_at = coalesce(excluded.read_at, read_at)`,
    { kind, ...attempt },
  );
}

export interface WatchlistReading {
  kind: string;
  run: number;
  failure: string | null;
  readAt: string | null;
}

export const watchlistReadings = (store: Database): WatchlistReading[] =>
  store.all("SELECT kind, run, failure, read_at AS readAt FROM watchlist_readings ORDER BY rowid");

export function saveListFailures(
  store: Database,
  dataset: string,
  failures: [scope: string, failure: string | null][],
): void {
  for (const [scope, failure] of failures) {
    store.run("UPDATE lists SET failure = ? WHERE dataset = ? AND scope = ?", [failure, dataset, scope]);
  }
}

/** How long a list was, to tell when it ends sooner than it should. */
export interface ListSize {
  records: number;
  largestPage: number;
}

/** `time` is when the reading began. */
export function markWindowRead(store: Database, list: number, time: string): void {
  store.run("UPDATE lists SET read_at = :time WHERE number = :list", { list, time });
}

export function markListReadInFull(store: Database, list: number, time: string, size: ListSize): void {
  store.run(
    `UPDATE lists SET read_at = :time, read_in_full_at = :time, full_walk = walks,
                      records = :records, largest_page = :largestPage
     WHERE number = :list`,
    { list, time, records: size.records, largestPage: size.largestPage },
  );
}

/** Every list is then as if it were new: it is read in full, and may have any size. */
export function forgetListReadings(store: Database): void {
  store.run("UPDATE lists SET read_at = NULL, read_in_full_at = NULL, records = 0, largest_page = NULL");
}

export interface ListReading {
  scope: string;
  failure: string | null;
  readAt: string | null;
  readInFullAt: string | null;
}

export const listReadings = (store: Database, dataset: string): ListReading[] =>
  store.all(
    `SELECT scope, failure, read_at AS readAt, read_in_full_at AS readInFullAt
     FROM lists WHERE dataset = :dataset ORDER BY number`,
    { dataset },
  );
