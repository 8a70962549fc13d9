// What a run posts to its channel.
import { postDue } from "../alerts/notify.ts";
import { postOutcome } from "../alerts/outages.ts";
import { caughtUp, type PlacedFeed, placeFeeds, saveFeeds } from "../alerts/positions.ts";
import type { Database } from "../store/database.ts";
import { failuresText } from "./failure-text.ts";
import type { Run } from "./run.ts";
import type { Settings } from "./settings.ts";
import type { ExportFailure } from "./types.ts";

/** Call it before the run records anything. Groups narrow the alerts where they narrow the export. */
export function startFeeds(
  store: Database,
  key: string,
  { channel, datasets }: Settings,
  groups: string[] | undefined,
): PlacedFeed[] {
  if (!channel) return [];
  const wanted = datasets.map(({ name, input }) => ({ dataset: name, groups: input && groups }));
  const feeds = placeFeeds(store, key, channel, wanted);
  saveFeeds(store, feeds);
  return feeds;
}

/** Returns the error, if it could not. */
export async function postOutcomeOfRun(
  { channel, out, datasets, groups }: Settings,
  failure: string | null,
): Promise<Error | undefined> {
  try {
    if (channel)
      await postOutcome(channel, { out, datasets: datasets.map(({ name }) => name), groups }, failure);
    return undefined;
  } catch (error) {
    return error as Error;
  }
}

async function postAlerts({ store, settings: { channel }, feeds }: Run): Promise<Error | undefined> {
  try {
    const posted =
      channel &&
      (await postDue(store, channel, caughtUp(store, feeds), (event) => saveFeeds(store, feeds, event)));
    return posted?.error ?? undefined;
  } catch (error) {
    return error as Error;
  }
}

/** Returns its own failure, if it has one. A run that was interrupted says so, and leaves its alerts to the next. */
export async function postResults(
  run: Run,
  failures: ExportFailure[],
  isInterrupted: boolean,
): Promise<ExportFailure[]> {
  const alertError = isInterrupted ? undefined : await postAlerts(run);
  const isRecoveryInDoubt = alertError && failures.length === 0;
  const outcomeError = isRecoveryInDoubt
    ? undefined
    : await postOutcomeOfRun(run.settings, failuresText(failures));
  const error = alertError ?? outcomeError;
  return error ? [{ dataset: null, scope: null, error, isTemporary: true }] : [];
}
