// Reads a reply as a page: its records, and what it says about the rest of the list.

import { endSignalOf, styleOf, valueAt } from "@threat-intel/model";
import { describePlace, readBody, shapeError } from "../http/body.ts";
import type { Reply } from "../http/exchange.ts";
import type { ClientOperation } from "../outline.ts";
import type { Layout } from "./layout.ts";
import { cursorIn, nextInLinkHeader } from "./link.ts";

/** What the server wants in order to send a page: its number, an offset, a cursor or a URL. */
export type Token = string | number;

export interface ServerPage {
  body: unknown;
  records: unknown[];
  /** A new copy of the records as they came, since the caller may change those that it was given. */
  reread(): unknown[];
  /** Each of these is undefined if the page does not give it. */
  hasMore: boolean | undefined;
  isLast: boolean | undefined;
  /** Null if it is there, but empty. */
  next: Token | null | undefined;
  totalPages: number | undefined;
  totalRecords: number | undefined;
  currentPage: number | undefined;
  pageSize: number | undefined;
}

const HEADER_PREFIX = "header:";

function valueAtPlace(place: string | undefined, body: unknown, { headers }: Response): unknown {
  if (!place) return undefined;
  if (!place.startsWith(HEADER_PREFIX)) return valueAt(body, place);
  const name = place.slice(HEADER_PREFIX.length).trim().toLowerCase();
  const header = /^[\w-]+$/.test(name) ? (headers.get(name) ?? undefined) : undefined;
  return header && name === "link" ? nextInLinkHeader(header) : header;
}

/** Headers, and some servers' bodies, give numbers and flags as text. */
function toCount(value: unknown): number | undefined {
  const count = typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
  return Number.isInteger(count) && (count as number) >= 0 ? (count as number) : undefined;
}

const toFlag = (value: unknown): boolean | undefined =>
  value === undefined ? undefined : Boolean(value) && !/^(false|0)$/i.test(String(value));

function toToken(value: unknown, { paging, source }: Layout): ServerPage["next"] {
  if (value === undefined) return undefined;
  if (value === null || value === "" || value === false) return null;
  const kind = styleOf(paging).token;
  if (kind === "cursor" && typeof value === "string") return cursorIn(value, paging.parameter) ?? value;
  const isNumbered = source === "profile" && kind === "number";
  return (isNumbered ? toCount(value) : undefined) ?? (value as Token);
}

function saysMoreFollows(page: ServerPage): boolean {
  const { records, hasMore, isLast, next, totalPages = 0, totalRecords = 0 } = page;
  return Boolean(hasMore || next) || isLast === false || totalPages > 1 || totalRecords > records.length;
}

/** What the layout promises and the page lacks, so that its end cannot be trusted. */
function unmetExpectation(page: ServerPage, layout: Layout, { stated }: ClientOperation): string | undefined {
  const { paging, source } = layout;
  if (source === "contract" || stated.response === "layout") {
    const hasFlag = typeof valueAt(page.body, paging.hasMore ?? "") === "boolean";
    return hasFlag ? undefined : describePlace("true or false", paging.hasMore);
  }
  if (styleOf(paging).token === "none") {
    return saysMoreFollows(page)
      ? "every record at once, but the server says that there are more"
      : undefined;
  }
  // A flag or a link may be left out of the last page. A total may not.
  const signal = endSignalOf(paging);
  const lacksTotal = (signal === "totalPages" || signal === "totalRecords") && page[signal] === undefined;
  return lacksTotal && page.records.length > 0 ? describePlace("a number", paging[signal]) : undefined;
}

export function readPage(
  operation: ClientOperation,
  reply: Reply,
  layout: Layout,
  apiKey: string,
): ServerPage {
  const { recordPath, paging } = layout;
  const body = readBody(operation, reply, apiKey);
  const at = (place: string | undefined): unknown => valueAtPlace(place, body, reply.response);
  const totalRecords = toCount(at(paging.totalRecords));
  // Some servers, such as Spring Data REST, leave an empty list out.
  const mayLackRecords = layout.source === "profile" && totalRecords === 0;
  const records = valueAt(body, recordPath) ?? (mayLackRecords ? [] : undefined);
  if (!Array.isArray(records))
    throw shapeError(operation, body, describePlace("an array", recordPath), apiKey);

  const page: ServerPage = {
    body,
    records,
    reread: () => valueAt(readBody(operation, reply, apiKey), recordPath) as unknown[],
    hasMore: toFlag(at(paging.hasMore)),
    isLast: toFlag(at(paging.isLast)),
    next: toToken(at(paging.next), layout),
    totalPages: toCount(at(paging.totalPages)),
    totalRecords,
    currentPage: toCount(at(paging.currentPage)),
    pageSize: toCount(at(paging.pageSize)),
  };
  const unmet = unmetExpectation(page, layout, operation);
  if (unmet) throw shapeError(operation, body, unmet, apiKey);
  return page;
}
