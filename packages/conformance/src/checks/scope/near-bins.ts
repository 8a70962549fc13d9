// A server may check the scope by one rule and query by another, such as by the leading digits.
import { spread } from "../../discovery/inputs.ts";
import { walk } from "../../discovery/walk.ts";
import { type ApiRequest, describeResponse, isServerFailure, targetOf } from "../../http/exchange.ts";
import { skipIfBlocked } from "../../http/expect.ts";
import { fail, judgeEach, skip, warn } from "../../http/outcome.ts";
import type { Session } from "../../http/session.ts";
import { cardStarts, isUnwatched, watchedBins } from "./cards.ts";
import { requestFor, type ScopedQuery } from "./query.ts";

const MAX_BINS = 3;

/** By a phrase that completes "a BIN that". */
function binsNear(bin: string): [label: string, bin: string][] {
  const shorter = [1, 4, 5, 6, 7]
    .filter((length) => length < bin.length)
    .map((length) => bin.slice(0, length));
  const nextDigit = (Number(bin.at(-1)) + 1) % 10;
  return [
    ...shorter.map((start): [string, string] => ["is the start of a watched one", start]),
    ["is the end of a watched one", bin.slice(2)],
    ["is longer than a watched one", `${bin}00`],
    ["differs from a watched one in its last digit", `${bin.slice(0, -1)}${nextDigit}`],
  ];
}

async function judgeCards(
  session: Session,
  query: ScopedQuery,
  label: string,
  request: ApiRequest,
): Promise<void> {
  const starts = new Set<string>();
  const { first } = await walk(session, { ...request, purpose: "aside" }, (json) => {
    for (const start of cardStarts({ request, json })) starts.add(start);
  });
  skipIfBlocked(first);
  if (isServerFailure(first)) warn(`for a ${query.kind} that ${label}, ${describeResponse(first)}`, first);
  if (starts.size === 0) return;
  if ([...starts].every((start) => start === "")) skip("no leading digits show in the cards' numbers");
  // Only now, so that a BIN that a colleague has added meanwhile counts.
  const bins = await watchedBins(session, query);
  if ([...starts].some((start) => isUnwatched(start, bins)))
    fail(`a ${query.kind} that ${label} opened cards that lie under no watched ${query.kind}`, first);
}

export async function judgeNearBins(session: Session, query: ScopedQuery): Promise<void> {
  const bins = spread(await watchedBins(session, query), MAX_BINS);
  if (bins.length === 0) skip(`no ${query.kind} is watched`);
  const cases = new Map<string, { label: string; request: ApiRequest }>();
  for (const [label, bin] of bins.flatMap(binsNear)) {
    const request = await requestFor(session, query, bin);
    cases.set(targetOf(request), { label, request });
  }
  await judgeEach([...cases.values()], ({ label, request }) => judgeCards(session, query, label, request));
}
