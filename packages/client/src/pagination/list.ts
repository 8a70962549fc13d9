// The object that a paged method returns.

import type { Call } from "../calls/arguments.ts";
import { argumentError } from "../errors/create.ts";
import { throwIfAborted } from "../http/abort.ts";
import type { Transport } from "../http/transport.ts";
import type { Page, PagedList } from "../paged-list.ts";
import type { Bookmarks } from "./bookmarks.ts";
import { canJump, layoutOf } from "./layout.ts";
import { positionOfPage } from "./position.ts";
import { createPageSource } from "./source.ts";
import { type Progress, startAt, walk } from "./walk.ts";

const RANGES = { page: [0, 2 ** 31 - 1], concurrency: [1, 64] } as const;

function checkInteger({ operation }: Call, name: keyof typeof RANGES, value: unknown): number {
  const [least, most] = RANGES[name];
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw argumentError(operation, `${name} must be an integer from ${least} to ${most}`);
}

/** The call without its `page` parameter, and the page to start from. `number` is the argument of `page()`. */
function takeStart(given: Call, number: number | undefined): { call: Call; start: number | undefined } {
  const { pageParameter = "" } = given.operation;
  const { [pageParameter]: pageInQuery, ...query } = given.query;
  const wanted = number ?? pageInQuery;
  const start = wanted === undefined ? undefined : checkInteger(given, "page", wanted);
  return { call: { ...given, query }, start };
}

function progressFor(call: Call, start: number | undefined, bookmarks: Bookmarks): Progress {
  const layout = layoutOf(call.operation);
  if (start === undefined) return startAt(layout);
  const position = canJump(layout) ? positionOfPage(start, layout.paging) : undefined;
  return bookmarks.take(call, start) ?? startAt(layout, position);
}

export function createPagedList(
  given: Promise<Call>,
  transport: Transport,
  bookmarks: Bookmarks,
): PagedList<unknown> {
  async function* pages(number?: number, overrides?: Partial<Call>): AsyncGenerator<Page<unknown>> {
    const { call, start } = takeStart(await given, number);
    checkInteger(call, "concurrency", call.concurrency);
    // It ends the requests for pages ahead when the caller stops.
    const stop = new AbortController();
    const signals = [...call.signals, stop.signal];
    const source = createPageSource({ ...call, signals, ...overrides }, transport);
    const progress = progressFor(call, start, bookmarks);
    let hasFailed = false;
    try {
      yield* walk(source, progress, start);
    } catch (error) {
      hasFailed = true;
      throw error;
    } finally {
      stop.abort();
      if (!hasFailed && progress.position && !canJump(progress.layout)) bookmarks.save(call, progress);
    }
  }

  async function* records(): AsyncGenerator<unknown> {
    const { signals } = await given;
    for await (const { data } of pages()) {
      for (const record of data) {
        throwIfAborted(signals);
        yield record;
      }
    }
  }

  return {
    [Symbol.asyncIterator]: records,
    pages: () => pages(),
    async page(number) {
      const walking = pages(number, { concurrency: 1 });
      const { value } = await walking.next();
      await walking.return(undefined);
      return value;
    },
    async toArray() {
      const all = [];
      for await (const record of records()) all.push(record);
      return all;
    },
  };
}
