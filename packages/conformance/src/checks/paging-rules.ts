// What must hold of one walk through a paged list.
import { isDeepStrictEqual } from "node:util";
import { emptyList, fail, judgeEach, skip, skipIfHindered, warn } from "../check.ts";
import { describeAnswer, type Exchange, isRefusal, isSuccess } from "../exchange.ts";
import { fieldOf, isInteger, recordsIn } from "../json.ts";
import type { Session } from "../session.ts";
import { identityOf, type Page, pageCall, recordsOf, type Walk } from "../walk.ts";

export interface PagingRule {
  expected: string;
  /** The field of `paging` that it is about, if not every list has that field. */
  field?: string;
  isAssumed?: boolean;
  /** It compares nothing across requests, so it needs no second read. */
  isWithinOnePage?: boolean;
  judge(walk: Walk, session: Session): unknown;
}

const maxEmptyPages = 10;

const nameOf = ({ asked }: Page): string => (asked === undefined ? "the first page" : `page ${asked}`);

function integerOf(page: Page, field: string): number {
  const value = page.paging[field];
  return isInteger(value) ? value : skip(`paging.${field} is not an integer`);
}

/** Whether `nextPage` counts pages one by one, from 0 or 1. It may also be an offset or a cursor. */
function countsPages({ pages }: Walk): boolean {
  const numbers = pages.flatMap(({ paging }) => (paging.hasMore ? (paging.nextPage ?? []) : []));
  const [second = 2] = numbers;
  return (second === 1 || second === 2) && numbers.every((number, index) => number === second + index);
}

function judgeNextPage({ pages }: Walk): void {
  for (const { paging, exchange } of pages) {
    if (paging.hasMore === (paging.nextPage !== null)) continue;
    const wanted = paging.hasMore ? "a page number" : "null";
    fail(`hasMore is ${paging.hasMore}, so nextPage must be ${wanted}; it is ${paging.nextPage}`, exchange);
  }
}

function judgeAdvance({ pages, end, last }: Walk): void {
  for (const page of pages) {
    const { hasMore, nextPage, currentPage } = page.paging;
    const isStuck =
      end === "loop" ? page.exchange === last : page.asked === undefined && nextPage === currentPage;
    if (hasMore && isStuck)
      fail(`nextPage must lead on; on ${nameOf(page)} it is ${nextPage}, already read`, page.exchange);
  }
  const tail = pages.slice(-maxEmptyPages);
  if (end === "limit" && tail.length === maxEmptyPages && tail.every(({ records }) => records.length === 0)) {
    fail(`the list must end; ${maxEmptyPages} empty pages in a row each promise another`, last);
  }
}

function judgePageParameter({ pages, end, last }: Walk): void {
  if (last === pages[0]?.exchange) skip("only one page was read");
  const isStated = last.call.operation.parameters.some((each) => each.name === "page" && !each["x-assumed"]);
  // A list that has served one later page has shown that it takes `page`.
  const report = isStated || pages.length > 1 ? fail : warn;
  if (end === "page-ignored") report("asked for the page that nextPage names, it gave the first again", last);
  if (isSuccess(last)) return;
  skipIfHindered(last);
  (isRefusal(last) ? report : fail)(
    `the page that nextPage names must be served; ${describeAnswer(last)}`,
    last,
  );
}

function judgePageSize({ pages }: Walk): void {
  for (const page of pages) {
    const size = integerOf(page, "pageSize");
    if (page.records.length > size)
      fail(`pageSize is ${size}, but the page holds ${page.records.length} records`, page.exchange);
  }
}

async function judgeOverlap({ pages, first }: Walk): Promise<void> {
  if (pages.every(({ records }) => records.length === 0)) skip(emptyList);
  if (pages.length < 2) skip("only one page was read");
  const { operation } = first.call;
  const id = operation.statedRecord["x-record-id"];
  const identities = pages.map(
    ({ records }) => new Set(records.map((record) => identityOf(operation, record))),
  );
  const firstSeenOn = new Map<string, Page>();
  await judgeEach([...pages.entries()], ([index, page]) => {
    const own = identities[index] ?? new Set();
    const repeated = [...own].flatMap((identity) => firstSeenOn.get(identity) ?? []);
    for (const identity of own) firstSeenOn.set(identity, page);
    if (!repeated[0]) return;
    const isWholePage =
      own.size > 1 && identities.slice(0, index).some((other) => isDeepStrictEqual(other, own));
    const seen = `${nameOf(page)} repeats ${repeated.length} of the records of ${nameOf(repeated[0])}`;
    if (id || isWholePage) fail(id ? `${seen}, by ${id}` : seen, page.exchange);
    warn(`${seen}, though with no stated id they may only look alike`, page.exchange);
  });
}

function judgeTotals(walked: Walk): void {
  const { pages, end } = walked;
  const count = recordsOf(walked).length;
  const largest = Math.max(...pages.map((page) => integerOf(page, "pageSize")));
  for (const page of pages) {
    const [totalRecords, totalPages] = [integerOf(page, "totalRecords"), integerOf(page, "totalPages")];
    const isWhole = end === "last-page";
    const found = `the walk found ${isWhole ? "" : "at least "}`;
    if (isWhole ? totalRecords !== count : totalRecords < count) {
      fail(`totalRecords is ${totalRecords}; ${found}${count}`, page.exchange);
    }
    const pageCount = pages.length + (end === "limit" ? 1 : 0);
    const isNoPage = count === 0 && pageCount === 1 && totalPages === 0;
    if (!isNoPage && (isWhole ? totalPages !== pageCount : totalPages < pageCount)) {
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

function judgeCurrentPage(walked: Walk): void {
  const { pages } = walked;
  const numbers = pages.map((page) => integerOf(page, "currentPage"));
  const second = pages[1]?.asked;
  const origin = second !== undefined && countsPages(walked) ? second - 1 : numbers[0] === 0 ? 0 : 1;
  // Beside a cursor, currentPage may count the pages or repeat the cursor.
  if (
    second !== undefined &&
    !countsPages(walked) &&
    pages.slice(1).every((page) => page.paging.currentPage === page.asked)
  )
    return;
  for (const [index, page] of pages.entries()) {
    if (numbers[index] === origin + index) continue;
    fail(`on ${nameOf(page)}, currentPage must be ${origin + index}; it is ${numbers[index]}`, page.exchange);
  }
}

/** Asks for pages that the walk was not led to: the one after the last, and the first that it jumped over. */
function pagesOutside(walked: Walk, session: Session): Promise<Exchange[]> {
  const { pages, first, end } = walked;
  if (end !== "last-page")
    skip(end === "limit" ? "the list is longer than --max-pages" : "the walk reached no last page");
  const asked = pages.flatMap((page) => page.asked ?? []);
  const last = asked.at(-1) ?? pages[0]?.paging.currentPage;
  const jumped = [1, ...asked].find((number) => number < Number(last) && !asked.includes(number + 1));
  // With a single page and no currentPage, the next is 2 or 1, by where pages count from.
  const numbers = isInteger(last) ? [last + 1, ...(jumped === undefined ? [] : [jumped + 1])] : [2, 1];
  return session.once(`outside ${session.exchanges.indexOf(first)}`, () =>
    Promise.all(numbers.map((number) => session.send({ ...pageCall(first.call, number), purpose: "aside" }))),
  );
}

async function judgeComplete(walked: Walk, session: Session): Promise<void> {
  const { operation } = walked.first.call;
  const seen = new Set(recordsOf(walked).map((record) => identityOf(operation, record)));
  for (const answer of (await pagesOutside(walked, session)).filter(isSuccess)) {
    const unseen = recordsIn(fieldOf(answer.json, "data")).filter(
      (record) => !seen.has(identityOf(operation, record)),
    );
    if (unseen.length === 0) continue;
    fail(
      `the walk ended, yet page ${answer.call.params?.page} holds ${unseen.length} records that it never met`,
      answer,
    );
  }
}

async function judgePastTheEnd(walked: Walk, session: Session): Promise<void> {
  if (!countsPages(walked)) skip("nextPage does not count pages, so no number is known to be past the end");
  for (const answer of (await pagesOutside(walked, session)).slice(0, 1)) {
    skipIfHindered(answer);
    if (!isSuccess(answer)) fail(`past the last page, ${describeAnswer(answer)}`, answer);
    if (!isDeepStrictEqual(fieldOf(answer.json, "data"), []))
      fail("past the last page, data is not an empty array", answer);
  }
}

export const rules: Record<string, PagingRule> = {
  "next-page": {
    expected: "`nextPage` is null exactly when `hasMore` is false",
    isWithinOnePage: true,
    judge: judgeNextPage,
  },
  advances: { expected: "`nextPage` leads on to the end, never back", judge: judgeAdvance },
  "page-parameter": { expected: "The page that `nextPage` names is served", judge: judgePageParameter },
  "page-size": {
    expected: "No page holds more records than `pageSize`",
    isWithinOnePage: true,
    judge: judgePageSize,
  },
  "no-overlap": { expected: "Pages neither repeat nor overlap", judge: judgeOverlap },
  totals: {
    expected: "`totalRecords` and `totalPages` agree with the walk",
    field: "totalRecords",
    judge: judgeTotals,
  },
  "current-page": {
    expected: "`currentPage` agrees with the walk",
    field: "currentPage",
    judge: judgeCurrentPage,
  },
  complete: { expected: "A list that claims to end has no further records", judge: judgeComplete },
  "past-the-end": { expected: "The page after the last is empty", isAssumed: true, judge: judgePastTheEnd },
};
