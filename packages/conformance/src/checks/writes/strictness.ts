// Whether a wrong result of a write fails, or only warns because the suite may have misread the server.
import { hasProfileBody, type Watchlist } from "../../discovery/watchlist.ts";
import type { Exchange } from "../../http/exchange.ts";
import { fail, outcomeOf, warn } from "../../http/outcome.ts";
import { holds } from "../../writes/reserved.ts";

export const RESTS_ON_PROFILE = "but that rests on the profile";

/** A server may ignore the fields of an assumed body. One that sends a value back has understood it. */
export function strictnessFor({ request: { operation }, json }: Exchange, value = ""): typeof fail {
  if (hasProfileBody(operation)) return warn;
  return operation.stated.requestBody || holds(json, value) ? fail : warn;
}

/** The same for an entry's group, which a profile may have renamed in the list. */
export const strictnessForGroup = (
  watchlist: Watchlist,
  exchange: Exchange,
  groupId?: string,
): typeof fail => (watchlist.profilePath(watchlist.groupField) ? warn : strictnessFor(exchange, groupId));

/** Where only the profile says which field is an entry's id, what is judged by ids can only warn. */
export async function judgeByIds(watchlist: Watchlist, judge: () => unknown): Promise<void> {
  const outcome = await outcomeOf(judge);
  if (outcome) throw watchlist.needsProfileForIds ? outcome.doubted(RESTS_ON_PROFILE) : outcome;
}
