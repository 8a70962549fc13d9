// Whether the group filter of an entry list gives all the entries of that group, and no others.
import { Watchlist } from "../discovery/watchlist.ts";
import {
  type ApiRequest,
  describeResponse,
  type Exchange,
  isSuccess,
  isUsableResponse,
} from "../http/exchange.ts";
import { confirmed, EMPTY_LIST, listOf, skipIfBlocked } from "../http/expect.ts";
import { fail, outcomeOf, skip, warn } from "../http/outcome.ts";
import type { Session } from "../http/session.ts";
import type { ExchangeRule } from "./check.ts";

const MAX_GROUPS = 4;

export async function listGroupIds(session: Session): Promise<string[]> {
  const groups = new Watchlist(session.model, "group");
  const records = listOf(await session.send({ operation: groups.operations.list }));
  return records.flatMap((group) => groups.idOf(group)?.toString() ?? []);
}

/** An id in the form of a real one, since a server may check the form first. */
function unknownGroupId(known: string[]): string {
  const like = known[0] ?? "0";
  const start = like.length > 16 ? like.slice(0, -8) : like;
  return ["9", "8", "7"].map((digit) => start + digit.repeat(8)).find((id) => !known.includes(id)) ?? "none";
}

function strangersIn(watchlist: Watchlist, entries: unknown[], groupId?: string): string | undefined {
  const count = entries.filter((entry) => (watchlist.groupOf(entry) ?? groupId) !== groupId).length;
  return count > 0 ? `${count} of the ${entries.length} entries belong to another group` : undefined;
}

export function groupFilterRule(watchlist: Watchlist): ExchangeRule {
  const askedIn = ({ request }: Exchange): string | undefined => request.params?.[watchlist.groupField];
  return {
    isPartial: true,
    appliesTo: (exchange) => isUsableResponse(exchange) && Boolean(askedIn(exchange)),
    judge(exchange) {
      const entries = listOf(exchange);
      if (!entries.some((entry) => watchlist.groupOf(entry))) skip("no entry names its group");
      const strangers = strangersIn(watchlist, entries, askedIn(exchange));
      if (strangers) warn(`${strangers}, but the group that was asked for may not exist`, exchange);
    },
  };
}

/** Returns how many entries the filter gave. */
function judgeOneGroup(watchlist: Watchlist, all: unknown[], groupId: string, exchange: Exchange): number {
  skipIfBlocked(exchange);
  const members = all.filter((entry) => watchlist.groupOf(entry) === groupId).length;
  // What an empty group gives is not shown.
  if (exchange.status === 404 && members === 0) return 0;
  if (!isSuccess(exchange)) {
    fail(
      `a listed group must be accepted as ${watchlist.groupField}; ${describeResponse(exchange)}`,
      exchange,
    );
  }
  const entries = listOf(exchange);
  const report = watchlist.profilePath(watchlist.groupField) ? warn : fail;
  const strangers = strangersIn(watchlist, entries, groupId);
  // More entries than the account has is a breach whatever the profile says, so the caller must see the count.
  if (strangers && (report === fail || entries.length < all.length)) report(strangers, exchange);
  if (entries.length < members) {
    report(`the group has ${members} entries; the filter gives ${entries.length}`, exchange);
  }
  return entries.length;
}

/** Most kinds' fields are not stated. So besides reading each entry's group it counts, which needs no field. */
async function compare(
  session: Session,
  watchlist: Watchlist,
  all: unknown[],
  groupIds: string[],
): Promise<void> {
  if (all.length === 0) skip(EMPTY_LIST);
  const hasEntries = (id: string): number => Number(all.some((entry) => watchlist.groupOf(entry) === id));
  const asked = groupIds.toSorted((a, b) => hasEntries(b) - hasEntries(a)).slice(0, MAX_GROUPS);
  const listGroup = (id: string, purpose?: ApiRequest["purpose"]): Promise<Exchange> =>
    session.send({ operation: watchlist.operations.list, params: { [watchlist.groupField]: id }, purpose });
  const [unknown, ...exchanges] = await Promise.all([
    listGroup(unknownGroupId(groupIds), "unstated"),
    ...asked.map((id) => listGroup(id)),
  ]);

  let total = 0;
  for (const [index, exchange] of exchanges.entries()) {
    total += judgeOneGroup(watchlist, all, asked[index] ?? "", exchange);
    if (total > all.length) {
      fail(`the groups' lists hold ${total} entries in all; the account has ${all.length}`, exchange);
    }
  }
  if (!isSuccess(unknown) || !Array.isArray(unknown.json) || unknown.json.length === 0) return;
  // What an unknown id gives is not shown, so it fails only if no real group has shown the filter at work.
  const hasFiltered = exchanges.some(({ json }) => Array.isArray(json) && json.length < all.length);
  const report = hasFiltered ? warn : fail;
  report(`a group that does not exist has no entries; the filter gives ${unknown.json.length}`, unknown);
}

export function judgeGroupFilter(
  session: Session,
  watchlist: Watchlist,
  findGroupIds: (isSecondRead: boolean) => Promise<string[]>,
): Promise<void> {
  const listAll = (): Promise<unknown[]> =>
    session.send({ operation: watchlist.operations.list }).then(listOf);
  return confirmed(session, async (isSecondRead) => {
    const [all, groupIds] = await Promise.all([listAll(), findGroupIds(isSecondRead)]);
    const outcome = await outcomeOf(() => compare(session, watchlist, all, groupIds));
    if (!outcome) return;
    const isChanging = outcome.status === "failed" && isSecondRead && (await listAll()).length !== all.length;
    throw isChanging ? outcome.doubted("but the list kept changing while it was read") : outcome;
  });
}
