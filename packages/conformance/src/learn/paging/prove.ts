// Proves a way of paging by using it: it counts if it reaches new records and an end.

import { endSignalOf, type Paging } from "@threat-intel/model";
import { isNumbered, signalOfMore, signalsOf } from "@threat-intel/profiling";
import { type DialectWalk, type ListSource, walkInDialect } from "../../discovery/dialect-walk.ts";
import type { DialectPage } from "../../discovery/next-page.ts";
import { findLastPage } from "./last-page.ts";
import { possibleWays } from "./ways.ts";

export interface Proof {
  /**
   * `proven`: it reached new records, and an end. `endless`: new records, and no end.
   * `one-page`: the server accepts its parameter, but the list ends on the first page.
   */
  result: "proven" | "endless" | "one-page";
  paging: Paging;
  pages: DialectPage[];
}

/** The pages that were read, and how the list ends. It has no last page if no end was found. */
interface Extent extends Pick<Paging, "pastEnd"> {
  pages: DialectPage[];
  lastPage?: DialectPage;
}

/** Where pages can be asked for in any order, the end is searched for after this many. */
const PAGES_BEFORE_JUMP = 8;

async function extentOf(list: ListSource, way: Paging, { pages, end }: DialectWalk): Promise<Extent> {
  if (end !== "limit") {
    const isPastEnd = end === "empty" || end === "refused" || end === "repeats";
    return { pages, lastPage: pages.at(-1), pastEnd: isPastEnd ? end : undefined };
  }
  const found = isNumbered(way) ? await findLastPage(list, way, pages) : undefined;
  if (!found) return { pages };
  return { ...found, pages: [...pages.filter(({ index }) => index < found.lastPage.index), found.lastPage] };
}

/** Some servers refuse deep pages. That is no end, if the page before says that more follow. */
const isCutOff = ({ pages, lastPage, pastEnd }: Extent): boolean =>
  pastEnd === "refused" && pages.length > 1 && lastPage !== undefined && signalOfMore(lastPage) !== undefined;

async function tryWay(list: ListSource, way: Paging, maxPages: number): Promise<Proof | undefined> {
  const pagesToRead = isNumbered(way) ? Math.min(PAGES_BEFORE_JUMP, maxPages) : maxPages;
  const walk = await walkInDialect(list, way, Math.max(2, pagesToRead));
  const leadsNowhere = walk.pages.length < 2 && !isNumbered(way);
  if (leadsNowhere || walk.end === "broken" || walk.end === "no-way-on") return undefined;

  const extent = await extentOf(list, way, walk);
  const { pages } = extent;
  const lastPage = isCutOff(extent) ? undefined : extent.lastPage;
  const paging: Paging = { ...way, ...signalsOf({ way, pages, lastPage }) };
  if (!lastPage) return { result: "endless", paging, pages };

  // A cursor that leads back to a page, with nothing to say that the list had ended, goes in a circle.
  if (walk.end === "repeats" && !isNumbered(way) && endSignalOf(paging) === "next") return undefined;
  // If an empty page ended the walk, it still gave a cursor. So the cursor alone does not show the end.
  const signal = endSignalOf(paging);
  if (!signal || (signal === "next" && !isNumbered(way) && walk.end === "empty"))
    paging.pastEnd = extent.pastEnd;
  return { result: pages.length > 1 ? "proven" : "one-page", paging, pages };
}

/** The part of a paging that asks for the next page. */
function wayOf({ style, parameter, firstPage = 1, next, cursorField }: Paging): Paging {
  switch (style) {
    case "page":
      return { style, parameter, firstPage };
    case "offset":
      return { style, parameter };
    case "cursor":
      return cursorField ? { style, parameter, cursorField } : { style, parameter, next };
    case "link":
    case "none":
      return { style, next };
  }
}

/** Where the paging object is stated, a way counts only if that object's next page leads along it. */
function agreesWithSpecification({ request: { operation } }: ListSource, { result, paging }: Proof): boolean {
  if (operation.stated.response !== "layout" || result === "one-page") return true;
  return paging.style !== "link" && paging.next === operation.dialect.paging?.next;
}

/** `known` is the profile's paging. It is tried first, since a user may know names that we do not. */
export async function provePaging(list: ListSource, first: DialectPage, maxPages: number, known?: Paging) {
  const proofOfKnown = known && known.style !== "none" && (await tryWay(list, wayOf(known), maxPages));
  if (proofOfKnown && proofOfKnown.result !== "one-page") return proofOfKnown;
  for await (const way of possibleWays(list, first)) {
    const proof = await tryWay(list, way, maxPages);
    if (!proof || !agreesWithSpecification(list, proof)) continue;
    // A parameter that finds no second page settles that there is none, unless the page itself says otherwise.
    if (proof.result !== "one-page" || !signalOfMore(first)) return proof;
  }
  return undefined;
}
