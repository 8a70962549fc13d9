// Whether scope follows the suite's own creates, updates and deletes.

import { stringsIn } from "@threat-intel/model";
import { isModuleClosed, MODULE_CLOSED } from "../../discovery/probes.ts";
import { describeResponse, isSuccess } from "../../http/exchange.ts";
import { confirmed, requireStatus, skipIfBlocked } from "../../http/expect.ts";
import { fail, outcomeOf, skip, warn } from "../../http/outcome.ts";
import type { Session } from "../../http/session.ts";
import type { Collection } from "../../writes/collection.ts";
import { removeOwn } from "../../writes/removal.ts";
import { sandboxOf } from "../../writes/sandbox.ts";
import { createListed } from "../writes/create.ts";
import { RESTS_ON_PROFILE } from "../writes/strictness.ts";
import { isMalformed, requestFor, type ScopedQuery, UNDER_REVIEW } from "./query.ts";

async function requireServed(
  session: Session,
  query: ScopedQuery,
  value: string,
  when: string,
): Promise<void> {
  const request = await requestFor(session, query, value);
  await confirmed(session, async (isSecondRead) => {
    const exchange = await session.probe(request);
    skipIfBlocked(exchange);
    if (isMalformed(exchange))
      skip(`the suite's ${query.kind} is refused as a query with ${exchange.status}`);
    if (exchange.status !== 403) return;
    if (await isModuleClosed(session, query.operation)) skip(MODULE_CLOSED);
    // The first failure asks for a second read, and no more.
    const report = isSecondRead ? warn : fail;
    report(`a ${query.kind} that was just ${when} gets 403; ${UNDER_REVIEW}`, exchange);
  });
}

async function requireRefused(
  session: Session,
  query: ScopedQuery,
  value: string,
  when: string,
): Promise<void> {
  const request = await requestFor(session, query, value);
  await confirmed(session, async () => requireStatus(await session.probe(request), 403, when));
}

type Job = (collection: Collection) => Promise<void>;

/** A body from the profile may store the value in a field that grants nothing, so it can only warn. */
function withOwnEntries(session: Session, { kind }: ScopedQuery, job: Job): Promise<void> {
  return sandboxOf(session).alone(kind, async (collection) => {
    const outcome = await outcomeOf(() => job(collection));
    if (outcome) throw collection.watchlist.hasProfileBodies ? outcome.doubted(RESTS_ON_PROFILE) : outcome;
  });
}

export const judgeFollows = (session: Session, query: ScopedQuery): Promise<void> =>
  withOwnEntries(session, query, async (collection) => {
    const { value } = await createListed(collection);
    await requireServed(session, query, value, "added");
    await removeOwn(collection);
    if (await collection.isListed(value)) skip(`the new ${query.kind} could not be removed`);
    await requireRefused(session, query, value, `once the ${query.kind} is removed`);
  });

export const judgeFollowsUpdate = (session: Session, query: ScopedQuery): Promise<void> =>
  withOwnEntries(session, query, async (collection) => {
    const old = await createListed(collection);
    const obstacle = await outcomeOf(() => requireServed(session, query, old.value, "added"));
    if (obstacle) skip(obstacle.message);
    const { value, exchange } = await collection.update(old.id);
    if (!isSuccess(exchange)) skip(`the ${query.kind} could not be updated: ${describeResponse(exchange)}`);
    const isReplaced = (await collection.isListed(value)) && !(await collection.isListed(old.value));
    if (!isReplaced) skip("the list does not show the update");
    await requireServed(session, query, value, "set by an update");
    await requireRefused(session, query, old.value, `once an update has replaced the ${query.kind}`);
  });

/** A server that compares only the first digits lets one watched BIN open its neighbours. */
export const judgeNeighbor = (session: Session, query: ScopedQuery): Promise<void> =>
  withOwnEntries(session, query, async (collection) => {
    const { value } = await createListed(collection);
    // A BIN of eight digits may stand for its first six.
    const start = value.slice(0, 5);
    const watched = stringsIn((await collection.list()).all);
    const neighbors = [..."0123456789"].map((digit) => start + digit);
    const neighbor = neighbors.find((bin) => !watched.some((text) => text.startsWith(bin)));
    if (!neighbor) skip(`every neighbouring ${query.kind} is watched`);
    const exchange = await session.probe(await requestFor(session, query, neighbor));
    if (isMalformed(exchange))
      skip(`the suite's ${query.kind} is refused as a query with ${exchange.status}`);
    requireStatus(exchange, 403, `for a ${query.kind} that differs from a watched one in its last digit`);
  });
