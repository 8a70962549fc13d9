// Whether the watchlist statistics move with the suite's writes.
import { entryKindByName, watchlistOperation } from "@threat-intel/model";
import type { Exchange } from "../../http/exchange.ts";
import { bodyOf, confirmed } from "../../http/expect.ts";
import { fail, skip, warn } from "../../http/outcome.ts";
import { fieldOf, isInteger } from "../../json.ts";
import type { Collection, Listing } from "../../writes/collection.ts";

export interface Tally {
  exchange: Exchange;
  statistic: string;
  counted: number;
  listing: Listing;
}

export async function takeTally(collection: Collection): Promise<Tally> {
  const { session, watchlist } = collection;
  const { statistic } = entryKindByName(session.model, watchlist.kind);
  const [exchange, listing] = await Promise.all([
    session.send({ operation: watchlistOperation(session.model, "group", "stats") }),
    collection.list(),
  ]);
  const counted = fieldOf(bodyOf(exchange), statistic);
  return isInteger(counted)
    ? { exchange, statistic, counted, listing }
    : skip(`${statistic} is not an integer`);
}

/** Others may write meanwhile, so the statistic may move with the whole list or with the suite's part of it. */
export function judgeStatistic(collection: Collection, before: Tally): Promise<void> {
  return confirmed(collection.session, async (isSecondRead) => {
    const now = await takeTally(collection);
    if (now.counted < 0) fail(`${now.statistic} is a count, but it is ${now.counted}`, now.exchange);
    const counted = now.counted - before.counted;
    const listed = now.listing.all.length - before.listing.all.length;
    const own = now.listing.own.length - before.listing.own.length;
    if (counted === listed || counted === own) return;
    // That it moves is only assumed. The first failure asks for a second read, and no more.
    const report = isSecondRead ? warn : fail;
    report(`the list changed by ${listed}; ${now.statistic} changed by ${counted}`, now.exchange);
  });
}
