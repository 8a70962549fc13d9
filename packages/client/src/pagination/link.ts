// Links to the next page.
import { createQuerySerializer, defaultPathSerializer } from "openapi-fetch";
import { type Call, withEscapedNames } from "../calls/arguments.ts";
import { callError } from "../errors/create.ts";

/** The URL with `rel="next"` in a `Link` header (RFC 8288). */
export function nextInLinkHeader(header: string): string | undefined {
  for (const [, url, attributes = ""] of header.matchAll(/<([^<>]*)>([^<]*)/g)) {
    const [, quoted, bare] = /;\s*rel\s*=\s*(?:"([^"]*)"|([^\s;,]*))/i.exec(attributes) ?? [];
    if ((quoted ?? bare)?.toLowerCase().split(/\s+/).includes("next")) return url;
  }
  return undefined;
}

/** A cursor may come inside a link, whose origin is then of no concern: only the cursor is sent. */
export function cursorIn(link: string, parameter = ""): string | undefined {
  const query = /\?([^#]*)/.exec(link)?.[1];
  return new URLSearchParams(query).get(parameter) ?? undefined;
}

/** The API key goes with the request, so the link must stay on the base URL's origin. */
function resolveOnOrigin(call: Call, link: string, pageUrl: string): URL {
  const url = URL.canParse(link, pageUrl) ? new URL(link, pageUrl) : undefined;
  // By the text, so that a link with a user name, or a blob: URL, does not pass.
  if (url?.href.startsWith(`${new URL(pageUrl).origin}/`)) return url;
  const what = "gave a link to the next page that leaves the base URL's origin. It was not followed";
  throw callError(call.operation, { reason: "foreign_link", what });
}

/** The URL to request. `previous` is the URL of the page that gave the link, unless that was the first. */
export function urlOfLink(call: Call, link: string, baseUrl: string, previous?: string): string {
  const pageUrl = previous ?? baseUrl + defaultPathSerializer(call.operation.path, call.path);
  const url = resolveOnOrigin(call, link, pageUrl);
  // Some servers, such as Laravel by default, leave the request's filters out of their links.
  const dropped = Object.entries(call.query).filter(([name]) => !url.searchParams.has(name));
  const droppedQuery = createQuerySerializer()(withEscapedNames(Object.fromEntries(dropped)));
  url.search = [url.search, droppedQuery].filter(Boolean).join("&");
  return url.href;
}
