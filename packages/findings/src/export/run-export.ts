// One run of the export, from the first request to the summary.

import { findGroups, readAccount, watchedValues } from "../collect/account.ts";
import type { Service } from "../collect/service.ts";
import { MATCHED_KINDS } from "../correlate/ransomware.ts";
import { openFolder, unusableFolder } from "../store/folder.ts";
import { endRun, outcomeOfRun } from "../store/runs.ts";
import { beginRun } from "./begin-run.ts";
import { DatasetExport } from "./dataset-export.ts";
import { failuresText, withoutUrls } from "./failure-text.ts";
import type { Task } from "./list-task.ts";
import { postResults } from "./posts.ts";
import type { Run } from "./run.ts";
import { warnOfSecrets } from "./secret-warnings.ts";
import type { Settings } from "./settings.ts";
import { totalOf } from "./tally.ts";
import type { ExportFailure, ExportSummary } from "./types.ts";

function listsAtOnce({ store, number, settings }: Run): number {
  // Under a tight limit, lists that share the requests might all be cut off, at every run.
  if (outcomeOfRun(store, number - 1) === "rate-limited") return 1;
  // More lists than requests, so that one is always ready to take a free turn.
  return settings.concurrency * 2 - 1;
}

/** The stalest lists come first, so that runs which are all cut short still get round to every list. */
async function collectAll(run: Run, tasks: Task[]): Promise<void> {
  const stalestFirst = tasks.toSorted((a, b) => a.lastRun - b.lastRun);
  const queue = stalestFirst.values();
  const workers = Array.from({ length: listsAtOnce(run) }, async () => {
    for (const task of queue) await task.collect();
  });
  try {
    await Promise.all(workers);
  } catch (error) {
    run.service.stop.now("aborted", error as Error);
    await Promise.allSettled(workers);
    throw error;
  }
  const wasCutOffAlone = workers.length === 1 && run.service.stop.cause?.reason === "rate-limited";
  if (wasCutOffAlone) stalestFirst[0]?.giveWayIfCutOff();
}

function warnOfGroups({ groups, datasets, warn }: Settings): void {
  const whole = datasets.filter(({ input }) => !input).map(({ name }) => name);
  if (!groups || whole.length === 0) return;
  warn(`--group does not narrow ${whole.join(", ")}: each covers the whole account.`);
}

/** By dataset: the watchlists that it is matched with, and what may be missed without one. */
const MATCHED = {
  "ransom-victims": { kinds: MATCHED_KINDS, missed: "a ransomware victim that matches it may be missed" },
  credentials: { kinds: ["executive"], missed: "an executive's leak may lack its tag" },
};

/** Without this, a report would say that nothing matches. */
function warnOfUnreadWatchlists({ account, settings }: Run): void {
  for (const [dataset, { kinds, missed }] of Object.entries(MATCHED)) {
    if (!settings.datasets.some(({ name }) => name === dataset)) continue;
    for (const kind of kinds) {
      if (!account.has(kind) || watchedValues(account, kind)) continue;
      settings.warn(
        `The ${kind} watchlist could not be read, so ${missed}. Try: threat-intel watchlist list`,
      );
    }
  }
}

function failuresOfRun({ service, committer }: Run): ExportFailure[] {
  const { cause } = service.stop;
  const isTemporary = cause?.reason === "aborted" || cause?.reason === "rate-limited";
  // The disk may fail after something else has stopped the run.
  const errors = [...new Set([cause?.error, committer.failure])].filter((error) => error !== undefined);
  return errors.map((error) => ({ dataset: null, scope: null, error, isTemporary }));
}

async function exportDatasets(run: Run, exports: DatasetExport[]): Promise<ExportSummary> {
  const { store, settings, service, committer } = run;
  warnOfGroups(settings);
  warnOfUnreadWatchlists(run);
  for (const dataset of exports) dataset.start();
  const tasks = exports.flatMap((dataset) => dataset.tasks);
  await collectAll(run, tasks);
  committer.commit();

  const isInterrupted = service.stop.cause?.reason === "aborted" || committer.failure !== undefined;
  if (settings.csv && !isInterrupted) for (const dataset of exports) dataset.rebuildCsv();
  warnOfSecrets(run);
  for (const warning of run.unmatchedIgnores.warnings()) settings.warn(warning);

  const failuresSoFar = (): ExportFailure[] => [
    ...exports.flatMap((dataset) => dataset.failures),
    ...failuresOfRun(run),
  ];
  const unsent = await postResults(run, failuresSoFar(), isInterrupted);
  const failure = failuresText([...failuresSoFar(), ...unsent.map(withoutUrls)]);
  committer.commit(() => endRun(store, run.number, service.stop.cause?.reason ?? "finished", failure));

  const datasets = exports.map((dataset) => dataset.summary());
  return {
    finishedAt: new Date().toISOString(),
    ...totalOf(datasets),
    ...(!run.forgotten.isEmpty && {
      withheld: datasets.reduce((sum, { withheld = 0 }) => sum + withheld, 0),
    }),
    datasets,
    failures: [...failuresSoFar(), ...unsent],
  };
}

export async function runExport(settings: Settings, service: Service): Promise<ExportSummary> {
  const groups = await findGroups(service, settings.groups);
  const inputKinds = settings.datasets.flatMap(({ input }) => input?.kind ?? []);
  const account = await readAccount(service, inputKinds);

  const allDatasets = service.model.datasets.map(({ name }) => name);
  const folder = openFolder(settings, allDatasets);
  const exports: DatasetExport[] = [];

  function begin(): Run {
    try {
      folder.store.begin();
      const run = beginRun(settings, service, folder, { account, groups });
      for (const dataset of settings.datasets) exports.push(new DatasetExport(run, dataset));
      folder.store.commit();
      return run;
    } catch (error) {
      throw unusableFolder(settings.out, error);
    }
  }

  try {
    const run = begin();
    return await exportDatasets(run, exports).finally(() => run.committer.close());
  } finally {
    for (const dataset of exports) dataset.close();
    folder.close();
  }
}
