import type { Paging } from "@threat-intel/types";
import { wrongShape } from "./envelope.ts";
import { responseError } from "./failures.ts";
import type { Inputs } from "./inputs.ts";
import { isObject, type Operation } from "./operation.ts";
import { DEFAULTS, wholeNumber } from "./options.ts";
import { readAhead } from "./read-ahead.ts";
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

/** Fetches a page. The function that it gives parses the body, and each call makes a new copy. */
type FetchPage = (inputs: Inputs, stop?: AbortSignal) => Promise<() => unknown>;

const json = JSON.stringify;

function toPage(operation: Operation, body: unknown, mayBeBare: boolean): Page<unknown> {
  if (Array.isArray(body) && operation.assumed && mayBeBare) {
    return { data: body, paging: { hasMore: false, nextPage: null, pageSize: body.length } };
  }
  const isPage =
    isObject(body) &&
    Array.isArray(body.data) &&
    isObject(body.paging) &&
    typeof body.paging.hasMore === "boolean";
  return isPage ? (body as unknown as Page<unknown>) : wrongShape(operation, "a page with data and paging");
}

/** Gives the number of the page after this one, or undefined at the end. */
function nextOf(
  operation: Operation,
  { hasMore, nextPage, currentPage }: Paging,
  asked: number | undefined,
): number | undefined {
  if (hasMore) {
    if (Number.isSafeInteger(nextPage)) return nextPage as number;
    throw responseError(operation, "gave hasMore: true without a nextPage, so the list is incomplete");
  }
  if (nextPage !== null && nextPage > (asked ?? currentPage ?? 1)) {
    throw responseError(
      operation,
      "gave hasMore: false with a later nextPage, so the list may be incomplete",
    );
  }
  return undefined;
}

export function pagedList(
  operation: Operation,
  given: Promise<Inputs>,
  fetchPage: FetchPage,
): PagedList<unknown> {
  const at = (inputs: Inputs, page: number | undefined): Inputs => ({
    ...inputs,
    query: { ...inputs.query, page },
  });
  // With no page given none is sent, since a server may count from 0 or from 1.
  const checked = (page: unknown): number | undefined =>
    page === undefined ? page : wholeNumber("page", page as number, 0);

  async function* pages(): AsyncGenerator<Page<unknown>, void> {
    const inputs = await given;
    const concurrency = wholeNumber("concurrency", inputs.options.concurrency ?? 1, 1, 64);
    const ahead = readAhead((page, stop) => fetchPage(at(inputs, page), stop));
    const isNew = firstVisits();
    let number = checked(inputs.query.page);
    let before: { head: string; read: () => unknown } | undefined;
    let emptyPages = 0;

    try {
      for (let isFirst = true; ; isFirst = false) {
        const read = await ahead.take(number);
        inputs.options.signal?.throwIfAborted();
        const page = toPage(operation, read(), isFirst);
        const { data, paging } = page;
        const next = nextOf(operation, paging, number);

        if (isFirst) isNew(number ?? paging.currentPage ?? (next ?? 0) - 1);
        if (next !== undefined && !isNew(next))
          throw responseError(operation, `gave nextPage ${next}, which repeats a page`);
        if (data.length > 0) {
          // Whole pages are compared only where their heads match, and from the bytes: the caller may change records.
          const head = data.length + json(data[0]);
          if (head === before?.head && json(data) === json(toPage(operation, before.read(), true).data)) {
            throw responseError(
              operation,
              `gave the records of the page before as page ${number}. The server may ignore page`,
            );
          }
          before = { head, read };
          emptyPages = 0;
        } else if (++emptyPages > DEFAULTS.mostEmptyPages) {
          throw responseError(operation, `gave more than ${DEFAULTS.mostEmptyPages} empty pages in a row`);
        }

        if (next === undefined) ahead.stop();
        else if (concurrency > 1)
          ahead.cover(next, Math.min(next + concurrency - 1, paging.totalPages ?? -1));
        yield page;
        if (next === undefined) return;
        number = next;
      }
    } finally {
      ahead.stop();
    }
  }

  return {
    pages,
    async page(number) {
      const inputs = await given;
      const asked = checked(number ?? inputs.query.page);
      const page = toPage(operation, (await fetchPage(at(inputs, asked)))(), true);
      nextOf(operation, page.paging, asked);
      return page;
    },
    async toArray() {
      const records = [];
      for await (const { data } of pages()) for (const record of data) records.push(record);
      return records;
    },
    async *[Symbol.asyncIterator]() {
      const { signal } = (await given).options;
      for await (const { data } of pages()) {
        for (const record of data) {
          signal?.throwIfAborted();
          yield record;
        }
      }
    },
  };
}
