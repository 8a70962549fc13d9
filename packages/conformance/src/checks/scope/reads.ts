// Scope on the account as it is.

import { stringsIn } from "@threat-intel/model";
import { missingInput } from "../../discovery/inputs.ts";
import { isModuleClosed, MODULE_CLOSED } from "../../discovery/probes.ts";
import { isStillListed, readsOf } from "../../discovery/reads.ts";
import { pageRequest } from "../../discovery/walk.ts";
import { Watchlist } from "../../discovery/watchlist.ts";
import { describeResponse, type Exchange, isSuccess } from "../../http/exchange.ts";
import { listOf, requireStatus, skipIfBlocked } from "../../http/expect.ts";
import { fail, judgeEach, skip, warn } from "../../http/outcome.ts";
import type { Session } from "../../http/session.ts";
import { reservedValue, valueFormOf } from "../../writes/reserved.ts";
import { isMalformed, laterPages, requestFor, type ScopedQuery } from "./query.ts";

/** For a server that takes no reserved BIN for a BIN at all: those of the card schemes' test numbers. */
const TEST_BINS = ["411111", "41111111", "555555", "55555555"];

/** Values that are on no watchlist, in the order in which to try them. */
async function unwatchedValues(session: Session, kind: string): Promise<[string, ...string[]]> {
  const { operations, exampleValue } = new Watchlist(session.model, kind);
  const watched = stringsIn(listOf(await session.send({ operation: operations.list })));
  // A watched domain may cover its subdomains, so this one is under none.
  const value = reservedValue(exampleValue, "unwatched", watched).replace(/\.example\.com$/, ".example");
  if (valueFormOf(exampleValue) !== "bin") return [value];
  return [value, ...TEST_BINS.filter((bin) => !watched.some((text) => text.startsWith(bin.slice(0, 6))))];
}

const askOutside = (session: Session, query: ScopedQuery): Promise<Exchange> =>
  session.once(`outside ${query.operation.id}`, async () => {
    const { kind } = query;
    const [first, ...others] = await session.once(`unwatched ${kind}`, () => unwatchedValues(session, kind));
    const ask = async (value: string): Promise<Exchange> =>
      session.probe(await requestFor(session, query, value));
    let exchange = await ask(first);
    for (const value of others) if (isMalformed(exchange)) exchange = await ask(value);
    return exchange;
  });

export async function judgeOutside(session: Session, query: ScopedQuery): Promise<void> {
  const exchange = await askOutside(session, query);
  skipIfBlocked(exchange);
  requireStatus(exchange, 403, `for a ${query.kind} that is on no watchlist`);
}

export async function judgeEveryPage(session: Session, query: ScopedQuery): Promise<void> {
  const outside = await askOutside(session, query);
  skipIfBlocked(outside);
  if (outside.status !== 403)
    skip(`a ${query.kind} that is on no watchlist is not refused even on its first page`);
  await judgeEach([1, ...(await laterPages(session, query))], async (page) => {
    const exchange = await session.probe({ ...pageRequest(outside.request, page), purpose: "aside" });
    skipIfBlocked(exchange);
    if (exchange.status === 403) return;
    // A server may find fault with the page number before it looks at the scope.
    const report = isSuccess(exchange) ? fail : warn;
    const seen = describeResponse(exchange);
    report(`page ${page} of a ${query.kind} that is on no watchlist must get 403; ${seen}`, exchange);
  });
}

export async function judgeInside(session: Session, { operation, kind }: ScopedQuery): Promise<void> {
  const reads = await readsOf(session, operation);
  if (reads.some(({ origin }) => origin === "example")) skip(missingInput(operation));
  const refused = reads.filter(({ first }) => first.status === 403);
  for (const { first, origin } of refused) {
    skipIfBlocked(first);
    if (await isModuleClosed(session, operation)) skip(MODULE_CLOSED);
    if (origin !== "listed" || !(await isStillListed(session, first.request))) continue;
    // An entry may be in a state that grants nothing yet, so one refusal among grants only warns.
    const report = refused.length === reads.length ? fail : warn;
    report(`a ${kind} that is on a watchlist must be served; ${describeResponse(first)}`, first);
  }
  if (!reads.some(({ first }) => isSuccess(first))) skip(`no ${kind} was served`);
}
