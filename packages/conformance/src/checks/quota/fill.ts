// Fills one quota, tries it while it is full, and decides every check that rests on that.

import { describeResponse, type Exchange, isSuccess, quotaCodeOf } from "../../http/exchange.ts";
import { confirmed, skipIfBlocked, skipUnlessTogether } from "../../http/expect.ts";
import { fail, outcomeOf, skip, warn } from "../../http/outcome.ts";
import type { Collection, Write } from "../../writes/collection.ts";
import { isAcceptedDelete, removeOwn } from "../../writes/removal.ts";
import { sandboxOf } from "../../writes/sandbox.ts";
import type { SharedOutcomes } from "../shared-outcomes.ts";
import { judgeNothingStored } from "../writes/acceptance.ts";
import { judgeByIds } from "../writes/strictness.ts";
import { judgeRefusal } from "./code.ts";
import { findRefusedRequests, judgeRefusedRequests } from "./other-requests.ts";

const RACING_CREATES = 5;
/** A race may be lost by luck. */
const RACES = 2;
const ALREADY_FULL = "the account was at its quota already";

const sizeOf = async (collection: Collection): Promise<number> => (await collection.list()).all.length;

async function canRemove(collection: Collection): Promise<boolean> {
  return (await collection.list()).ids.length > 0 && (await removeOwn(collection)).leftovers.length === 0;
}

/** Creates entries until one is refused, and returns that one. */
export async function fill(collection: Collection): Promise<Write> {
  const { model, settings } = collection.session;
  for (let count = 0; count < settings.maxCreates; count++) {
    const write = await collection.create();
    if (quotaCodeOf(model, write.exchange)) return write;
    if (!isSuccess(write.exchange))
      return collection.values.hasRunOut
        ? skip("the server takes too few test values to fill the quota")
        : write;
    // A pile of entries that cannot be removed would do harm.
    if (count === 0 && !(await canRemove(collection))) {
      skip("the suite's own entry could not be removed, so it created no more");
    }
  }
  return skip(`the quota was not reached in ${settings.maxCreates} creates (see --max-creates)`);
}

/** Undefined if the suite has no entry to delete. */
async function deleteOne(collection: Collection): Promise<Exchange | undefined> {
  const [id] = (await collection.list()).ids;
  if (id === undefined) return undefined;
  const exchange = await collection.delete([id]);
  if (isAcceptedDelete(exchange)) collection.ownership.forget([id]);
  return exchange;
}

async function judgeOtherGroup(collection: Collection, limit: number): Promise<void> {
  const groupId = await sandboxOf(collection.session).groupId(1);
  const { exchange } = await collection.create({ groupId });
  skipIfBlocked(exchange);
  if (!isSuccess(exchange)) return;
  if ((await sizeOf(collection)) <= limit) skip("someone else made room while the quota was full");
  fail(
    "the quota is the workspace's, but a create in another group was accepted while it was full",
    exchange,
  );
}

function judgeFreed(collection: Collection, retry: Exchange, limit: number): Promise<void> {
  return confirmed(collection.session, async (isSecondRead) => {
    const exchange = isSecondRead ? (await collection.create()).exchange : retry;
    if (isSuccess(exchange)) return;
    skipIfBlocked(exchange);
    const seen = `after a delete there must be room for one more; ${describeResponse(exchange)}`;
    if ((await sizeOf(collection)) >= limit) warn(`${seen}, but the list is as long as before`, exchange);
    const report = quotaCodeOf(collection.session.model, exchange) ? fail : warn;
    report(seen, exchange);
  });
}

async function judgeRace(collection: Collection, limit: number): Promise<void> {
  skipUnlessTogether(collection.session);
  for (let race = 0; race < RACES; race++) {
    const deletion = await deleteOne(collection);
    if (!deletion || !isAcceptedDelete(deletion)) skip("the suite had no entry to make room with");
    // A server may refuse some of them for the conflict, with any status.
    const writes = await Promise.all(
      Array.from({ length: RACING_CREATES }, () => collection.create({ purpose: "aside" })),
    );
    const accepted = writes.map(({ exchange }) => exchange).filter(isSuccess);
    if (accepted.length === 0) skip("none of the creates was accepted");
    const size = await sizeOf(collection);
    if (accepted.length === 1 || size <= limit) continue;
    const seen = `with room for one, ${accepted.length} of ${RACING_CREATES} creates that arrived together were accepted`;
    fail(`${seen}; the list holds ${size}, and the quota is ${limit}`, accepted[0]);
  }
}

export async function exhaustQuota(
  collection: Collection,
  code: string,
  outcomes: SharedOutcomes,
): Promise<void> {
  const { session, watchlist } = collection;
  const { model } = session;
  const isSelected = (rule: string): boolean =>
    session.settings.isSelected(`quota/${rule}/${watchlist.operations.create.id}`);
  const judge = async (rule: string, job: () => unknown): Promise<void> => {
    if (isSelected(rule)) await outcomes.judge(rule, () => judgeByIds(watchlist, job));
  };
  const refused = await fill(collection);
  const refusal = refused.exchange;
  const isQuota = quotaCodeOf(model, refusal) !== undefined;
  await outcomes.judge("refusal", () => judgeRefusal(model, refusal, code));
  await judge("stores-nothing", () => judgeNothingStored(collection, [refused]));

  const refusedRequests = isQuota && isSelected("only-creates") ? await findRefusedRequests(collection) : [];
  const tryWhileFull = async (): Promise<void> => {
    const limit = await sizeOf(collection);
    const deletion = await deleteOne(collection);
    const retry = deletion && isAcceptedDelete(deletion) ? (await collection.create()).exchange : undefined;
    // A refusal with no code is known to be the quota only now, if the delete has lifted it.
    await outcomes.judge("refusal", () => judgeRefusal(model, refusal, code, retry));
    if (!isQuota) skip("no quota refusal was seen");

    await judge("freed", () => {
      if (retry) return judgeFreed(collection, retry, limit);
      // If the list has held more, it is the suite's own deleted entries that still fill the quota.
      const { mostHeld } = collection;
      return mostHeld > limit ? judgeFreed(collection, refusal, mostHeld) : skip(ALREADY_FULL);
    });
    await judge("workspace", () => judgeOtherGroup(collection, limit));
    await judge("concurrent", async () => {
      if (!retry) skip(ALREADY_FULL);
      if ((await sizeOf(collection)) !== limit) skip("the list is no longer exactly at its quota");
      await judgeRace(collection, limit);
    });
  };
  // It ends early if the list is among the requests that the full quota refuses, and that must still be judged.
  const halt = await outcomeOf(tryWhileFull);
  await removeOwn(collection);
  if (isQuota) await judge("only-creates", () => judgeRefusedRequests(collection, refusedRequests));
  if (halt) throw halt;
}
