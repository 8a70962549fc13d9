// How each write is judged: by its answer, and by what the list shows afterwards.
import { bodyOf, confirmed, fail, skip, skipIfHindered, warn } from "../check.ts";
import { entryKinds, watchlistOperation } from "../contract.ts";
import {
  describeAnswer,
  type Exchange,
  isInDoubt,
  isRefusal,
  isSuccess,
  mentions,
  quotaCodeOf,
} from "../exchange.ts";
import { groupField } from "../filter.ts";
import { fieldOf, isInteger, stringsIn } from "../json.ts";
import type { Session } from "../session.ts";
import { type Collection, holds, type Id, idOf, type Listing, type Write } from "./collection.ts";
import { valueFieldOf } from "./reserved.ts";

/** A stated body's fields must be taken, but which values they may have, and how many groups, is not shown. */
const objectsToValue = (exchange: Exchange): boolean =>
  exchange.call.operation.watchlist?.action !== "delete" &&
  !mentions(exchange, /required|missing|at least|empty/i) &&
  mentions(
    exchange,
    /too (long|many)|length|characters|limit|maximum|(unknown|no such|not a known|unrecogni[sz]ed|invalid) (ransom\w* )?group|group (is )?(not found|unknown|does not exist)/i,
  );

export function judgeAnswer(exchange: Exchange): void {
  const { operation } = exchange.call;
  const { status } = exchange;
  if (isSuccess(exchange)) return;
  if (quotaCodeOf(exchange)) skip("the account is at its quota");
  skipIfHindered(exchange);
  // Every 5xx is judged by route/answers, which knows whether a retry cleared it.
  if (isInDoubt(exchange) || status === 403 || status === 409)
    skip(`the write was not accepted: ${describeAnswer(exchange)}`);
  // A server that names the group otherwise in its body may say that it finds none.
  const missesGroup =
    operation.watchlist?.action === "create" && mentions(exchange, /\b(watchlist|group) ?(id)?\b/i);
  const isGone = status === 405 || status === 410 || (status === 404 && !missesGroup);
  if (isRefusal(exchange) && status !== 401 && !isGone) {
    if (operation.isBodyAssumed) skip(`the assumed request body was refused with ${status}`);
    if (objectsToValue(exchange))
      warn(`the suite's value was refused with ${status}, by a rule that is not shown`, exchange);
  }
  fail(`a valid request must get a 2xx; ${describeAnswer(exchange)}`, exchange);
}

/** A server may pass over the fields of an assumed body. One that repeats a value back has understood it. */
const strictness = ({ call, json }: Exchange, value: unknown): typeof fail =>
  !call.operation.isBodyAssumed || holds(json, String(value)) ? fail : warn;

export function judgeCreated(
  session: Session,
  collection: Collection,
  { value, exchange }: Write,
  before: Listing,
): Promise<void> {
  return confirmed(session, async () => {
    const { all, own } = await collection.list();
    const added = own.filter((record) => holds(record, value));
    const [record] = added;
    if (added.length > 1)
      fail(`one create must add one record; the list has it ${added.length} times`, exchange);
    if (!record && all.length <= before.all.length) {
      collection.expectLateCreate();
      fail("the create succeeded, but the list does not show it", exchange);
    }
    if (!record) {
      const showsValues = own.some((each) => fieldOf(each, valueFieldOf(collection.kind)) !== undefined);
      const report = showsValues ? strictness(exchange, value) : warn;
      return report("the list has grown, but does not show the value that was sent", exchange);
    }
    if (!collection.isInOwnGroup(record)) {
      const group = fieldOf(exchange.call.body, groupField);
      strictness(exchange, group)(
        `the new entry is listed in another group than its ${groupField}`,
        exchange,
      );
    }
    if (!exchange.call.operation.statedRecord["x-record-id"]) return;
    const isSame =
      idOf(collection.kind, exchange.json) === idOf(collection.kind, record) && holds(exchange.json, value);
    if (!isSame) fail("the answer must be the new record; its id or its name is another", exchange);
  });
}

export function judgeUpdated(
  session: Session,
  collection: Collection,
  { value, exchange }: Write,
  before: Listing,
): Promise<void> {
  return confirmed(session, async () => {
    const { own } = await collection.list();
    const changed = own.filter((record) => holds(record, value));
    if (changed.length === 0) {
      if (!before.own.some((record) => collection.showsValue(record)))
        skip("the list does not show entries' values");
      strictness(exchange, value)("the update succeeded, but the list does not show it", exchange);
    }
    if (changed.length > 1) fail(`an update must change one record; it changed ${changed.length}`, exchange);
    if (own.length !== before.own.length) {
      fail(
        `an update must neither add nor remove; the suite's ${before.own.length} records became ${own.length}`,
        exchange,
      );
    }
    const id = idOf(collection.kind, changed[0]);
    if (`${id}` !== exchange.call.params?.id && id !== undefined && before.ids.includes(id)) {
      fail("the update changed another record than the one in its path", exchange);
    }
    const areInGroup = (records: unknown[]): boolean =>
      records.every((each) => collection.isInOwnGroup(each));
    if (areInGroup(before.own) && !areInGroup(changed)) {
      const report = strictness(exchange, fieldOf(exchange.call.body, groupField));
      report(`the updated entry is listed in another group than its ${groupField}`, exchange);
    }
  });
}

export function judgeDeleted(
  session: Session,
  collection: Collection,
  exchange: Exchange,
  asked: Id[],
  before: Id[],
): Promise<void> {
  return confirmed(session, async () => {
    const { ids } = await collection.list();
    const kept = asked.filter((id) => ids.includes(id)).length;
    const lost = before.filter((id) => !asked.includes(id) && !ids.includes(id)).length;
    if (kept > 0)
      fail(`the delete succeeded, but the list still shows ${kept} of its ${asked.length} ids`, exchange);
    if (lost > 0) fail(`the delete also removed ${lost} records that it did not name`, exchange);
    collection.forget(asked);
  });
}

export function judgeCount(
  session: Session,
  collection: Collection,
  exchange: Exchange,
  before: Id[],
): Promise<void> {
  return confirmed(session, async () => {
    if (exchange.followsDoubt) skip("the delete had to be sent twice");
    const count = fieldOf(fieldOf(exchange.json, "data"), "count") ?? fieldOf(exchange.json, "count");
    if (!isInteger(count)) skip("the answer has no count");
    const { ids } = await collection.list();
    const removed = before.filter((id) => !ids.includes(id)).length;
    if (count !== removed) fail(`count must be the number removed, ${removed}; it is ${count}`, exchange);
    if (removed > 0 && !exchange.call.purpose && fieldOf(exchange.json, "success") === false) {
      fail("success is false, though all that was asked for was removed", exchange);
    }
  });
}

export interface Tally {
  exchange: Exchange;
  counted: number;
  listed: number;
  own: number;
}

export async function tally(session: Session, collection: Collection): Promise<Tally> {
  const statistic = entryKinds[collection.kind]?.statistic ?? "";
  const [exchange, { all, own }] = await Promise.all([
    session.send({ operation: watchlistOperation("group", "stats") }),
    collection.list(),
  ]);
  const counted = fieldOf(bodyOf(exchange), statistic);
  if (!isInteger(counted)) skip(`${statistic} is not an integer`);
  return { exchange, counted, listed: all.length, own: own.length };
}

/** Others may write meanwhile, so the statistic may move with the whole list or with the suite's part of it. */
export function judgeStatistic(session: Session, collection: Collection, before: Tally): Promise<void> {
  return confirmed(session, async () => {
    const now = await tally(session, collection);
    const [counted, listed] = [now.counted - before.counted, now.listed - before.listed];
    if (counted === listed || counted === now.own - before.own) return;
    const report = listed === now.own - before.own ? fail : warn;
    report(
      `the list changed by ${listed}; ${entryKinds[collection.kind]?.statistic} changed by ${counted}`,
      now.exchange,
    );
  });
}

export async function judgeNothingStored(collection: Collection, writes: Write[]): Promise<void> {
  const refused = writes.filter(({ exchange }) => isRefusal(exchange) && !exchange.followsDoubt);
  if (refused.length === 0) skip("no write was refused");
  const texts = stringsIn((await collection.list()).own);
  const stored = refused.find(({ value }) => holds(texts, value))?.exchange;
  if (stored) fail(`the write was refused with ${stored.status}, yet the list shows it`, stored);
}
