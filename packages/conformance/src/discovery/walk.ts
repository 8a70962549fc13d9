// Reads a list page by page, as the specification describes paging. It keeps digests of the records, not the records.
import { hash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { isObject, type JsonObject, type Operation, valuesOf } from "@threat-intel/model";
import { type ApiRequest, type Exchange, isSuccess, withoutRecords } from "../http/exchange.ts";
import type { Session } from "../http/session.ts";
import { fieldOf, isInteger, recordsIn } from "../json.ts";

export interface Page {
  exchange: Exchange;
  /** The `page` that was sent. The first request sends none, since the first page's number is not stated. */
  asked: number | undefined;
  /** How many records it holds. */
  size: number;
  paging: JsonObject & { hasMore: boolean; nextPage: number | null };
}

export interface WalkedPage extends Page {
  /** One digest for each record, in order. */
  identities: Float64Array;
}

export interface ListWalk<Each extends Page = WalkedPage> {
  first: Exchange;
  last: Exchange;
  /** The responses in the paged envelope. Empty for an operation that does not page. */
  pages: Each[];
  recordCount: number;
  end: "last-page" | "limit" | "loop" | "page-ignored" | "broken";
}

/** A digest of what makes two records the same: the stated id, or else the required fields, or else everything. */
export function identityOf({ success }: Operation, record: unknown): number {
  const { "x-record-id": idField, required = [] } = success.statedRecord;
  const values = (idField ? [idField] : required).map((name) => fieldOf(record, name) ?? undefined);
  const text = JSON.stringify(values.length > 0 && !values.includes(undefined) ? values : record);
  return Number.parseInt(hash("sha256", text).slice(0, 13), 16);
}

/** Undefined if the response is not in the paged envelope. */
export function toPage(exchange: Exchange, asked?: number): Page | undefined {
  const [records, paging] = [fieldOf(exchange.json, "data"), fieldOf(exchange.json, "paging")];
  if (!isSuccess(exchange) || !Array.isArray(records) || !isObject(paging)) return undefined;
  const { hasMore, nextPage } = paging;
  if (typeof hasMore !== "boolean" || !(nextPage === null || isInteger(nextPage))) return undefined;
  const numbers = Object.entries(paging).filter(([, value]) => typeof value === "number");
  return {
    exchange: withoutRecords(exchange),
    asked,
    size: records.length,
    paging: { ...Object.fromEntries(numbers), hasMore, nextPage },
  };
}

function toWalkedPage(exchange: Exchange, asked?: number): WalkedPage | undefined {
  const page = toPage(exchange, asked);
  const digest = (record: unknown): number => identityOf(exchange.request.operation, record);
  return page && { ...page, identities: Float64Array.from(valuesOf(fieldOf(exchange.json, "data")), digest) };
}

function isFirstPageAgain(first: WalkedPage, second: WalkedPage): boolean {
  const position = ({ paging }: WalkedPage): unknown[] => [paging.nextPage, paging.currentPage];
  if (!isDeepStrictEqual(position(first), position(second))) return false;
  const seen = new Set(first.identities);
  return seen.size === 0 || second.identities.some((identity) => seen.has(identity));
}

/** Why the walk ends with the page just added, if it does. */
function endAfter(
  pages: WalkedPage[],
  { paging }: WalkedPage,
  maxPages: number,
): ListWalk["end"] | undefined {
  if (!paging.hasMore) return "last-page";
  if (paging.nextPage === null) return "broken";
  if (pages.some(({ asked }) => asked === paging.nextPage)) return "loop";
  return pages.length >= maxPages ? "limit" : undefined;
}

export const pageRequest = (request: ApiRequest, page: number): ApiRequest => ({
  ...request,
  params: { ...request.params, page: `${page}` },
});

/** Sends the request and, for a paged list, follows `nextPage`. `onBody` sees each successful body once. */
export async function walk(
  session: Session,
  request: ApiRequest,
  onBody?: (body: unknown) => void,
): Promise<ListWalk> {
  const { operation } = request;
  const pages: WalkedPage[] = [];
  let recordCount = 0;

  // A function of its own, so that no body is held while the next request waits for its turn.
  async function read(asked?: number): Promise<{ exchange: Exchange; end?: ListWalk["end"] }> {
    const whole = await session.send(asked === undefined ? request : pageRequest(request, asked));
    const page = operation.envelope === "page" ? toWalkedPage(whole, asked) : undefined;
    const exchange = page?.exchange ?? withoutRecords(whole);
    if (page && pages.length === 1 && isFirstPageAgain(pages[0] ?? page, page)) {
      return { exchange, end: "page-ignored" };
    }
    if (page || (asked === undefined && isSuccess(whole))) {
      recordCount += recordsIn(operation, whole.json).length;
      onBody?.(whole.json);
    }
    if (!page) return { exchange, end: operation.envelope === "page" ? "broken" : "last-page" };
    pages.push(page);
    return { exchange, end: endAfter(pages, page, session.settings.maxPages) };
  }

  const first = await read();
  let last = first;
  while (!last.end) last = await read(pages.at(-1)?.paging.nextPage ?? undefined);
  return { first: first.exchange, last: last.exchange, pages, recordCount, end: last.end };
}
