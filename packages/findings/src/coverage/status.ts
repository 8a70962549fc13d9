import { describeDiskFailure, FindingsError } from "../errors.ts";
import type { Database } from "../store/database.ts";
import { openStoreToRead } from "../store/open.ts";
import { datasetReadings, listReadings, watchlistReadings } from "../store/readings.ts";
import { latestRun } from "../store/runs.ts";
import { ageGap, type Coverage, type CoverageGap, coverageOf, DEFAULT_MAX_AGE_MS } from "./gaps.ts";
import type { FolderStatus, GapReason } from "./types.ts";

const PROBLEMS: GapReason[] = ["failed", "killed", "lost-inputs"];
/** Nothing went wrong: the folder has several jobs, or the account watches nothing of that kind. */
const UNREMARKABLE: GapReason[] = ["left-out", "no-inputs"];

/** One job's success does not hide another's failure. But a dataset that no job asks for any more ceases to count. */
function isProblem(
  store: Database,
  { lastRun }: Coverage,
  dataset: string,
  gap: CoverageGap,
  maxAgeMs: number,
): boolean {
  const run = latestRun(store, lastRun?.number ?? 0, dataset);
  const isCurrent = run?.number === lastRun?.number || (run && !ageGap("", run.startedAt, maxAgeMs));
  return PROBLEMS.includes(gap.reason) && Boolean(isCurrent);
}

function statusOf(store: Database, maxAgeMs: number): FolderStatus {
  const coverage = coverageOf(store, { maxAgeMs });
  const runGap = coverage.run();
  const [problems, warnings]: [string[], string[]] = [runGap ? [runGap.message] : [], []];
  function note(gap: CoverageGap | undefined, notes: string[]): "read" | GapReason {
    if (gap && gap.reason !== runGap?.reason && !UNREMARKABLE.includes(gap.reason)) notes.push(gap.message);
    return gap?.reason ?? "read";
  }

  const datasets = datasetReadings(store).map(({ name, readAt }) => {
    const gap = coverage.dataset(name);
    const status = note(gap, gap && isProblem(store, coverage, name, gap, maxAgeMs) ? problems : warnings);
    return { dataset: name, status, readAt, lists: listReadings(store, name) };
  });
  const watchlists = watchlistReadings(store).map(({ kind, readAt }) => ({
    kind,
    status: note(coverage.watchlist(kind), warnings),
    readAt,
  }));
  const { lastRun, isRunning } = coverage;
  const lastRunAt = lastRun?.startedAt ?? null;
  return { ok: problems.length === 0, lastRunAt, isRunning, problems, warnings, datasets, watchlists };
}

/** Says whether the exports into a folder are working. It uses no network. By default a run is too old after 26 hours. */
export function readStatus(folder: string, options: { maxAgeMs?: number | undefined } = {}): FolderStatus {
  const { maxAgeMs = DEFAULT_MAX_AGE_MS } = options;
  if (!(maxAgeMs > 0)) throw new FindingsError("maxAgeMs must be more than 0.");
  const store = openStoreToRead(folder);
  try {
    return statusOf(store, maxAgeMs);
  } catch (error) {
    throw new FindingsError(`Cannot read the status of ${folder}: ${describeDiskFailure(error)}`);
  } finally {
    store.close();
  }
}
