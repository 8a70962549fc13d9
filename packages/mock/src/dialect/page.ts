// Cuts the page that a request asks for out of a list, and lays it out as the server would.
import { type JsonObject, type Paging, withValueAt } from "@threat-intel/model";
import { HttpError, jsonResponse, type MockResponse, type ResponseHeaders } from "../http/message.ts";
import { MAX_UNPAGED_RECORDS } from "../limits.ts";
import { type List, slice, toArray } from "../records/list.ts";
import type { Call } from "./call.ts";
import { withEnvelopeEdits } from "./edited-fields.ts";
import { type PageFact, pagePlaces } from "./page-places.ts";
import { type PageToken, pageTokens } from "./page-tokens.ts";
import { PAGE_KEY, pageParameterName, pageTokenKind } from "./request.ts";
import { atRecordPath } from "./response.ts";

interface PageRange {
  start: number;
  size: number;
  /** What asks for the next page. Absent on the last. */
  nextToken?: PageToken;
}

function wholeList({ length }: List<JsonObject>): PageRange {
  if (length <= MAX_UNPAGED_RECORDS) return { start: 0, size: Math.max(length, 1) };
  const cause = `The profile says that this list has no pages, and it is over ${MAX_UNPAGED_RECORDS} records`;
  throw new HttpError(500, `${cause}. Lower the scenario's "records"`);
}

function startPastEnd(start: number, { pastEnd }: Paging, length: number, size: number): number {
  if (pastEnd === "refused") throw new HttpError(404, "This page is past the end of the list");
  if (pastEnd !== "repeats") return start;
  return Math.max(0, Math.ceil(length / size) - 1) * size;
}

function requestedPage(call: Call, paging: Paging, records: List<JsonObject>): PageRange {
  const tokens = pageTokens(call, paging, records);
  if (!tokens) return wholeList(records);
  const size = call.account.pageSize;
  const token = call.parameters[PAGE_KEY];
  let start = token === undefined ? 0 : tokens.startOf(token);
  if (start > 0 && start >= records.length) start = startPastEnd(start, paging, records.length, size);

  const end = Math.min(start + size, records.length);
  // Also on the last page, so that its cursor is remembered: a client may ask for the page after it.
  const nextToken = start < end ? tokens.tokenFor(end) : undefined;
  return { start, size, nextToken: end < records.length ? nextToken : undefined };
}

/** A server behind a proxy links to a name that only it can reach. That is why a profile would not follow its links. */
const UNREACHABLE_ORIGIN = "https://internal.invalid";

function urlOfPage({ operation, request }: Call, token: PageToken): string {
  const origin = pageTokenKind(operation) === "link" ? request.origin : UNREACHABLE_ORIGIN;
  const query = new URLSearchParams(request.query);
  query.set(pageParameterName(operation), String(token));
  return `${origin}${request.path}?${query}`;
}

type PageFacts = Record<PageFact, string | number | boolean | null>;

function factsOf(
  call: Call,
  paging: Paging,
  { start, size, nextToken }: PageRange,
  length: number,
): PageFacts {
  const hasMore = nextToken !== undefined;
  const next = hasMore && pageTokenKind(call.operation) === "link" ? urlOfPage(call, nextToken) : nextToken;
  return {
    hasMore,
    isLast: !hasMore,
    next: next ?? null,
    pageSize: size,
    totalPages: Math.ceil(length / size),
    totalRecords: length,
    currentPage: Math.floor(start / size) + (paging.firstPage ?? 1),
  };
}

function linkHeader(call: Call, { nextToken }: PageRange): string | null {
  return nextToken === undefined ? null : `<${urlOfPage(call, nextToken)}>; rel="next"`;
}

export function pageResponse(call: Call, paging: Paging, records: List<JsonObject>): MockResponse {
  const { operation } = call;
  const page = requestedPage(call, paging, records);
  const facts = factsOf(call, paging, page, records.length);
  let body = atRecordPath(operation, toArray(slice(records, page.start, page.start + page.size)));
  const headers: ResponseHeaders = {};
  for (const place of pagePlaces(operation)) {
    if (place.in === "body") {
      body = withValueAt(body, place.path, facts[place.fact]);
      continue;
    }
    const value = place.name === "link" ? linkHeader(call, page) : facts[place.fact];
    // Any text in a header would count as true.
    if (value !== false && value !== null) headers[place.name] = String(value);
  }
  return jsonResponse(operation.success.status, withEnvelopeEdits(call, body), headers);
}
