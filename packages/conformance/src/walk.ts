import { isDeepStrictEqual } from "node:util";
import type { Operation } from "./contract.ts";
import { type Call, type Exchange, isSuccess } from "./exchange.ts";
import { fieldOf, isInteger, isObject, type JsonObject, recordsIn } from "./json.ts";
import type { Session } from "./session.ts";

export interface Page {
  exchange: Exchange;
  /** The `page` that was sent. None is for the first, since where pages count from is not stated. */
  asked: number | undefined;
  records: unknown[];
  paging: JsonObject & { hasMore: boolean; nextPage: number | null };
}

export interface Walk {
  first: Exchange;
  /** Those in the paged envelope. None for an operation that does not page. */
  pages: Page[];
  end: "last-page" | "limit" | "loop" | "page-ignored" | "broken";
  last: Exchange;
}

function toPage(exchange: Exchange, asked?: number): Page | undefined {
  const [records, paging] = [fieldOf(exchange.json, "data"), fieldOf(exchange.json, "paging")];
  if (!isSuccess(exchange) || !Array.isArray(records) || !isObject(paging)) return;
  const { hasMore, nextPage } = paging;
  if (typeof hasMore !== "boolean" || !(nextPage === null || isInteger(nextPage))) return;
  return { exchange, asked, records, paging: { ...paging, hasMore, nextPage } };
}

/** What makes two records the same: the stated id, or else the required fields, or else everything. */
export function identityOf({ statedRecord }: Operation, record: unknown): string {
  const fields = statedRecord["x-record-id"] ? [statedRecord["x-record-id"]] : (statedRecord.required ?? []);
  const values = fields.map((name) => fieldOf(record, name) ?? undefined);
  return JSON.stringify(values.length > 0 && !values.includes(undefined) ? values : record);
}

function isFirstPageAgain(first: Page, second: Page): boolean {
  const { operation } = first.exchange.call;
  const position = ({ paging }: Page): unknown[] => [paging.nextPage, paging.currentPage];
  const seen = new Set(first.records.map((record) => identityOf(operation, record)));
  const repeats = seen.size === 0 || second.records.some((record) => seen.has(identityOf(operation, record)));
  return repeats && isDeepStrictEqual(position(first), position(second));
}

export const pageCall = (call: Call, page: number): Call => ({
  ...call,
  params: { ...call.params, page: `${page}` },
});

/** Sends the call and, if it is to a paged list, follows `nextPage`. It forgives nothing and judges nothing. */
export async function walk(session: Session, call: Call): Promise<Walk> {
  const first = await session.send(call);
  const pages: Page[] = [];
  let last = first;
  const ended = (end: Walk["end"]): Walk => ({ first, pages, end, last });
  if (call.operation.envelope !== "page") return ended("last-page");
  for (let asked: number | undefined; ; ) {
    const page = toPage(last, asked);
    if (!page) return ended("broken");
    if (pages.length === 1 && pages[0] && isFirstPageAgain(pages[0], page)) return ended("page-ignored");
    pages.push(page);
    const { hasMore, nextPage } = page.paging;
    if (!hasMore) return ended("last-page");
    if (nextPage === null) return ended("broken");
    if (pages.some((earlier) => earlier.asked === nextPage)) return ended("loop");
    if (pages.length >= session.settings.maxPages) return ended("limit");
    asked = nextPage;
    last = await session.send(pageCall(call, asked));
  }
}

export function recordsOf({ first, pages }: Walk): unknown[] {
  if (pages.length > 0) return pages.flatMap(({ records }) => records);
  return isSuccess(first) ? recordsIn(first.json) : [];
}
