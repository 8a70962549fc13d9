// What the list must show after a create.

import type { Id } from "../../discovery/watchlist.ts";
import { describeRefusal, describeResponse, isServerFailure, isSuccess } from "../../http/exchange.ts";
import { confirmed, skipIfBlocked, skipUnlessTogether } from "../../http/expect.ts";
import { fail, outcomeOf, skip, warn } from "../../http/outcome.ts";
import type { Collection, Listing, Write } from "../../writes/collection.ts";
import { ACCOUNT_CHANGED } from "../../writes/collection.ts";
import { holds, resembles } from "../../writes/reserved.ts";
import { strictnessFor, strictnessForGroup } from "./strictness.ts";

const CREATES_AT_ONCE = 3;
export const RESPELT = "the server stored the value cut short, or in another spelling";

export interface OwnRecord extends Write {
  id: Id;
  /** As the list shows it. */
  record: unknown;
}

/** Creates a record for another check to work on. Skips unless the list then shows it with an id. */
export async function createOwn(collection: Collection, groupId?: string): Promise<OwnRecord> {
  const { session, watchlist } = collection;
  const write = await collection.create({ groupId });
  const { exchange, value } = write;
  skipIfBlocked(exchange);
  if (!isSuccess(exchange)) skip(`no ${watchlist.kind} could be added: ${describeRefusal(exchange)}`);
  const returnedId = watchlist.createdId(exchange.json);
  let record: unknown;
  const find = async (): Promise<void> => {
    const { own } = await collection.list();
    record =
      own.find((each) => holds(each, value)) ?? own.find((each) => watchlist.idOf(each) === returnedId);
    if (record === undefined) fail("not listed");
  };
  if (await outcomeOf(() => confirmed(session, find))) collection.expectLateCreate();
  const id = watchlist.idOf(record) ?? skip(`the new ${watchlist.kind} is not listed with an id`);
  return { ...write, id, record };
}

/** The same, for a check that must see the record's value in the list. */
export async function createListed(collection: Collection): Promise<OwnRecord> {
  const own = await createOwn(collection);
  return holds(own.record, own.value) ? own : skip("the list does not show entries' values");
}

function judgeMissingValue(
  collection: Collection,
  { value, exchange }: Write,
  before: Listing,
  now: Listing,
): never {
  if (collection.session.cutShort === "account-changed") skip(ACCOUNT_CHANGED);
  if (now.all.length <= before.all.length) {
    collection.expectLateCreate();
    fail("the create succeeded, but the list does not show it", exchange);
  }
  const { watchlist } = collection;
  if (now.own.some((record) => resembles(record, value))) warn(RESPELT, exchange);
  const showsValues =
    !watchlist.profilePath(watchlist.valueField) &&
    now.own.some((each) => watchlist.listedValue(each) !== undefined);
  const report = showsValues ? strictnessFor(exchange, value) : warn;
  return report("the list has grown, but does not show the value that was sent", exchange);
}

export function judgeCreated(collection: Collection, write: Write, before: Listing): Promise<void> {
  const { session, watchlist } = collection;
  const { value, groupId, exchange } = write;
  return confirmed(session, async () => {
    const now = await collection.list();
    const added = now.own.filter((record) => holds(record, value));
    const [record] = added;
    if (added.length > 1)
      fail(`one create must add one record; the list has it ${added.length} times`, exchange);
    if (!record) judgeMissingValue(collection, write, before, now);
    if ((watchlist.groupOf(record) ?? groupId) !== groupId) {
      const report = strictnessForGroup(watchlist, exchange, groupId);
      report(`the new entry is listed in another group than its ${watchlist.groupField}`, exchange);
    }
    if (!exchange.request.operation.success.statedRecord["x-record-id"]) return;
    const isSame = watchlist.idOf(exchange.json) === watchlist.idOf(record) && holds(exchange.json, value);
    if (!isSame) fail("the response must be the new record; its id or its name is another", exchange);
  });
}

export async function judgeCreatesAtOnce(collection: Collection): Promise<void> {
  const { session } = collection;
  skipUnlessTogether(session);
  // A server may refuse some of them for the conflict, with any status.
  const writes = await Promise.all(
    Array.from({ length: CREATES_AT_ONCE }, () => collection.create({ purpose: "aside" })),
  );
  const exchanges = writes.map(({ exchange }) => exchange);
  const accepted = exchanges.filter(isSuccess);
  const crashed = exchanges.find(isServerFailure);
  if (crashed) warn(`for one of the creates that arrived together, ${describeResponse(crashed)}`, crashed);
  if (accepted.length < 2) skip("fewer than two of the creates were accepted");
  await confirmed(session, async () => {
    const { own, ids } = await collection.list();
    const sent = `${accepted.length} creates that arrived together succeeded`;
    if (own.length < accepted.length) {
      collection.expectLateCreate();
      fail(`${sent}, but the list shows ${own.length}`, accepted[0]);
    }
    if (ids.length < own.length) fail(`${sent}, but they have only ${ids.length} different ids`, accepted[0]);
  });
}
