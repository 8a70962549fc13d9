// Whether a create in one workspace reaches the other's list, statistics or quota.

import { entryKindByName, watchlistOperation } from "@threat-intel/model";
import {
  describeResponse,
  isClientError,
  isServerFailure,
  isSuccess,
  quotaCodeOf,
} from "../../http/exchange.ts";
import { bodyOf, confirmed, skipIfBlocked } from "../../http/expect.ts";
import { fail, skip, warn } from "../../http/outcome.ts";
import type { HttpResponse } from "../../http/transport.ts";
import { fieldOf, isInteger } from "../../json.ts";
import type { Collection } from "../../writes/collection.ts";
import { removeOwn } from "../../writes/removal.ts";
import { holds } from "../../writes/reserved.ts";
import { sandboxOf } from "../../writes/sandbox.ts";
import { fill } from "../quota/fill.ts";
import { createOwn } from "../writes/create.ts";
import { requireFreeGroupId } from "./free-ids.ts";
import { createOtherGroup, listOther, SETTLE_MS } from "./other-workspace.ts";

/** The other key names the suite's group. The entry may land in either workspace, so both must know it for the suite's. */
export async function judgeOtherCreate(collection: Collection): Promise<void> {
  const { session, watchlist, ownership } = collection;
  const other = await sandboxOf(session).collection(watchlist.kind, "other");
  const groupId = await requireFreeGroupId(session);
  const { length } = (await collection.list()).all;
  const mayRepeat = async ({ status }: HttpResponse): Promise<boolean> =>
    status === 503 && (await collection.list()).all.length === length;
  const { value, exchange } = await other.create({ groupId, purpose: "aside", mayRepeat });
  ownership.values.push(value);
  ownership.groupIds.add(groupId);

  if (isSuccess(exchange)) await session.wait(SETTLE_MS, { ...exchange.request, purpose: "cleanup" });
  const theirId = watchlist.idOf((await other.list("cleanup")).all.find((record) => holds(record, value)));
  if (theirId !== undefined) other.ownership.claim(theirId);
  const planted = (await collection.list("cleanup")).own.find((record) => holds(record, value));
  if (planted) {
    // The id in the response is this workspace's, so the other key must not be sent with it.
    if (theirId === undefined) other.ownership.forgetAllBut([]);
    fail(`another workspace's key added to the suite's group; ${describeResponse(exchange)}`, exchange);
  }
  await listOther(session, watchlist.kind);
  skipIfBlocked(exchange);
  if (quotaCodeOf(session.model, exchange)) skip("the other workspace is at its quota");
  if (isServerFailure(exchange)) warn(`the group is untouched, but ${describeResponse(exchange)}`, exchange);
}

/** Their statistic must rise with the suite's create and fall with its delete, twice, before it is a breach. */
export function judgeOtherStatistic(collection: Collection): Promise<void> {
  const { session, watchlist } = collection;
  const { statistic } = entryKindByName(session.model, watchlist.kind);
  const operation = watchlistOperation(session.model, "group", "stats");
  const request = { operation, key: "other", purpose: "aside" } as const;
  const readTheirs = async (): Promise<number> => {
    const count = fieldOf(bodyOf(await session.send(request)), statistic);
    return isInteger(count) ? count : skip(`${statistic} is not an integer`);
  };
  return confirmed(session, async () => {
    const before = await readTheirs();
    await createOwn(collection);
    const during = await readTheirs();
    await removeOwn(collection);
    if (during === before + 1 && (await readTheirs()) === before)
      fail(`another workspace's ${statistic} rose and fell with the suite's entry`, { request });
  });
}

export async function judgeOtherQuota(collection: Collection): Promise<void> {
  const { session, watchlist } = collection;
  const other = await sandboxOf(session).collection(watchlist.kind, "other");
  const theirCreate = { groupId: await createOtherGroup(session), purpose: "unstated" } as const;
  if (!quotaCodeOf(session.model, (await fill(collection)).exchange)) skip("no quota refusal was seen");
  const { exchange } = await other.create(theirCreate);
  if (isSuccess(exchange)) return;
  skipIfBlocked(exchange);
  await removeOwn(collection);
  if (!isClientError(exchange) || !isSuccess((await other.create(theirCreate)).exchange))
    skip(`the other workspace could add no ${watchlist.kind}: ${describeResponse(exchange)}`);
  const seen = `while this workspace's quota was full, another's create was refused with ${exchange.status}`;
  fail(`${seen}; with room here it was accepted`, exchange);
}
