// How to ask for the next page, under a profile's paging.

import { type Paging, valueAt } from "@threat-intel/model";
import { type ListPage, nextNumberOf, valueAtPlace } from "@threat-intel/profiling";
import { type ApiRequest, type Exchange, targetOf } from "../http/exchange.ts";

export interface DialectPage extends ListPage {
  exchange: Exchange;
}

export const withParams = (request: ApiRequest, params: Record<string, string>): ApiRequest => ({
  ...request,
  params: { ...request.params, ...params },
});

/** The URL that a link names, resolved against the request that it came with. */
export function resolveLink(link: unknown, request: ApiRequest, baseUrl: string): URL | undefined {
  const base = baseUrl + targetOf(request);
  const isLink = typeof link === "string" && /^(https?:\/\/|\/|\?)/i.test(link) && URL.canParse(link, base);
  return isLink ? new URL(link, base) : undefined;
}

/** Undefined for a link that leaves the base URL: the key is never sent there. */
export function requestForLink(url: URL, first: ApiRequest, baseUrl: string): ApiRequest | undefined {
  if (!url.href.startsWith(`${new URL(baseUrl).href.replace(/\/$/, "")}/`)) return undefined;
  const query = new URLSearchParams(url.search);
  // Laravel's links drop the rest of the query.
  for (const [name, value] of new URL(baseUrl + targetOf(first)).searchParams) {
    if (!query.has(name)) query.set(name, value);
  }
  const path = url.pathname.slice(new URL(baseUrl).pathname.replace(/\/$/, "").length);
  return { ...first, target: `${path}?${query}` };
}

/** The value of the paging parameter for the page after this one. */
function nextAddress(page: DialectPage, paging: Paging): unknown {
  if (paging.next) return valueAtPlace(page.exchange, paging.next);
  return paging.cursorField ? valueAt(page.records.at(-1), paging.cursorField) : nextNumberOf(page, paging);
}

/** Undefined if the page does not say how to go on, or links to another origin. */
export function nextRequest(page: DialectPage, paging: Paging, first: ApiRequest, baseUrl: string) {
  const { style, parameter = "" } = paging;
  const address = nextAddress(page, paging);
  if (style === "link") {
    const url = resolveLink(address, page.exchange.request, baseUrl);
    return url && requestForLink(url, first, baseUrl);
  }
  const isUrl = typeof address === "string" && /^https?:\/\//i.test(address) && URL.canParse(address);
  const value = isUrl ? new URL(address).searchParams.get(parameter) : address;
  const isUsable = (typeof value === "string" && value !== "") || typeof value === "number";
  return isUsable ? withParams(first, { [parameter]: `${value}` }) : undefined;
}
