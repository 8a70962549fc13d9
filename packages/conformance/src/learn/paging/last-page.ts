// Finds the last page of a long list that is paged by number or offset, without reading the pages between.

import type { Paging } from "@threat-intel/model";
import { numberOf } from "@threat-intel/profiling";
import { areMostlyIn, type ListSource, recordsAt } from "../../discovery/dialect-walk.ts";
import { type DialectPage, withParams } from "../../discovery/next-page.ts";
import { isClientError } from "../../http/exchange.ts";

/** A list that still gives new records here has no end. */
const FAR_INDEX = 2 ** 20;

/** The first index from `start` at which `isReached` holds, as it then does for every later one. */
async function firstIndexWhere(start: number, isReached: (index: number) => Promise<boolean>) {
  let [low, high] = [start - 1, start];
  while (high < FAR_INDEX && !(await isReached(high))) [low, high] = [high, high * 2];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (await isReached(middle)) high = middle;
    else low = middle;
  }
  return high;
}

export interface ListEnd {
  lastPage: DialectPage;
  pastEnd: NonNullable<Paging["pastEnd"]>;
}

/** `read` are the list's first pages. Undefined if it has no end. */
export async function findLastPage(
  list: ListSource,
  way: Paging,
  read: DialectPage[],
): Promise<ListEnd | undefined> {
  const size = read[0]?.records.length ?? 0;
  async function pageAt(index: number): Promise<DialectPage> {
    const position = { index, offset: index * size };
    const address = numberOf(position, way);
    const exchange = await list.send(withParams(list.request, { [way.parameter ?? ""]: `${address}` }));
    return { exchange, records: recordsAt(exchange, list.recordPath) ?? [], ...position };
  }
  const repeats = (page: DialectPage, other?: DialectPage): boolean =>
    areMostlyIn(page.records.map(list.fingerprint), new Set(other?.records.map(list.fingerprint)));

  const far = await pageAt(FAR_INDEX);
  if (far.records.length === 0) {
    const past = await firstIndexWhere(
      read.length,
      async (index) => (await pageAt(index)).records.length === 0,
    );
    const { exchange } = await pageAt(past);
    if (exchange.status >= 500) return undefined;
    return { lastPage: await pageAt(past - 1), pastEnd: isClientError(exchange) ? "refused" : "empty" };
  }
  // Past the end, the server gives its first page again, or its last.
  if (!repeats(await pageAt(FAR_INDEX + 1), far)) return undefined;
  const index = await firstIndexWhere(read.length - 1, async (tried) => repeats(await pageAt(tried), far));
  return { lastPage: await pageAt(repeats(far, read[0]) ? index - 1 : index), pastEnd: "repeats" };
}
