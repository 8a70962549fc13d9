// Walks a list as a profile describes it. It forgives nothing and judges nothing.
import { type Paging, valueAt } from "@threat-intel/model";
import { type Fingerprint, saysItIsLast } from "@threat-intel/profiling";
import { type ApiRequest, type Exchange, isClientError, isSuccess } from "../http/exchange.ts";
import { type DialectPage, nextRequest } from "./next-page.ts";

/** A list, and what it takes to read it. */
export interface ListSource {
  send(request: ApiRequest): Promise<Exchange>;
  baseUrl: string;
  /** The request for its first page. */
  request: ApiRequest;
  recordPath: string;
  fingerprint: Fingerprint;
}

export interface DialectWalk {
  pages: DialectPage[];
  /**
   * `last-page`: a page said that it is the last. `empty`, `refused`, `repeats`: what the request after the last
   * page got. `no-way-on`: a page gave no usable cursor or link. `broken`: a response had no records.
   */
  end: "last-page" | "empty" | "refused" | "repeats" | "no-way-on" | "broken" | "limit";
  last: Exchange;
}

/** Keeps memory bounded where pages are very large. */
const MAX_RECORDS = 10_000;
const MAX_EMPTY_PAGES = 3;

/** Undefined if the response is an error, or has no array there. */
export function recordsAt(exchange: Exchange, recordPath: string): unknown[] | undefined {
  const records = isSuccess(exchange) ? valueAt(exchange.json, recordPath) : undefined;
  return Array.isArray(records) ? records : undefined;
}

/** Most, since a live list moves between two reads. */
export const areMostlyIn = (fingerprints: string[], seen: Set<string>): boolean =>
  fingerprints.filter((fingerprint) => seen.has(fingerprint)).length > fingerprints.length / 2;

export async function walkInDialect(
  list: ListSource,
  paging: Paging,
  maxPages: number,
): Promise<DialectWalk> {
  const pages: DialectPage[] = [];
  const seen = new Set<string>();
  let [request, offset, emptyInARow] = [list.request, 0, 0];
  for (;;) {
    const exchange = await list.send(request);
    const ended = (end: DialectWalk["end"]): DialectWalk => ({ pages, end, last: exchange });
    const records = recordsAt(exchange, list.recordPath);
    if (!records) return ended(pages.length > 0 && isClientError(exchange) ? "refused" : "broken");
    const fingerprints = records.map(list.fingerprint);
    if (areMostlyIn(fingerprints, seen)) return ended("repeats");
    const page = { exchange, records, index: pages.length, offset };
    const isLast = paging.style === "none" || saysItIsLast(page, paging);
    if (records.length > 0 || pages.length === 0) pages.push(page);
    if (isLast) return ended("last-page");
    // A server that filters after it pages may send an empty page, and say that more follow.
    emptyInARow = records.length === 0 ? emptyInARow + 1 : 0;
    if (emptyInARow > (isLast === false && paging.next ? MAX_EMPTY_PAGES : 0)) return ended("empty");

    for (const fingerprint of fingerprints) seen.add(fingerprint);
    offset += records.length;
    if (pages.length >= maxPages || (pages.length > 2 && offset > MAX_RECORDS)) return ended("limit");
    const next = nextRequest(page, paging, list.request, list.baseUrl);
    if (!next) return ended("no-way-on");
    request = next;
  }
}
