// Whether the other key can list, update or delete a record that the suite created.
import { describeResponse, type Exchange, isServerFailure, isSuccess } from "../../http/exchange.ts";
import { skipIfBlocked } from "../../http/expect.ts";
import { fail, outcomeOf, skip, WorstOutcome, warn } from "../../http/outcome.ts";
import { fieldOf, recordsIn } from "../../json.ts";
import type { Collection } from "../../writes/collection.ts";
import { holds, isMarked } from "../../writes/reserved.ts";
import { sandboxOf } from "../../writes/sandbox.ts";
import { createOwn, type OwnRecord } from "../writes/create.ts";
import { createWithFreeId, freeGroupId, requireFreeGroupId } from "./free-ids.ts";
import { createOtherGroup, listOther, requestOtherList, SETTLE_MS } from "./other-workspace.ts";

export async function judgeOtherLists(collection: Collection): Promise<void> {
  const { session, watchlist } = collection;
  const { kind, groupField, operations } = watchlist;
  const groupId = watchlist.isEntry ? await freeGroupId(session) : undefined;
  const before = await listOther(session, kind);
  const { value, record } = await createOwn(collection, groupId);
  if (!holds(record, value)) skip("the list does not show entries' values");
  // A BIN or an address has no marker, so the other workspace may have the same one by chance.
  if (!isMarked(value) && before.some((each) => holds(each, value)))
    skip("the other workspace has the same value");

  await listOther(session, kind);
  for (const params of groupId === undefined ? [undefined] : [undefined, { [groupField]: groupId }]) {
    const exchange = await requestOtherList(session, kind, params);
    if (!isSuccess(exchange) || !recordsIn(operations.list, exchange.json).some((each) => holds(each, value)))
      continue;
    const how = params ? ` when it names the suite's group as ${groupField}` : "";
    fail(`another workspace's key is shown the suite's ${kind}${how}`, exchange);
  }
}

/** Fails if the write reached the record. Otherwise it makes sure that the write was really turned away. */
async function judgeUntouched(
  collection: Collection,
  own: OwnRecord,
  exchange: Exchange,
  verb: string,
): Promise<void> {
  const { session, watchlist } = collection;
  if (isSuccess(exchange) && fieldOf(exchange.json, "count") !== 0) await session.wait(SETTLE_MS);
  const listed = (await collection.list()).own.find((record) => watchlist.idOf(record) === own.id);
  if (!listed || holds(listed, own.value) !== holds(own.record, own.value)) {
    fail(
      `another workspace's key ${verb} the suite's ${watchlist.kind}; ${describeResponse(exchange)}`,
      exchange,
    );
  }
  await listOther(session, watchlist.kind);
  skipIfBlocked(exchange);
  if (isServerFailure(exchange)) warn(`the record is untouched, but ${describeResponse(exchange)}`, exchange);
}

export async function judgeOtherDelete(collection: Collection): Promise<void> {
  const other = await sandboxOf(collection.session).collection(collection.watchlist.kind, "other");
  const own = await createWithFreeId(collection);
  await collection.noteGroupsToKeep([own.id]);
  if (collection.kept.has(own.id)) skip("the suite's group must stay");
  await judgeUntouched(collection, own, await other.delete([own.id], { purpose: "unstated" }), "deleted");
}

async function judgeUpdateInto(collection: Collection, other: Collection, groupId?: string): Promise<void> {
  const { watchlist, ownership } = collection;
  const own = await createWithFreeId(collection);
  // If the update gets through, the record no longer has a value that this collection knows.
  ownership.claim(own.id);
  const { value, exchange } = await other.update(own.id, { groupId, purpose: "unstated" });
  // A server may create what it cannot find. That record is the suite's too, and must be removed.
  const created = (await other.list("cleanup")).all.find((record) => holds(record, value));
  const createdId = watchlist.idOf(created);
  if (createdId !== undefined) other.ownership.claim(createdId);
  await judgeUntouched(collection, own, exchange, "changed");
}

/** A server may check whose the group in the body is, and not whose the record is. So both groups are tried. */
export async function judgeOtherUpdate(collection: Collection): Promise<void> {
  const { session, watchlist } = collection;
  const other = await sandboxOf(session).collection(watchlist.kind, "other");
  if (!watchlist.isEntry) return judgeUpdateInto(collection, other);

  const worst = new WorstOutcome();
  for (const findGroup of [requireFreeGroupId, createOtherGroup]) {
    const outcome = await outcomeOf(async () => judgeUpdateInto(collection, other, await findGroup(session)));
    if (outcome?.status === "failed") throw outcome;
    worst.add(outcome);
  }
  worst.throwUnlessPassed();
}
