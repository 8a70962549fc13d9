// Whether `nextPage` leads through the list to its end.
import type { ListWalk, Page } from "../../discovery/walk.ts";
import { describeResponse, isClientError, isSuccess } from "../../http/exchange.ts";
import { skipIfBlocked } from "../../http/expect.ts";
import { fail, skip, warn } from "../../http/outcome.ts";
import { nextPageOf, pageName } from "./rule.ts";

const MAX_EMPTY_PAGES = 10;

export function judgeNextPage({ pages }: ListWalk<Page>): void {
  for (const page of pages) {
    const { paging, exchange } = page;
    if (paging.hasMore === (paging.nextPage !== null)) continue;
    const wanted = paging.hasMore ? "a page number" : "null";
    fail(`hasMore is ${paging.hasMore}, so nextPage must be ${wanted}; it is ${nextPageOf(page)}`, exchange);
  }
}

const describeStuck = (page: Page): string =>
  `nextPage must lead on; on ${pageName(page)} it is ${nextPageOf(page)}, already read`;

/** A server that does not take `page` gives the first page again, whose `nextPage` may be what was asked for. */
export function judgeOwnNumber({ pages, first }: ListWalk<Page>): void {
  for (const page of pages) {
    const { hasMore, nextPage, currentPage } = page.paging;
    if (!hasMore || nextPage !== (page.asked ?? currentPage)) continue;
    if (nextPage === currentPage || first.request.operation.stated.pageParameter)
      fail(describeStuck(page), first);
    warn(`${describeStuck(page)}, but the list may not take page`, first);
  }
}

export function judgeAdvance({ pages, end, last }: ListWalk<Page>): void {
  for (const page of pages) {
    const { hasMore, nextPage, currentPage } = page.paging;
    const isStuck =
      end === "loop" ? page.exchange === last : page.asked === undefined && nextPage === currentPage;
    if (hasMore && isStuck) fail(describeStuck(page), page.exchange);
  }
  const emptyAtEnd = pages.slice(-MAX_EMPTY_PAGES).filter(({ size }) => size === 0);
  if (end === "limit" && emptyAtEnd.length === MAX_EMPTY_PAGES) {
    fail(`the list must end; ${MAX_EMPTY_PAGES} empty pages in a row each promise another`, last);
  }
}

export function judgePageParameter({ pages, end, last }: ListWalk<Page>): void {
  if (last === pages[0]?.exchange) skip("only one page was read");
  // A list that has served one later page has shown that it takes `page`.
  const report = last.request.operation.stated.pageParameter || pages.length > 1 ? fail : warn;
  if (end === "page-ignored") report("asked for the page that nextPage names, it gave the first again", last);
  if (isSuccess(last)) return;
  skipIfBlocked(last);
  const seen = `the page that nextPage names must be served; ${describeResponse(last)}`;
  if (isClientError(last)) report(seen, last);
  fail(seen, last);
}
