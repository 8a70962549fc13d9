// Reads the pages of a list in order, and gives each in the contract's form.
import { endSignalOf } from "@threat-intel/model";
import { pagingError } from "../errors/create.ts";
import { throwIfAborted } from "../http/abort.ts";
import type { Page } from "../paged-list.ts";
import type { Layout } from "./layout.ts";
import { LoopGuard } from "./loop-guard.ts";
import type { ServerPage } from "./page.ts";
import { FIRST_POSITION, nextPosition, type Position } from "./position.ts";
import { Prefetcher, predictTokens } from "./prefetch.ts";
import { isBareArray, isPastEnd, probeBareArray } from "./probe.ts";
import type { PageSource } from "./source.ts";

/** How far a walk has come. */
export interface Progress {
  layout: Layout;
  /** Of the page to read next. Undefined after the last. */
  position: Position | undefined;
  guard: LoopGuard;
  /** The most records that a page has held. */
  largestPage: number;
}

export const startAt = (layout: Layout, position = FIRST_POSITION): Progress => ({
  layout,
  position,
  guard: new LoopGuard(),
  largestPage: 0,
});

/** `progress` is already at the next page. */
function contractPage(page: ServerPage, number: number, progress: Progress): Page<unknown> {
  const { layout, position: next, largestPage } = progress;
  const { body, records: data, pageSize = largestPage, totalPages, totalRecords } = page;
  if (layout.source === "contract") return { ...(body as Page<unknown>), data };
  const paging = {
    hasMore: next !== undefined,
    nextPage: next?.number ?? null,
    pageSize,
    ...(layout.source === "profile" && { currentPage: number }),
    ...(totalPages !== undefined && { totalPages }),
    ...(totalRecords !== undefined && { totalRecords }),
  };
  return { data, paging };
}

/** Moves `progress` on by one page, and returns that page. */
async function readNext(
  source: PageSource,
  replies: Prefetcher,
  progress: Progress,
  position: Position,
): Promise<ServerPage> {
  const { call } = source;
  const { layout, guard } = progress;
  const page = source.read(await replies.get(position.token), layout);
  let next = nextPosition(source, page, position, layout);
  const fault = guard.check(page, position, next, layout);
  if (fault) throw pagingError(call.operation, fault);

  const predicted = next && call.concurrency > 1 ? predictTokens(page, next, layout, call.concurrency) : [];
  replies.advance(next?.token, predicted);
  if (next && !endSignalOf(layout.paging)) {
    if (await isPastEnd(source, replies.get(next.token), layout, guard.earlierPages)) next = undefined;
  }
  progress.position = next;
  progress.largestPage = Math.max(progress.largestPage, page.records.length);
  return page;
}

/** Yields the pages from number `start` on. Those between `progress` and `start` are read and left out. */
export async function* walk(
  source: PageSource,
  progress: Progress,
  start?: number,
): AsyncGenerator<Page<unknown>> {
  const replies = new Prefetcher(source.request);
  if (isBareArray(source, await replies.get(progress.position?.token), progress.layout)) {
    progress.layout = await probeBareArray(source, await replies.get(undefined), progress.layout);
    progress.position = FIRST_POSITION;
  }

  let hasStarted = false;
  while (progress.position) {
    const { number } = progress.position;
    const page = await readNext(source, replies, progress, progress.position);
    throwIfAborted(source.call.signals);
    hasStarted ||= number >= (start ?? 0);
    if (hasStarted) yield contractPage(page, number, progress);
    else if (!progress.position) yield contractPage({ ...page, records: [] }, start ?? number, progress);
  }
}
