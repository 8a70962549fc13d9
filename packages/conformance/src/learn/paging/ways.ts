// The ways to ask for a second page that a first page suggests, likeliest first. Each is still to be proved.
import { type Paging, valueAt } from "@threat-intel/model";
import {
  asCount,
  envelopeOf,
  inferFields,
  isNamedLikeAnotherPage,
  isNamedLikeId,
  isNamedLikeNext,
  isParameterName,
  namesSuggestedBy,
  PAGING_PARAMETERS,
  styleSuggestedBy,
} from "@threat-intel/profiling";
import type { ListSource } from "../../discovery/dialect-walk.ts";
import { type DialectPage, requestForLink, resolveLink } from "../../discovery/next-page.ts";
import { allSetTo, effectOf } from "../../discovery/parameter-effect.ts";
import { likeliestThenRest } from "../probe.ts";

const MAX_CURSOR_PLACES = 4;
const NUMBERED_NAMES = [...PAGING_PARAMETERS.page, ...PAGING_PARAMETERS.offset];
/** Some servers take their cursor as `page`. */
const CURSOR_NAMES = [...PAGING_PARAMETERS.cursor, "page"];

/** What a parameter is, judged by what the values 0, 1 and 2 do. On a list of one page, by what they shut out. */
async function numberedWay(list: ListSource, parameter: string): Promise<Paging | undefined> {
  const effectAt = (value: number) => effectOf(list, { [parameter]: `${value}` });
  const atOne = await effectAt(1);
  if (atOne === "same") {
    const atTwo = await effectAt(2);
    return atTwo === "same" || atTwo === "shifted" ? undefined : { style: "page", parameter, firstPage: 1 };
  }
  if (atOne === "refused" && (await effectAt(0)) !== "same") return undefined;
  const isOffset = atOne === "shifted" || styleSuggestedBy(parameter) === "offset";
  return isOffset ? { style: "offset", parameter } : { style: "page", parameter, firstPage: 0 };
}

async function* numberedWays(list: ListSource, suggested: string[]): AsyncGenerator<Paging> {
  const changeAnything = async (names: string[]): Promise<boolean> =>
    (await effectOf(list, allSetTo(names, "1"))) !== "same" ||
    (await effectOf(list, allSetTo(names, "2"))) !== "same";
  const names = [...NUMBERED_NAMES.slice(0, 1), ...suggested, ...NUMBERED_NAMES];
  for await (const parameter of likeliestThenRest(names, changeAnything)) {
    const way = await numberedWay(list, parameter);
    if (way) yield way;
  }
}

/** The parameters that reach new records when they are given this cursor. */
async function* cursorParameters(list: ListSource, cursor: string, suggested: string[]) {
  const changeAnything = async (names: string[]): Promise<boolean> =>
    (await effectOf(list, allSetTo(names, cursor))) !== "same";
  for await (const parameter of likeliestThenRest([...suggested, ...CURSOR_NAMES], changeAnything)) {
    if ((await effectOf(list, { [parameter]: cursor })) === "new") yield parameter;
  }
}

async function* cursorWays(list: ListSource, cursors: [string, unknown][]): AsyncGenerator<Paging> {
  for (const [next, cursor] of cursors.slice(0, MAX_CURSOR_PLACES)) {
    for await (const parameter of cursorParameters(list, `${cursor}`, namesSuggestedBy(next))) {
      yield { style: "cursor", parameter, next };
    }
  }
}

/** As Stripe pages: the id of a page's last record is the cursor. */
async function* lastRecordWays(list: ListSource, { records }: DialectPage): AsyncGenerator<Paging> {
  const ids = Object.keys(inferFields(records)).filter((path) => isNamedLikeId(path) && !path.includes("[]"));
  for (const cursorField of ids.slice(0, 2)) {
    const cursor = `${valueAt(records.at(-1), cursorField)}`;
    for await (const parameter of cursorParameters(list, cursor, ["starting_after"])) {
      yield { style: "cursor", parameter, cursorField };
    }
  }
}

/** A link on another origin is never followed, but its query shows how to ask our own origin. */
async function* linkWays(list: ListSource, next: string, url: URL): AsyncGenerator<Paging> {
  if (requestForLink(url, list.request, list.baseUrl)) {
    yield { style: "link", next };
    return;
  }
  for (const [parameter, value] of url.searchParams) {
    if (!isParameterName(parameter) || parameter in (list.request.params ?? {})) continue;
    const numbered = asCount(value) !== undefined && (await numberedWay(list, parameter));
    yield numbered || { style: "cursor", parameter, next };
  }
}

export async function* possibleWays(list: ListSource, first: DialectPage): AsyncGenerator<Paging> {
  const ownPath = new URL(list.baseUrl + list.request.operation.path).pathname;
  const values = [...envelopeOf(first.exchange)].filter(([place]) => !isNamedLikeAnotherPage(place));
  const texts: [string, unknown][] = [];
  for (const [place, value] of values) {
    const url = resolveLink(value, list.request, list.baseUrl);
    const isToThisList = url?.pathname.replace(/\/$/, "").endsWith(ownPath) && url.search;
    if (url && (isToThisList || isNamedLikeNext(place))) yield* linkWays(list, place, url);
    else if (typeof value === "string" && /^[!-~]{1,2000}$/.test(value)) texts.push([place, value]);
  }
  const numbers = values.filter(([, value]) => asCount(value) !== undefined);
  const nextNumbers = numbers.filter(([place]) => isNamedLikeNext(place));
  const nextTexts = texts.filter(([place, value]) => isNamedLikeNext(place) && asCount(value) === undefined);
  const otherTexts = texts.filter(([place]) => !isNamedLikeNext(place));
  // A page often echoes its number or offset under the parameter's own name.
  const echoes = [...nextNumbers, ...numbers.filter(([, value]) => Number(value) <= 1)];
  const echoedNames = echoes.flatMap(([place]) => namesSuggestedBy(place));

  yield* cursorWays(list, nextTexts);
  yield* numberedWays(list, echoedNames);
  yield* cursorWays(list, nextNumbers);
  yield* lastRecordWays(list, first);
  yield* cursorWays(list, otherTexts);
}
