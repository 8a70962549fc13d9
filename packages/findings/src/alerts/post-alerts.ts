import { contractModel } from "@threat-intel/model/contract";
import { fold } from "@threat-intel/text/fold";
import { damagedFile, describeDiskFailure, FindingsError } from "../errors.ts";
import type { Database } from "../store/database.ts";
import { statePath } from "../store/layout.ts";
import { openStoreToRead, openStoreToWrite } from "../store/open.ts";
import { readState } from "../store/state.ts";
import { checkedChannel } from "./channel.ts";
import { postDue } from "./notify.ts";
import { type Feed, type PlacedFeed, placeFeeds, saveFeeds } from "./positions.ts";
import type { NotifyOptions, NotifySummary } from "./types.ts";

/** As the store spells them. A misspelt group would be a channel that is silent for ever. */
function groupsNamed(store: Database, names: readonly string[]): string[] {
  const known = store
    .all<{ name: string }>("SELECT DISTINCT name FROM watchlist_groups")
    .map(({ name }) => name);
  return names.flatMap((name) => {
    const spellings = known.filter((group) => fold(group) === fold(name));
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
  const groups = options.groups && groupsNamed(store, options.groups);
  return datasets.map((dataset) => ({ dataset, groups }));
}

function savePositions(folder: string, feeds: PlacedFeed[], event?: number): void {
  const store = openStoreToWrite(folder, { mayCreate: false });
  try {
    store.begin();
    saveFeeds(store, feeds, event);
    store.commit();
  } finally {
    store.close();
  }
}

/**
 * Posts the alerts that a channel is owed, from an export folder alone. A post that fails is in the summary's `error`.
 * It throws a `FindingsError` if the folder cannot be used.
 */
export async function postAlerts(folder: string, options: NotifyOptions): Promise<NotifySummary> {
  const channel = checkedChannel(options);
  const store = openStoreToRead(folder);
  try {
    const key = readState(folder)?.key;
    if (!key) throw damagedFile(statePath(folder));
    const feeds = placeFeeds(store, key, channel, feedsOf(store, options));
    const moveTo = (event?: number): void =>
      options.dryRun ? undefined : savePositions(folder, feeds, event);
    moveTo();
    return await postDue(store, channel, feeds, moveTo);
  } catch (error) {
    if (error instanceof FindingsError) throw error;
    throw new FindingsError(`Cannot post the alerts of ${folder}: ${describeDiskFailure(error)}`);
  } finally {
    store.close();
  }
}
