// Says whether a run, a dataset or a watchlist can be relied on, or why not. The report, `status` and the alerts all ask here.
import { counted } from "@threat-intel/text/counts";
import type { Database } from "../store/database.ts";
import { isFolderLocked } from "../store/lock.ts";
import {
  type DatasetOutcome,
  type DatasetReading,
  datasetReadings,
  watchlistReadings,
} from "../store/readings.ts";
import { latestRun, type StoredRun } from "../store/runs.ts";
import type { GapReason } from "./types.ts";

export interface CoverageGap {
  reason: GapReason;
  message: string;
}

/** Each method gives undefined if the thing was read in the latest run, and recently. */
export interface Coverage {
  /** The latest run that is over. */
  lastRun: StoredRun | undefined;
  isRunning: boolean;
  run(): CoverageGap | undefined;
  dataset(name: string): CoverageGap | undefined;
  watchlist(kind: string): CoverageGap | undefined;
}

const HOUR_MS = 3_600_000;
/** A day, and some slack for a run that starts late. */
export const DEFAULT_MAX_AGE_MS = 26 * HOUR_MS;
/** Two machines' clocks may differ by this much. */
const CLOCK_SLACK_MS = HOUR_MS / 4;

function durationText(ms: number): string {
  if (ms >= 48 * HOUR_MS) return counted(Math.floor(ms / HOUR_MS / 24), "day");
  return ms >= 2 * HOUR_MS
    ? counted(Math.floor(ms / HOUR_MS), "hour")
    : counted(Math.floor(ms / 60_000), "minute");
}

/** `what` is the start of a sentence, such as "The last export was". */
export function ageGap(what: string, time: string, maxAgeMs: number): CoverageGap | undefined {
  const age = Date.now() - Date.parse(time);
  if (age > maxAgeMs) return { reason: "too-old", message: `${what} ${durationText(age)} ago.` };
  if (age >= -CLOCK_SLACK_MS) return undefined;
  return { reason: "too-old", message: `${what} on ${time.slice(0, 10)}, in the future. Check the clock.` };
}

function endingGap(what: string, { outcome, failure }: StoredRun): CoverageGap | undefined {
  if (outcome === null) return { reason: "killed", message: `${what} was killed before it ended.` };
  if (outcome === "finished" && failure === null) return undefined;
  const how = outcome === "not-started" ? "could not start" : "failed";
  return { reason: "failed", message: `${what} ${how}: ${failure ?? `it was stopped (${outcome}).`}` };
}

const UNREAD: Record<Exclude<DatasetOutcome, "read">, (name: string, failure: string | null) => string> = {
  failed: (name, failure) => `The last export of ${name} failed${failure ? `: ${failure}` : "."}`,
  partial: (name, doubt) =>
    doubt
      ? `The last export of ${name} may have read only a part of it: ${doubt}`
      : `The last export of ${name} read only a part of it, as with --since, --until or --group.`,
  "no-inputs": (name) => `Nothing is watched for ${name}, so it was not checked.`,
  "lost-inputs": (name) => `Nothing is watched for ${name} any more, so it is no longer checked.`,
};

/** Format version 2 kept no outcomes, but its lists tell of a failure. */
function outcomeInVersion2(
  store: Database,
  { name, readAt }: DatasetReading,
  run: StoredRun,
): DatasetOutcome {
  if (readAt !== null && readAt >= run.startedAt) return "read";
  const failed = "SELECT count(*) FROM lists WHERE dataset = :name AND has_failed AND last_run = :run";
  return store.number(failed, { name, run: run.number }) > 0 ? "failed" : "partial";
}

function attemptGap(store: Database, reading: DatasetReading, run: StoredRun): CoverageGap | undefined {
  const { name, failure } = reading;
  const hasEnded = (reading.run ?? 0) >= run.number;
  const unfinished = hasEnded ? undefined : endingGap(`The last export of ${name}`, run);
  if (unfinished) return unfinished;
  const outcome = reading.outcome ?? outcomeInVersion2(store, reading, run);
  return outcome === "read" ? undefined : { reason: outcome, message: UNREAD[outcome](name, failure) };
}

const never = (what: string): CoverageGap => ({ reason: "never", message: `No export has read ${what}.` });

export function coverageOf(store: Database, { maxAgeMs = DEFAULT_MAX_AGE_MS } = {}): Coverage {
  const newest = latestRun(store, Number.MAX_SAFE_INTEGER);
  const isRunning = newest?.outcome === null && isFolderLocked(store.path);
  const last = (newest?.number ?? 0) - Number(isRunning);
  const lastRun = latestRun(store, last);
  const [datasets, watchlists] = [datasetReadings(store), watchlistReadings(store)];

  function freshnessGap(what: string, run: number, readAt: string | null): CoverageGap | undefined {
    const tooOld =
      readAt === null ? never(what) : ageGap(`The last reading of ${what} was`, readAt, maxAgeMs);
    if (tooOld || run >= last) return tooOld;
    return { reason: "left-out", message: `The last export did not read ${what}.` };
  }

  return {
    lastRun,
    isRunning,
    run() {
      if (!lastRun) return { reason: "never", message: "No export into this folder has ended yet." };
      const ending = endingGap("The last export", lastRun);
      const age = ageGap("The last export was", lastRun.startedAt, maxAgeMs);
      return ending && age ? { ...ending, message: `${age.message} ${ending.message}` } : (ending ?? age);
    },
    dataset(name) {
      const reading = datasets.find((dataset) => dataset.name === name);
      // The run that is still going counts once it is done with the dataset.
      const run = reading && latestRun(store, Math.max(last, reading.run ?? 0), name);
      if (!run) return never(name);
      return attemptGap(store, reading, run) ?? freshnessGap(name, run.number, reading.readAt);
    },
    watchlist(kind) {
      const what = `the ${kind} watchlist`;
      const reading = watchlists.find((watchlist) => watchlist.kind === kind);
      if (!reading) return { reason: "never", message: `No export has recorded that it read ${what}.` };
      if (reading.failure === null) return freshnessGap(what, reading.run, reading.readAt);
      return { reason: "failed", message: `The last export could not read ${what}: ${reading.failure}` };
    },
  };
}
