// Ids may be counted for each workspace. The other key must never send one that is in use in its own.
import { type Id, Watchlist } from "../../discovery/watchlist.ts";
import { skip } from "../../http/outcome.ts";
import type { Session } from "../../http/session.ts";
import type { Collection } from "../../writes/collection.ts";
import { holds, isSuiteGroupName } from "../../writes/reserved.ts";
import { sandboxOf } from "../../writes/sandbox.ts";
import { createOwn, type OwnRecord } from "../writes/create.ts";
import { listOther } from "./other-workspace.ts";

const MAX_RECORDS_TRIED = 25;
const MAX_GROUPS_TRIED = 10;

/** `isOurs` picks out a record of the suite's that shows there only because the lists are not isolated. */
async function idsInUse(
  session: Session,
  watchlist: Watchlist,
  isOurs: (record: unknown) => boolean,
): Promise<Id[]> {
  const theirs = (await listOther(session, watchlist.kind)).filter((record) => !isOurs(record));
  return theirs.map(
    (record) => watchlist.idOf(record) ?? skip("the other workspace's records are listed without ids"),
  );
}

/** Creates a record whose id the other workspace does not use, as of the last request that this sends. */
export async function createWithFreeId(collection: Collection, groupId?: string): Promise<OwnRecord> {
  const { session, watchlist, ownership } = collection;
  let previous: Id | undefined;
  for (let attempt = 0; attempt < MAX_RECORDS_TRIED; attempt++) {
    const own = await createOwn(collection, groupId);
    // Only now, or a server that reuses its highest id would give the same one again.
    if (previous !== undefined) {
      await collection.delete([previous]);
      ownership.forget([previous]);
    }
    const { id, value } = own;
    const inUse = await idsInUse(session, watchlist, (record) => holds(record, value));
    if (!inUse.includes(id)) return own;
    const comingIds = Array.from({ length: MAX_RECORDS_TRIED - attempt }, (_, step) => Number(id) + step);
    if (comingIds.every((coming) => inUse.includes(coming))) break;
    previous = id;
  }
  return skip(`the ids of the suite's ${watchlist.kind} records are in use in the other workspace too`);
}

/** One of the run's groups whose id the other workspace does not use, if one can be had. */
export async function freeGroupId(session: Session): Promise<string | undefined> {
  const groups = new Watchlist(session.model, "group");
  const inUse = await idsInUse(session, groups, (group) => isSuiteGroupName(groups.listedValue(group)));
  for (let index = 0; index < MAX_GROUPS_TRIED; index++) {
    const id = await sandboxOf(session).groupId(index);
    if (!inUse.includes(id)) return id;
  }
  return undefined;
}

export const requireFreeGroupId = async (session: Session): Promise<string> =>
  (await freeGroupId(session)) ?? skip("the ids of the suite's groups are in use in the other workspace too");
