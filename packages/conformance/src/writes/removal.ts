// Removes the run's own records, and says what is left.

import type { Id } from "../discovery/watchlist.ts";
import { type Exchange, isSuccess } from "../http/exchange.ts";
import { asOutcome } from "../http/outcome.ts";
import { fieldOf } from "../json.ts";
import type { Collection, Listing } from "./collection.ts";
import { describeRecord } from "./ownership.ts";
import { resembles } from "./reserved.ts";

export interface Removal {
  /** What is, or may be, still in the account. */
  leftovers: string[];
  /** Records that a delete named are still listed. */
  wasResisted: boolean;
}

const BATCH_SIZE = 50;
const MAX_SINGLE_REFUSALS = 3;

export const isAcceptedDelete = (exchange: Exchange): boolean =>
  isSuccess(exchange) && fieldOf(exchange.json, "success") !== false;

/** Deletes in small batches and then one by one, since a server may limit a batch or refuse all of it. */
export async function deleteAll(ids: Id[], sendDelete: (ids: Id[]) => Promise<Exchange>): Promise<void> {
  for (let start = 0; start < ids.length; start += BATCH_SIZE) {
    const batch = ids.slice(start, start + BATCH_SIZE);
    if (isAcceptedDelete(await sendDelete(batch)) || batch.length === 1) continue;
    let refusals = 0;
    for (const id of batch) {
      if (refusals < MAX_SINGLE_REFUSALS && !isAcceptedDelete(await sendDelete([id]))) refusals++;
    }
  }
}

const tryToList = (collection: Collection): Promise<Listing | undefined> =>
  collection.list("cleanup").catch((error: unknown) => void asOutcome(error));

/** Ids that creates returned and that the list does not show. The list may be what is wrong. */
function unlistedIds({ watchlist, ownership }: Collection, listing?: Listing): Id[] {
  const listedIds = new Set(listing?.all.map((record) => watchlist.idOf(record)));
  return [...ownership.unremoved.values()].flatMap((id) => (id === undefined || listedIds.has(id) ? [] : id));
}

function describeLeftovers({ watchlist, ownership, kept }: Collection, { all, own }: Listing): string[] {
  const { kind } = watchlist;
  const leftovers = own.map((record) => {
    const id = watchlist.idOf(record);
    const reason = id !== undefined && kept.get(id);
    const why = reason ? `, because it ${reason}. Move other people's entries out before any cleanup` : "";
    return describeRecord(kind, id, ownership.valueIn(record)) + why;
  });
  const listedIds = all.map((record) => watchlist.idOf(record));
  // An entry that shows neither its value nor a known id can only be counted.
  const hasGrown = all.length - own.length > ownership.existing.length;
  for (const [value, id] of ownership.unremoved) {
    const isNamed = (record: unknown): boolean =>
      resembles(record, value) || (id !== undefined && watchlist.idOf(record) === id);
    if (own.some(isNamed)) continue;
    if (id === undefined ? hasGrown : listedIds.includes(id))
      leftovers.push(`perhaps ${describeRecord(kind, id, value)}`);
    else ownership.unremoved.delete(value);
  }
  return leftovers;
}

export async function removeOwn(collection: Collection): Promise<Removal> {
  const { ownership } = collection;
  if (ownership.values.length === 0) return { leftovers: [], wasResisted: false };
  let listing = await tryToList(collection);
  for (const isFirstPass of [true, false]) {
    const found = new Set([
      ...(listing?.ids ?? []),
      ...(isFirstPass ? unlistedIds(collection, listing) : []),
    ]);
    await collection.noteGroupsToKeep([...found]);
    const ids = [...found].filter((id) => !collection.kept.has(id));
    if (ids.length === 0) break;
    await deleteAll(ids, (batch) => collection.delete(batch, { purpose: "cleanup" }));
    listing = await tryToList(collection);
  }
  if (!listing) return { leftovers: ownership.describeUnremoved(), wasResisted: false };
  ownership.forgetAllBut(listing.all.flatMap((record) => collection.watchlist.idOf(record) ?? []));
  const wasResisted = listing.ids.some((id) => !collection.kept.has(id));
  return { leftovers: describeLeftovers(collection, listing), wasResisted };
}
