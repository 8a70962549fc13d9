// What a delete must remove, and the count that it must give.

import { valuesOf } from "@threat-intel/model";
import type { Id } from "../../discovery/watchlist.ts";
import { describeResponse, type Exchange, isUsableResponse } from "../../http/exchange.ts";
import { confirmed, skipIfBlocked, skipUnlessTogether } from "../../http/expect.ts";
import { fail, skip } from "../../http/outcome.ts";
import { fieldOf, isInteger } from "../../json.ts";
import type { Collection } from "../../writes/collection.ts";
import { isAcceptedDelete } from "../../writes/removal.ts";
import type { ExchangeRule } from "../check.ts";
import { createOwn } from "./create.ts";

const DELETES_AT_ONCE = 3;

function countOf(exchange: Exchange): number {
  if (exchange.isRetry) skip("the delete had to be sent twice");
  const count = fieldOf(fieldOf(exchange.json, "data"), "count") ?? fieldOf(exchange.json, "count");
  return isInteger(count) ? count : skip("the response has no count");
}

/** `before` holds the ids of all the suite's records before the delete. */
export function judgeDeleted(
  collection: Collection,
  exchange: Exchange,
  asked: Id[],
  before: Id[],
): Promise<void> {
  return confirmed(collection.session, async () => {
    const { ids } = await collection.list();
    const kept = asked.filter((id) => ids.includes(id)).length;
    const lost = before.filter((id) => !asked.includes(id) && !ids.includes(id)).length;
    if (kept > 0)
      fail(`the delete succeeded, but the list still shows ${kept} of its ${asked.length} ids`, exchange);
    if (lost > 0) fail(`the delete also removed ${lost} records that it did not name`, exchange);
    collection.ownership.forget(asked);
  });
}

async function countRemoved(collection: Collection, before: Id[]): Promise<number> {
  const { ids } = await collection.list();
  const removed = before.filter((id) => !ids.includes(id));
  collection.ownership.forget(removed);
  return removed.length;
}

function judgeSuccessFlag(exchange: Exchange): void {
  if (fieldOf(exchange.json, "success") === false)
    fail("success is false, though all that was asked for was removed", exchange);
}

export function judgeCount(
  collection: Collection,
  exchange: Exchange,
  before: Id[],
  when = "",
): Promise<void> {
  return confirmed(collection.session, async () => {
    const [count, removed] = [countOf(exchange), await countRemoved(collection, before)];
    if (count !== removed)
      fail(`${when}count must be the number removed, ${removed}; it is ${count}`, exchange);
    if (removed > 0 && !exchange.request.purpose) judgeSuccessFlag(exchange);
  });
}

/** Without the list, a count is known to be wrong only if it is more than the batch can have removed. */
export function countRule(isRepeated: boolean): ExchangeRule {
  const idsIn = ({ request }: Exchange): unknown[] => valuesOf(fieldOf(request.body, "ids"));
  return {
    isPartial: true,
    appliesTo(exchange) {
      const ids = idsIn(exchange);
      return isUsableResponse(exchange) && ids.length > 0 && new Set(ids).size < ids.length === isRepeated;
    },
    judge(exchange) {
      const [count, named] = [countOf(exchange), new Set(idsIn(exchange)).size];
      if (count > named) fail(`count must be the number removed, at most ${named}; it is ${count}`, exchange);
      if (count === named && !isRepeated) judgeSuccessFlag(exchange);
    },
  };
}

/** What becomes of an odd batch is not shown. But if the server accepts it, its count must be true. */
async function deleteOddBatch(collection: Collection, ids: Id[]): Promise<Exchange> {
  const exchange = await collection.delete(ids, { purpose: "unstated" });
  skipIfBlocked(exchange);
  return isAcceptedDelete(exchange)
    ? exchange
    : skip(`the batch was not accepted: ${describeResponse(exchange)}`);
}

/** While the newer record exists, a server that reuses its highest id cannot give the target's to someone else. */
async function createTargetAndNewer(collection: Collection): Promise<[target: Id, newer: Id]> {
  return [(await createOwn(collection)).id, (await createOwn(collection)).id];
}

export async function judgeRepeatedId(collection: Collection): Promise<void> {
  const { id } = await createOwn(collection);
  await judgeCount(collection, await deleteOddBatch(collection, [id, id]), [id], "for one id given twice, ");
}

/** Returns an id of the suite's that nothing has any more, and the id of the one record that it still has. */
export async function createGoneId(collection: Collection): Promise<{ gone: Id; kept: Id }> {
  const [gone, kept] = await createTargetAndNewer(collection);
  await collection.delete([gone]);
  const { all } = await collection.list();
  if (all.some((record) => collection.watchlist.idOf(record) === gone))
    skip("the record could not be removed");
  collection.ownership.forget([gone]);
  return { gone, kept };
}

export async function judgeGoneId(collection: Collection): Promise<void> {
  const { gone, kept } = await createGoneId(collection);
  await judgeCount(collection, await deleteOddBatch(collection, [gone]), [kept], "for an id that is gone, ");
}

export async function judgeDeletesAtOnce(collection: Collection): Promise<void> {
  skipUnlessTogether(collection.session);
  const before = await createTargetAndNewer(collection);
  const exchanges = await Promise.all(
    Array.from({ length: DELETES_AT_ONCE }, () => collection.delete([before[0]], { purpose: "aside" })),
  );
  if (exchanges.some(({ isRetry }) => isRetry)) skip("a delete had to be sent twice");
  const accepted = exchanges.filter(isAcceptedDelete);
  if (accepted.length === 0) skip("none of the deletes was accepted");
  const total = accepted.reduce((sum, exchange) => sum + countOf(exchange), 0);
  await confirmed(collection.session, async () => {
    const removed = await countRemoved(collection, before);
    if (total === removed) return;
    const seen = `${DELETES_AT_ONCE} deletes of one id arrived together and removed ${removed}`;
    fail(`${seen}; their counts add up to ${total}`, accepted[0]);
  });
}
