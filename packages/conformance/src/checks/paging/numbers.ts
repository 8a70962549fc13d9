// Whether the numbers in `paging` agree with what the walk found.

import type { ListWalk, Page } from "../../discovery/walk.ts";
import { EMPTY_LIST } from "../../http/expect.ts";
import { fail, skip } from "../../http/outcome.ts";
import { countsPages, pageName, pagingNumber } from "./rule.ts";

export function judgePageSize({ pages }: ListWalk<Page>): void {
  for (const page of pages) {
    const [size, count] = [pagingNumber(page, "pageSize"), page.size];
    if (count > size) fail(`pageSize is ${size}, but the page holds ${count} records`, page.exchange);
  }
}

/** Where a list has no totals, nothing else shows that records fall between its pages. */
export function judgeFullPages({ pages, recordCount }: ListWalk<Page>): void {
  if (recordCount === 0) skip(EMPTY_LIST);
  for (const page of pages.filter(({ paging }) => paging.hasMore)) {
    const [size, count] = [pagingNumber(page, "pageSize"), page.size];
    if (count < size)
      fail(`pageSize is ${size} and more follow, but ${pageName(page)} holds ${count}`, page.exchange);
  }
}

/** The records fill their pages exactly, and `totalPages` counts one more. */
function countsEmptyPage({ pages: [first] }: ListWalk<Page>): boolean {
  if (!first) return false;
  const { totalRecords, totalPages, pageSize } = first.paging;
  const size = first.size;
  return size > 0 && size === pageSize && totalRecords === (Number(totalPages) - 1) * size;
}

export function judgeLastPage(walk: ListWalk<Page>): void {
  const { pages, end, first, last, recordCount } = walk;
  if (recordCount === 0) skip(EMPTY_LIST);
  if (countsEmptyPage(walk)) fail("totalPages counts a last page that is empty", first);
  if (end !== "last-page") skip("the end of the list was not reached");
  if (pages.at(-1)?.size === 0) fail("nextPage leads to a last page that is empty", last);
}

export function judgeTotals(walk: ListWalk<Page>): void {
  const { pages, end, recordCount } = walk;
  const isWhole = end === "last-page";
  const disagrees = (total: number, found: number): boolean => (isWhole ? total !== found : total < found);
  const found = `the walk found ${isWhole ? "" : "at least "}`;
  const pageCount = pages.length + (end === "limit" ? 1 : 0);
  const largest = Math.max(...pages.map((page) => pagingNumber(page, "pageSize")));
  // A last page may give its own length as `pageSize`.
  const knowsPageSize = isWhole || pages.some(({ paging }) => paging.hasMore);
  for (const page of pages) {
    const [totalRecords, totalPages] = [pagingNumber(page, "totalRecords"), pagingNumber(page, "totalPages")];
    if (disagrees(totalRecords, recordCount)) {
      fail(`totalRecords is ${totalRecords}; ${found}${recordCount}`, page.exchange);
    }
    const isEmptyWithNoPages = recordCount === 0 && pageCount === 1 && totalPages === 0;
    // That is bookkeeping, of which another check warns.
    const isOneOver = totalPages === pageCount + 1 && countsEmptyPage(walk);
    if (!isEmptyWithNoPages && !isOneOver && disagrees(totalPages, pageCount)) {
      fail(`totalPages is ${totalPages}; ${found}${pageCount}`, page.exchange);
    }
    if (knowsPageSize && totalRecords > totalPages * largest) {
      fail(
        `${totalPages} pages of ${largest} cannot hold totalRecords, which is ${totalRecords}`,
        page.exchange,
      );
    }
  }
}

/** Beside a cursor, `currentPage` may count the pages or repeat the cursor. A list of one page cannot show which. */
function mayRepeatCursor(walk: ListWalk<Page>): boolean {
  const [first, ...later] = walk.pages;
  if (first?.paging.nextPage === null) return true;
  return !countsPages(walk) && later.every(({ paging, asked }) => paging.currentPage === asked);
}

export function judgeCurrentPage(walk: ListWalk<Page>): void {
  const numbers = walk.pages.map((page) => pagingNumber(page, "currentPage"));
  if (mayRepeatCursor(walk)) return;
  const second = countsPages(walk) ? walk.pages[1]?.asked : undefined;
  const startsAtZero = second === undefined ? numbers[0] === 0 : second === 1;
  for (const [index, page] of walk.pages.entries()) {
    const wanted = startsAtZero ? index : index + 1;
    if (numbers[index] === wanted) continue;
    fail(`on ${pageName(page)}, currentPage must be ${wanted}; it is ${numbers[index]}`, page.exchange);
  }
}
