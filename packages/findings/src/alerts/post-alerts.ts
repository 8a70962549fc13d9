import { contractModel } from "@threat-intel/model/contract";
import { damagedFile, describeDiskFailure, FindingsError } from "../errors.ts";
import type { Database } from "../store/database.ts";
import { changeInTurn, openStoreToEdit } from "../store/edit.ts";
import { expiredMarks, lapseExpiredMarks } from "../store/lapses.ts";
import { statePath } from "../store/layout.ts";
import { openStoreToRead } from "../store/open.ts";
import { readState } from "../store/state.ts";
import { groupsNamed } from "../store/watchlists.ts";
import { checkedChannel } from "./channel.ts";
import { postDue } from "./notify.ts";
import { type Feed, placeFeeds, saveFeeds } from "./positions.ts";
import type { NotifyOptions, NotifySummary } from "./types.ts";

/** As the store spells them. A misspelt group would be a channel that is silent for ever. */
function knownGroups(store: Database, names: readonly string[]): string[] {
  return names.flatMap((name) => {
    const spellings = groupsNamed(store, name);
    if (spellings.length > 0) return spellings;
    throw new FindingsError(
      `The last export saw no group "${name}" with entries. See: threat-intel watchlist list`,
    );
  });
}

function feedsOf(store: Database, options: NotifyOptions): Feed[] {
  const known = contractModel().datasets.map(({ name }) => name);
  const datasets = [...new Set(options.datasets ?? known)];
  if (!datasets.every((name) => known.includes(name)))
    throw new FindingsError(`datasets may hold only ${known.join(", ")}.`);
  const groups = options.groups && knownGroups(store, options.groups);
  return datasets.map((dataset) => ({ dataset, groups }));
}

async function edit(folder: string, change: (store: Database) => void): Promise<void> {
  const store = openStoreToEdit(folder);
  await changeInTurn(store, () => change(store)).finally(() => store.close());
}

/** A mark lapses on its day with no export, so that event may be ours to record. */
async function recordLapses(folder: string): Promise<void> {
  const reader = openStoreToRead(folder);
  const [expired, run] = [expiredMarks(reader), reader.number("SELECT max(number) FROM runs")];
  reader.close();
  if (expired.length > 0)
    await edit(folder, (store) => lapseExpiredMarks(store, { run, time: new Date().toISOString() }));
}

/**
 * Posts the alerts that a channel is owed, from an export folder alone. A post that fails is in the summary's `error`.
 * It throws a `FindingsError` if the folder cannot be used.
 */
export async function postAlerts(folder: string, options: NotifyOptions): Promise<NotifySummary> {
  const channel = checkedChannel(options);
  const { dryRun } = options;
  let store: Database | undefined;
  try {
    if (!dryRun) await recordLapses(folder);
    store = openStoreToRead(folder);
    const key = readState(folder)?.key;
    if (!key) throw damagedFile(statePath(folder));
    const feeds = placeFeeds(store, key, channel, feedsOf(store, options));
    const moveTo = async (event?: number): Promise<void> => {
      if (!dryRun) await edit(folder, (writer) => saveFeeds(writer, feeds, event));
    };
    await moveTo();
    return await postDue(store, { ...channel, dryRun }, feeds, moveTo);
  } catch (error) {
    if (error instanceof FindingsError) throw error;
    throw new FindingsError(`Cannot post the alerts of ${folder}: ${describeDiskFailure(error)}`);
  } finally {
    store?.close();
  }
}
