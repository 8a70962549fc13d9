// A list's paging: the parameter that asks for a page, and the places that say where a page stands.
import { endSignalOf, type JsonType, type Operation, type Paging, styleOf } from "@threat-intel/model";
import { isNamedLikeNext, type SignalKey, wordsOfPlace } from "../names/paging.ts";
import type { Part } from "./schema.ts";
import type { WrittenParameter, WrittenSchema } from "./written.ts";

/** A profile names the places and not their types, so these are the types that servers give them. */
const SIGNALS: Record<SignalKey, [JsonType, description: string]> = {
  hasMore: ["boolean", "Whether a further page exists."],
  isLast: ["boolean", "Whether this is the last page."],
  pageSize: ["integer", "The most records that a page holds."],
  totalPages: ["integer", "The number of pages in the list."],
  totalRecords: ["integer", "The number of records in the list."],
  currentPage: ["integer", "The number of this page."],
};

const PAST_END = {
  empty: "has no records",
  refused: "is refused with a 4xx status",
  repeats: "repeats an earlier page",
};

function nextPart(paging: Paging, isAsContract: boolean): Part {
  const { token } = styleOf(paging);
  const what =
    token === "link"
      ? "The URL of the next page, to which you add any parameter of yours that it lacks"
      : `What to send as \`${paging.parameter}\` for the next page`;
  if (isAsContract) return { type: ["integer", "null"], note: `${what}, or null after the last.` };
  return {
    type: token === "number" ? ["integer", "string", "null"] : ["string", "null"],
    note: `${what}. On the last it is null, empty or absent.`,
  };
}

function signalPart(key: SignalKey, place: string): Part {
  const [type, note] = SIGNALS[key];
  // A link that cannot be followed, or a cursor that is not needed, still shows that there is more.
  const isNext = key === "hasMore" && isNamedLikeNext(place) && !/\bhas\b/.test(wordsOfPlace(place));
  return isNext
    ? { type: ["string", "integer", "null"], note: "Set while a further page exists." }
    : { type, note };
}

function assumptionOf({ profile }: Operation): Pick<WrittenSchema, "x-assumed"> {
  if (!profile?.paging) return { "x-assumed": "The profile does not say how this list is paged." };
  return profile.paging.unproven
    ? { "x-assumed": "This paging was not followed to a second page and an end." }
    : {};
}

/** By place. None is required: a server may leave any of them out of its last page, or of an empty one. */
export function pagingParts(operation: Operation): [string, Part][] {
  const { paging } = operation.dialect;
  if (!paging) return [];
  const parts = (Object.keys(SIGNALS) as SignalKey[]).flatMap((key): [string, Part][] => {
    const place = paging[key];
    return place ? [[place, signalPart(key, place)]] : [];
  });
  if (paging.next) parts.push([paging.next, nextPart(paging, !operation.profile?.paging)]);
  return parts.map(([place, part]) => [
    place,
    { ...part, optional: true, keywords: assumptionOf(operation) },
  ]);
}

function howToAsk({ style, firstPage = 1, next, cursorField }: Paging): string {
  if (style === "page") return `The page to fetch, counted from ${firstPage}.`;
  if (style === "offset") return "The number of records to skip.";
  const source = next
    ? `the \`${next}\` of the page before. If that is a URL, send this parameter's value in it`
    : `the \`${cursorField}\` of the last record so far`;
  return `Leave it out for the first page, then send ${source}.`;
}

/** Undefined if the list has no pages, or leads to them by links. */
export function pageParameter(paging: Paging, operation: Operation): WrittenParameter | undefined {
  const { token, first } = styleOf(paging);
  if (token === "none" || token === "link") return undefined;
  const end = endSignalOf(paging) ? "" : ` A request past the end ${PAST_END[paging.pastEnd ?? "empty"]}.`;
  // Where the specification states the paging object, even a cursor is a number.
  const type = token === "number" || operation.stated.response === "layout" ? "integer" : "string";
  return {
    name: paging.parameter,
    in: "query",
    description: howToAsk(paging) + end,
    schema: { type, minimum: first?.(paging) },
    ...assumptionOf(operation),
  };
}
