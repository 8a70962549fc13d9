// What the list must show after an update.

import type { Id } from "../../discovery/watchlist.ts";
import { describeResponse, isSuccess } from "../../http/exchange.ts";
import { confirmed, skipIfBlocked } from "../../http/expect.ts";
import { fail, skip, warn } from "../../http/outcome.ts";
import { recordsIn } from "../../json.ts";
import type { Collection, Listing, Write } from "../../writes/collection.ts";
import { holds, resembles } from "../../writes/reserved.ts";
import { sandboxOf } from "../../writes/sandbox.ts";
import { createOwn, RESPELT } from "./create.ts";
import { strictnessFor, strictnessForGroup } from "./strictness.ts";

export function judgeUpdated(collection: Collection, id: Id, write: Write, before: Listing): Promise<void> {
  const { session, watchlist, ownership } = collection;
  const { value, groupId, exchange } = write;
  return confirmed(session, async () => {
    const { own } = await collection.list();
    const changed = own.filter((record) => holds(record, value));
    if (changed.length === 0) {
      if (!before.own.some((record) => ownership.valueIn(record)))
        skip("the list does not show entries' values");
      if (own.some((record) => watchlist.idOf(record) === id && resembles(record, value)))
        warn(RESPELT, exchange);
      strictnessFor(exchange, value)("the update succeeded, but the list does not show it", exchange);
    }
    if (changed.length > 1) fail(`an update must change one record; it changed ${changed.length}`, exchange);
    if (own.length !== before.own.length) {
      const seen = `the suite's ${before.own.length} records became ${own.length}`;
      fail(`an update must neither add nor remove; ${seen}`, exchange);
    }
    const changedId = watchlist.idOf(changed[0]);
    if (changedId !== id && changedId !== undefined && before.ids.includes(changedId)) {
      fail("the update changed another record than the one in its path", exchange);
    }
    const isInGroup = (record: unknown): boolean => (watchlist.groupOf(record) ?? groupId) === groupId;
    if (before.own.every(isInGroup) && !changed.every(isInGroup)) {
      const report = strictnessForGroup(watchlist, exchange, groupId);
      report(`the updated entry is listed in another group than its ${watchlist.groupField}`, exchange);
    }
  });
}

/** An update that names another group must move the entry there. */
export async function judgeMoved(collection: Collection): Promise<void> {
  const { session, watchlist } = collection;
  const { id, groupId: oldGroup = "" } = await createOwn(collection);
  const newGroup = await sandboxOf(session).groupId(1);
  const { value, exchange } = await collection.update(id, { groupId: newGroup, purpose: "unstated" });
  skipIfBlocked(exchange);
  if (!isSuccess(exchange))
    warn(`an update into another group was refused: ${describeResponse(exchange)}`, exchange);

  const isTheEntry = (record: unknown): boolean => holds(record, value) || watchlist.idOf(record) === id;
  const isListedUnder = async (groupId: string): Promise<boolean> => {
    const operation = watchlist.operations.list;
    const filtered = await session.send({
      operation,
      params: { [watchlist.groupField]: groupId },
      purpose: "aside",
    });
    skipIfBlocked(filtered);
    return isSuccess(filtered) && recordsIn(operation, filtered.json).some(isTheEntry);
  };
  await confirmed(session, async () => {
    const entry = (await collection.list()).own.find(isTheEntry);
    const [isInOld, isInNew] = [await isListedUnder(oldGroup), await isListedUnder(newGroup)];
    const seen = `the update named another ${watchlist.groupField}, but the entry`;
    if (isInOld && !isInNew) fail(`${seen} is still listed under its old group`, exchange);
    const listedGroup = watchlist.groupOf(entry);
    if (listedGroup === undefined && isInOld === isInNew) skip("nothing shows which group the entry is in");
    if (listedGroup === undefined || listedGroup === newGroup) return;
    strictnessForGroup(watchlist, exchange, newGroup)(`${seen} does not have it`, exchange);
  });
}
