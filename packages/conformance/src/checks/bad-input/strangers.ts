// A record that appears just after a bad write, with no sign of the suite's: a server's default, or a colleague's.
import type { Id } from "../../discovery/watchlist.ts";
import { isClientError } from "../../http/exchange.ts";
import { fail, warn } from "../../http/outcome.ts";
import type { Collection, Write } from "../../writes/collection.ts";
import type { Arrivals } from "./arrivals.ts";

/** How long the list must stay as it is, to show that nobody else is adding to it. */
const QUIET_MS = 300;

export interface Suspicion {
  label: string;
  write: Write;
  strangers: unknown[];
  sendAgain(): Promise<Write>;
}

function areTwins({ watchlist }: Collection, records: unknown[]): boolean {
  const looks = records.map((record) => [watchlist.listedValue(record), watchlist.groupOf(record)]);
  const hasValues = looks.every(([value]) => value !== undefined);
  return records.length === 2 && hasValues && new Set(looks.map((each) => JSON.stringify(each))).size === 1;
}

/**
 * Sends the case once more. Only if that adds the same record again, to a list that is otherwise still, are both the
 * suite's. Any others are never deleted, but reported.
 */
export async function judgeStrangers(
  collection: Collection,
  arrivals: Arrivals,
  { label, write: { exchange }, strangers, sendAgain }: Suspicion,
): Promise<void> {
  const { session, watchlist, ownership } = collection;
  const idsOf = (records: unknown[]): Id[] => records.flatMap((record) => watchlist.idOf(record) ?? []);
  const seen = `for ${label}, the status is ${exchange.status}, and the list gained a record`;
  const stopped = "No more bad bodies were sent";

  ownership.suspectedIds = idsOf(strangers);
  await session.wait(QUIET_MS);
  await arrivals.claim();
  if (arrivals.takeStrangers().length > 0) {
    const ids = ownership.suspectedIds.splice(0).join(", ");
    warn(`${seen} (id ${ids}), but someone else is adding records too. ${stopped}`, exchange);
  }

  const again = await sendAgain();
  await arrivals.claim(again);
  const newcomers = [...strangers, ...arrivals.takeStrangers()];
  ownership.suspectedIds = idsOf(newcomers);
  if (strangers.length > 1 || !areTwins(collection, newcomers)) {
    warn(`${seen}, which may be someone else's. ${stopped}`, exchange);
  }
  for (const id of ownership.suspectedIds.splice(0)) ownership.claim(id);
  const wasRefused = [exchange, again.exchange].every((each) => isClientError(each) && !each.isRetry);
  const report = wasRefused ? fail : warn;
  report(`${seen}, and the same again when it was repeated. ${stopped}`, exchange);
}
