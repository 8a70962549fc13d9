// Scope on the account as it is.

import { isObject, stringsIn } from "@threat-intel/model";
import { missingInput } from "../../discovery/inputs.ts";
import { isModuleClosed, MODULE_CLOSED } from "../../discovery/probes.ts";
import { isStillListed, readsOf } from "../../discovery/reads.ts";
import { spellingsOf } from "../../discovery/spellings.ts";
import { pageRequest } from "../../discovery/walk.ts";
import { Watchlist } from "../../discovery/watchlist.ts";
import { describeResponse, type Exchange, isSuccess } from "../../http/exchange.ts";
import { listOf, requireStatus, skipIfBlocked } from "../../http/expect.ts";
import { fail, judgeEach, skip, warn } from "../../http/outcome.ts";
import type { Session } from "../../http/session.ts";
import { markedValue, randomDigits, TEST_BINS, valueFormOf } from "../../writes/reserved.ts";
import { isMalformed, laterPages, requestFor, type ScopedQuery, UNDER_REVIEW } from "./query.ts";

/** Values that are on no watchlist, in the order in which to try them. A validator may refuse the first. */
async function unwatchedValues(session: Session, kind: string): Promise<[string, ...string[]]> {
  const { operations, exampleValue } = new Watchlist(session.model, kind);
  const watched = stringsIn(listOf(await session.send({ operation: operations.list })));
  // A watched domain may cover its subdomains, so this one is under none.
  if (valueFormOf(exampleValue) !== "bin") return [`${markedValue("unwatched")}.example`];
  const isFree = (bin: string): boolean => !watched.some((text) => text.startsWith(bin));
  const reserved = Array.from({ length: 1000 }, (_, index) => `009${`${index}`.padStart(3, "0")}`).findLast(
    isFree,
  );
  const testBins = TEST_BINS.filter(isFree).slice(0, 2);
  return [reserved ?? `009${randomDigits(5)}`, ...testBins.flatMap((bin) => [bin, bin + bin.slice(-2)])];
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

async function refusedOutside(session: Session, query: ScopedQuery): Promise<Exchange> {
  const outside = await askOutside(session, query);
  skipIfBlocked(outside);
  if (outside.status !== 403)
    skip(`a ${query.kind} that is on no watchlist is not refused even on its first page`);
  return outside;
}

export async function judgeOtherSpellings(session: Session, query: ScopedQuery): Promise<void> {
  const { request } = await refusedOutside(session, query);
  await judgeEach(spellingsOf(request), async (spelling) => {
    const exchange = await session.probe(spelling.request);
    skipIfBlocked(exchange);
    const seen = `asked ${spelling.label}, a ${query.kind} that is on no watchlist must be refused too`;
    if (isSuccess(exchange) && exchange.body === "json")
      fail(`${seen}; ${describeResponse(exchange)}`, exchange);
  });
}

export async function judgeEveryPage(session: Session, query: ScopedQuery): Promise<void> {
  const outside = await refusedOutside(session, query);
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

/** Which status means "under review" is not shown, so any that is not plainly in force may. */
function mayMeanUnderReview([name, value]: [string, unknown]): boolean {
  if (!/status|state|review|approv|verif|active|pending/i.test(name)) return false;
  if (typeof value === "boolean") return value === /review|pending/i.test(name);
  return !/^(active|approved|verified|enabled|\d{4}-\d\d-.*)$/i.test(`${value}`);
}

async function hasEntriesUnderReview(session: Session, kind: string): Promise<boolean> {
  const { list } = new Watchlist(session.model, kind).operations;
  const entries = listOf(await session.send({ operation: list }));
  return entries.filter(isObject).some((entry) => Object.entries(entry).some(mayMeanUnderReview));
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
    if (await hasEntriesUnderReview(session, kind))
      warn(`a ${kind} that is on a watchlist gets 403; ${UNDER_REVIEW}`, first);
    const report = refused.length === reads.length ? fail : warn;
    report(`a ${kind} that is on a watchlist must be served; ${describeResponse(first)}`, first);
  }
  if (!reads.some(({ first }) => isSuccess(first))) skip(`no ${kind} was served`);
}
