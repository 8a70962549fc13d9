// Like an output, a channel remembers how far it has got in each dataset's events.
import { createHmac } from "node:crypto";
import { fold } from "@threat-intel/text/fold";
import type { Database } from "../store/database.ts";
import { lastEvent } from "../store/events.ts";
import { savePosition, storedPosition } from "../store/positions.ts";
import { lastEventBeforeLastRun } from "../store/runs.ts";
import type { Channel } from "./types.ts";

/** What a channel takes from one dataset. */
export interface Feed {
  dataset: string;
  groups: readonly string[] | undefined;
}

export interface PlacedFeed extends Feed {
  id: string;
  /** The last event that it has dealt with. */
  after: number;
}

export const keyedHash = (key: string, parts: unknown[]): string =>
  createHmac("sha256", key).update(JSON.stringify(parts)).digest("hex").slice(0, 32);

/** Format version 2 had one position for all. The upgrade keeps it only if it is behind the log. */
const SHARED_POSITION = "webhook";
/** Nothing says whose alerts those were, so every channel that turns up in this time gets them. */
const SHARED_FOR_MS = 7 * 86_400_000;

interface SharedPosition {
  sequence: number;
  firstTakenAt?: number;
}

function owedSince(store: Database): number {
  const shared = storedPosition<SharedPosition>(store, SHARED_POSITION);
  const isOwed =
    shared &&
    shared.sequence < lastEvent(store) &&
    Date.now() - (shared.firstTakenAt ?? Date.now()) < SHARED_FOR_MS;
  return isOwed ? shared.sequence : Number.POSITIVE_INFINITY;
}

/** A new feed starts with its dataset's latest run. */
export function placeFeeds(store: Database, key: string, channel: Channel, feeds: Feed[]): PlacedFeed[] {
  return feeds.map(({ dataset, groups }) => {
    const chosen = groups && [...new Set(groups.map(fold))].sort();
    const id = `channel ${keyedHash(key, [channel.name, channel.minSeverity, dataset, chosen])}`;
    const after =
      storedPosition<number>(store, id) ?? Math.min(lastEventBeforeLastRun(store, dataset), owedSince(store));
    return { dataset, groups, id, after };
  });
}

/** Another command may have posted to the same channel since they were placed. */
export const caughtUp = (store: Database, feeds: PlacedFeed[]): PlacedFeed[] =>
  feeds.map((feed) => ({ ...feed, after: storedPosition<number>(store, feed.id) ?? feed.after }));

/** No feed goes back. With no event, it saves where they start, so that a post that fails is still owed. */
export function saveFeeds(store: Database, feeds: PlacedFeed[], event = 0): void {
  for (const { id, after } of caughtUp(store, feeds)) savePosition(store, id, Math.max(after, event));
  const shared = storedPosition<SharedPosition>(store, SHARED_POSITION);
  if (shared) savePosition(store, SHARED_POSITION, { firstTakenAt: Date.now(), ...shared });
}
