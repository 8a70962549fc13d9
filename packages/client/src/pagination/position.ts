// Where a page is in its list, and where the next one is.

import { endSignalOf, type Paging, styleOf } from "@threat-intel/model";
import { pagingError } from "../errors/create.ts";
import type { Layout } from "./layout.ts";
import { urlOfLink } from "./link.ts";
import type { ServerPage, Token } from "./page.ts";
import type { PageSource } from "./source.ts";

export interface Position {
  /** The page's number as the caller sees it: from 1, whatever the server counts. */
  number: number;
  /** Absent for the first page. None is sent then, since the server may count from 0 or from 1. */
  token?: Token;
  /** The number of records on the earlier pages of this walk. */
  recordsBefore: number;
}

export const FIRST_POSITION: Position = { number: 1, recordsBefore: 0 };

export const positionOfPage = (number: number, { firstPage = 1 }: Paging): Position => ({
  number,
  token: Math.max(0, number - 1 + firstPage),
  recordsBefore: 0,
});

/** The token that stands for a page, even if it was requested without one. */
export function tokenOf(
  page: ServerPage,
  { token }: Position,
  { paging, source }: Layout,
): Token | undefined {
  if (token !== undefined) return token;
  const first = styleOf(paging).first?.(paging);
  if (first === undefined || source !== "contract") return first;
  return page.currentPage ?? (page.hasMore ? Number(page.next) - 1 : 1);
}

/** Whether more may follow. With no signal of the end, that is so after any page with records. */
function mayHaveMore(page: ServerPage, position: Position, paging: Paging): boolean {
  if (styleOf(paging).token === "none") return false;
  const hasRecords = page.records.length > 0;
  switch (endSignalOf(paging)) {
    case "hasMore":
      return page.hasMore ?? false;
    case "isLast":
      return page.isLast === undefined ? hasRecords : !page.isLast;
    case "next":
      // Some servers give a cursor with every page, and only an empty page shows the end.
      return page.next !== undefined && page.next !== null && (hasRecords || paging.pastEnd !== "empty");
    case "totalPages":
      return position.number < (page.totalPages ?? 0);
    case "totalRecords":
      return hasRecords && position.recordsBefore + page.records.length < (page.totalRecords ?? 0);
    default:
      return hasRecords;
  }
}

/** A false end would lose records in silence, so the page's other facts must not contradict it. */
function contradictionOfEnd(page: ServerPage, position: Position, layout: Layout): string | undefined {
  // A cursor may be given for the last page too, to resume from.
  const isNumbered = styleOf(layout.paging).token === "number";
  const namesLaterPage =
    isNumbered && Number(page.next ?? Number.NaN) > Number(tokenOf(page, position, layout));
  if (namesLaterPage) return "hasMore: false with a nextPage";

  const signal = endSignalOf(layout.paging);
  const lacksSignal = signal !== undefined && page[signal] === undefined;
  // Only on the first page: by a later one, a live list may have grown.
  const totalsSayMore = (page.totalRecords ?? 0) > page.records.length || (page.totalPages ?? 0) > 1;
  if (position.number === 1 && lacksSignal && totalsSayMore)
    return `totals of several pages, but no ${layout.paging[signal]}`;
  return undefined;
}

function nextToken(page: ServerPage, position: Position, layout: Layout): unknown {
  const { paging } = layout;
  if (paging.next) return page.next;
  return styleOf(paging).after?.(Number(tokenOf(page, position, layout)), page.records, paging);
}

function isUsable(token: unknown, paging: Paging): token is Token {
  const kind = styleOf(paging).token;
  const isText = typeof token === "string" && token !== "" && !/\p{Cs}/u.test(token);
  if (kind === "link") return isText;
  return Number.isInteger(token) || (kind === "cursor" && (isText || Number.isFinite(token)));
}

/** Undefined at the end of the list. Throws if the page contradicts itself. */
export function nextPosition(
  { call, baseUrl }: PageSource,
  page: ServerPage,
  position: Position,
  layout: Layout,
): Position | undefined {
  const { paging } = layout;
  if (!mayHaveMore(page, position, paging)) {
    const contradiction = contradictionOfEnd(page, position, layout);
    if (contradiction) throw pagingError(call.operation, contradiction);
    return undefined;
  }
  const token = nextToken(page, position, layout);
  if (!isUsable(token, paging)) {
    const fault =
      layout.source === "contract" ? "hasMore: true with no nextPage" : "no usable way to its next page";
    throw pagingError(call.operation, fault);
  }
  const style = styleOf(paging);
  return {
    number: style.pageNumber?.(Number(token), paging) ?? position.number + 1,
    token:
      style.token === "link" ? urlOfLink(call, String(token), baseUrl, position.token?.toString()) : token,
    recordsBefore: position.recordsBefore + page.records.length,
  };
}
