// Whether the other key can query a BIN that only the suite's workspace watches.

import { isDeepStrictEqual } from "node:util";
import { pageRequest } from "../../discovery/walk.ts";
import { Watchlist } from "../../discovery/watchlist.ts";
import { describeResponse, isSuccess } from "../../http/exchange.ts";
import { listOf, skipIfBlocked } from "../../http/expect.ts";
import { fail, judgeEach, skip, warn } from "../../http/outcome.ts";
import type { Session } from "../../http/session.ts";
import { sandboxOf } from "../../writes/sandbox.ts";
import { binsOf } from "../scope/cards.ts";
import { isMalformed, laterPages, requestFor, type ScopedQuery } from "../scope/query.ts";
import { createListed } from "../writes/create.ts";
import { listOther, requireTwoWorkspaces, SAME_WORKSPACE } from "./other-workspace.ts";

/** A BIN of eight digits may stand for its first six. */
const isCoveredBy = (bins: string[], bin: string): boolean =>
  bins.some((each) => each.slice(0, 6) === bin.slice(0, 6));

async function judgeOtherQuery(session: Session, query: ScopedQuery, bin: string): Promise<void> {
  const first = { ...(await requestFor(session, query, bin)), purpose: "aside" as const };
  const later = (await laterPages(session, query)).slice(0, 1).map((page) => pageRequest(first, page));
  await judgeEach([first, ...later], async (request) => {
    // The watcher asks first, in case the server caches responses without regard to the key.
    const watchers = await session.probe(request);
    if (isMalformed(watchers)) skip(`the ${query.kind} is refused as a query`);
    const exchange = await session.probe({ ...request, key: "other", purpose: "unstated" });
    await listOther(session, query.kind);
    skipIfBlocked(exchange);
    if (exchange.status === 403 && watchers.status === 403)
      skip(`the ${query.kind} is closed to this workspace too`);
    if (exchange.status === 403) return;
    const report = isSuccess(exchange) ? fail : warn;
    const seen = describeResponse(exchange);
    report(`a workspace that does not watch the ${query.kind} must get 403; ${seen}`, exchange);
  });
}

async function judgeWatchedBin(session: Session, query: ScopedQuery): Promise<void> {
  const watchlist = new Watchlist(session.model, query.kind);
  // Theirs is read on both sides of ours, so that a BIN added meanwhile to one shared workspace is in it.
  const theirsBefore = binsOf(watchlist, await listOther(session, query.kind));
  const ours = binsOf(watchlist, listOf(await session.send({ operation: watchlist.operations.list })));
  const theirs = [...theirsBefore, ...binsOf(watchlist, await listOther(session, query.kind))];
  const bin = ours.find((each) => !isCoveredBy(theirs, each));
  if (bin) return judgeOtherQuery(session, query, bin);
  const groups = new Watchlist(session.model, "group").operations.list;
  const ourGroups = listOf(await session.send({ operation: groups }));
  if (ourGroups.length > 0 && isDeepStrictEqual(ourGroups, await listOther(session, "group")))
    skip(SAME_WORKSPACE);
  skip(`no ${query.kind} is watched by this workspace alone`);
}

async function judgeNewBin(session: Session, query: ScopedQuery): Promise<void> {
  await sandboxOf(session).alone(query.kind, async (collection) => {
    const theirs = binsOf(collection.watchlist, await listOther(session, query.kind));
    const { value } = await createListed(collection);
    if (isCoveredBy(theirs, value)) skip(`the other workspace watches the same ${query.kind}`);
    await judgeOtherQuery(session, query, value);
  });
}

export async function judgeOtherScope(session: Session, query: ScopedQuery): Promise<void> {
  const { apiKey, otherApiKey, allowWrites } = session.settings;
  if (apiKey === otherApiKey) skip(SAME_WORKSPACE);
  const withWrites = async (): Promise<void> => {
    await requireTwoWorkspaces(session);
    await judgeNewBin(session, query);
  };
  // In the sandbox's turn, so that no BIN of another check is taken for one of the account's.
  const asItIs = (): Promise<void> => sandboxOf(session).inTurn(() => judgeWatchedBin(session, query));
  await judgeEach(allowWrites ? [withWrites, asItIs] : [asItIs], (judge) => judge());
}
