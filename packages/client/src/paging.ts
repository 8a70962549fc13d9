import type { Paging } from "@threat-intel/types";
import { failure } from "./failures.ts";
import type { Inputs } from "./inputs.ts";
import type { Operation } from "./operation.ts";
import { wholeNumber } from "./options.ts";
import { firstVisits } from "./visits.ts";

export interface Page<Item, Position = Paging> {
  data: Item[];
  paging: Position;
}

/** A list that is fetched as it is used, afresh each time. `for await` yields every record. */
export interface PagedList<Item, Position = Paging> extends AsyncIterable<Item> {
  /** Yields every page. */
  pages(): AsyncIterableIterator<Page<Item, Position>>;
  /** Fetches one page: by default the first. */
  page(number?: number): Promise<Page<Item, Position>>;
  /** Fetches every record into memory. */
  toArray(): Promise<Item[]>;
}

/** Parses a fetched page. Each call makes a new copy. */
type ReadPage = (isFirst: boolean) => Page<unknown>;
type FetchPage = (inputs: Inputs, stop: AbortSignal) => Promise<ReadPage>;

const MOST_EMPTY_PAGES = 1000;
const json = JSON.stringify;

export function pagedList(
  operation: Operation,
  given: Promise<Inputs>,
  fetchPage: FetchPage,
): PagedList<unknown> {
  function fail(problem: string): never {
    throw failure(operation, `gave ${problem}, so the list may be incomplete`);
  }

  async function* walk(start?: number, isOnePage?: boolean): AsyncGenerator<Page<unknown>, void> {
    const inputs = await given;
    const concurrency = wholeNumber("concurrency", inputs.concurrency ?? 1, 1, 64);
    const controller = new AbortController();
    const fetchAt = (page?: number): Promise<ReadPage> =>
      fetchPage({ ...inputs, query: { ...inputs.query, page } }, controller.signal);
    // With no page given none is sent, since a server may count from 0 or from 1.
    let number = start ?? (inputs.query.page as number | undefined);
    if (number !== undefined) wholeNumber("page", number, 0);
    /** Pages fetched on a guess, from `number` on. A page, or its failure, counts only once the walk comes to it. */
    let ahead: Promise<ReadPage>[] = [];
    const isNew = firstVisits();
    let head: string | undefined;
    let readBefore: ReadPage | undefined;
    let pageBefore: number | undefined;
    let emptyPages = 0;

    try {
      for (let isFirst = true; ; isFirst = false) {
        const read = await (ahead.shift() ?? fetchAt(number));
        inputs.signal?.throwIfAborted();
        const page = read(isFirst);
        const { data, paging } = page;
        const { hasMore, totalPages = -1 } = paging;
        const next = paging.nextPage as number;
        number ??= paging.currentPage ?? (hasMore ? next - 1 : 1);
        if (isFirst) isNew(number);

        if (hasMore ? !Number.isInteger(next) : next !== null && next > number)
          fail(`hasMore: ${hasMore} with ${hasMore ? "no" : "a"} nextPage`);
        if (hasMore && !isNew(next)) fail("a nextPage that repeats");
        // Past its end a server may give its last page again, and changing fields would hide that.
        const isPastEnd = totalPages >= 0 && number > totalPages;
        if (isPastEnd && data.length && pageBefore && paging.currentPage === pageBefore)
          fail("its last page again");
        pageBefore = paging.currentPage;
        if (data.length) {
          // Whole pages are compared only where their heads match, and from the text: the caller may change records.
          if (json(data[0]) === head && json(data) === json(readBefore?.(true).data))
            fail("the same records twice");
          head = json(data[0]);
          readBefore = read;
          emptyPages = 0;
        } else if (++emptyPages > MOST_EMPTY_PAGES) fail("too many empty pages");

        ahead = next > number ? ahead.slice(next - number - 1) : [];
        while (
          hasMore &&
          !isOnePage &&
          concurrency > 1 &&
          ahead.length < concurrency &&
          next + ahead.length <= totalPages
        ) {
          const reply = fetchAt(next + ahead.length);
          reply.catch(() => {});
          ahead.push(reply);
        }
        yield page;
        if (!hasMore) return;
        number = next;
      }
    } finally {
      controller.abort();
    }
  }

  async function* records(): AsyncGenerator<unknown, void> {
    const { signal } = await given;
    for await (const { data } of walk()) {
      for (const record of data) {
        signal?.throwIfAborted();
        yield record;
      }
    }
  }

  return {
    [Symbol.asyncIterator]: records,
    pages: () => walk(),
    page: async (number) => (await walk(number, true).next()).value as Page<unknown>,
    async toArray() {
      const all = [];
      for await (const record of records()) all.push(record);
      return all;
    },
  };
}
