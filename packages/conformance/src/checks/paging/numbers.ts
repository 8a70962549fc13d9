// Whether the numbers in `paging` agree with what the walk found.
import type { ListWalk } from "../../discovery/walk.ts";
import { fail } from "../../http/outcome.ts";
import { countsPages, pageName, pagingNumber } from "./rule.ts";

export function judgePageSize({ pages }: ListWalk): void {
  for (const page of pages) {
    const [size, count] = [pagingNumber(page, "pageSize"), page.identities.length];
    if (count > size) fail(`pageSize is ${size}, but the page holds ${count} records`, page.exchange);
  }
}

export function judgeTotals({ pages, end, recordCount }: ListWalk): void {
  const isWhole = end === "last-page";
  const disagrees = (total: number, found: number): boolean => (isWhole ? total !== found : total < found);
  const found = `the walk found ${isWhole ? "" : "at least "}`;
  const pageCount = pages.length + (end === "limit" ? 1 : 0);
  const largest = Math.max(...pages.map((page) => pagingNumber(page, "pageSize")));
  for (const page of pages) {
    const [totalRecords, totalPages] = [pagingNumber(page, "totalRecords"), pagingNumber(page, "totalPages")];
    if (disagrees(totalRecords, recordCount)) {
      fail(`totalRecords is ${totalRecords}; ${found}${recordCount}`, page.exchange);
    }
    const isEmptyWithNoPages = recordCount === 0 && pageCount === 1 && totalPages === 0;
    if (!isEmptyWithNoPages && disagrees(totalPages, pageCount)) {
      fail(`totalPages is ${totalPages}; ${found}${pageCount}`, page.exchange);
    }
    if (totalRecords > totalPages * largest) {
      fail(
        `${totalPages} pages of ${largest} cannot hold totalRecords, which is ${totalRecords}`,
        page.exchange,
      );
    }
  }
}

/** Beside a cursor, `currentPage` may count the pages or repeat the cursor. A list of one page cannot show which. */
function mayRepeatCursor(walk: ListWalk): boolean {
  const [first, ...later] = walk.pages;
  if (first?.paging.nextPage === null) return true;
  return !countsPages(walk) && later.every(({ paging, asked }) => paging.currentPage === asked);
}

export function judgeCurrentPage(walk: ListWalk): void {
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
