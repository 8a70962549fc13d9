// What servers call their paging parameters, and the values that tell where a page stands in its list.
import type { Paging } from "@threat-intel/model";
import { lettersOf, wordsOf } from "./words.ts";

export type ParameterStyle = "page" | "offset" | "cursor";

const names = (...lines: string[]): string[] => lines.flatMap((line) => line.split(" "));

/** Likeliest first. */
export const PAGING_PARAMETERS: Record<ParameterStyle, string[]> = {
  page: names(
    "page p pg pageNumber page_number pageNo page_no pageNum page_num pageIndex page_index page[number] currentPage",
  ),
  offset: names("offset skip start from startIndex start_index startAt page[offset] $skip"),
  cursor: names(
    "cursor after next pageToken page_token token nextToken next_token next_cursor",
    "continuation continuationToken marker page[cursor] page[after] scroll_id",
    "starting_after start_after after_id since_id last_id max_id",
  ),
};

/** The style under which `PAGING_PARAMETERS` has the name, however it is spelt. */
export const listedStyleOf = (name: string): ParameterStyle | undefined =>
  (["page", "offset", "cursor"] as const).find((style) =>
    PAGING_PARAMETERS[style].some((listed) => lettersOf(listed) === lettersOf(name)),
  );

/** The same, but it also knows longer names such as `result_offset` and `search_after`. */
export function styleSuggestedBy(name: string): ParameterStyle | undefined {
  const words = wordsOf(name);
  if (/\b(offset|skip)$/.test(words)) return "offset";
  const isCursor = /\b(cursor|after|marker|next|continuation|token$)\b/.test(words);
  return listedStyleOf(name) ?? (isCursor ? "cursor" : undefined);
}

export type SignalKey = keyof Pick<
  Paging,
  "hasMore" | "isLast" | "totalPages" | "totalRecords" | "currentPage" | "pageSize"
>;

/** Each is tried on the words of a place. */
export const SIGNAL_NAMES: Record<SignalKey, RegExp> = {
  hasMore: /\b(more|next|truncated)/,
  isLast: /\b(last|done|end|final|complete|finished)\b/,
  totalPages: /pages$|pages? (total|count)$|(last|total|max) page$/,
  pageSize: /(size|limit|per page|take)$/,
  totalRecords: /(total|total value|count|records|results|elements|items|entries|hits|found)$/,
  currentPage: /(?<!\b(next|prev|previous|first) )(page ?(number|no|num|index)?|current)$|^(number|index)$/,
};

/** A name such as `count` may be that of the page's records, and not of the list's. */
export const mayCountOnePage = (words: string): boolean =>
  /(count|records|results|elements|items|entries)$/.test(words) && !/total|page count$/.test(words);

const NEXT_PAGE = /\b(next|after|cursor|continu\w+|marker|scroll|bookmark|page token)\b/;
const ANOTHER_PAGE = /\b(prev|previous|before|first|start|self|current|last (page )?(url|href))\b|links last/;

/** Only the `next` relation of a Link header is read, so that is what its name means. */
export const wordsOfPlace = (place: string): string => (place === "header:link" ? "next" : wordsOf(place));

export function isNamedLikeAnotherPage(place: string): boolean {
  const words = wordsOfPlace(place);
  return ANOTHER_PAGE.test(words) && !/\bnext\b/.test(words);
}

export const isNamedLikeNext = (place: string): boolean =>
  NEXT_PAGE.test(wordsOfPlace(place)) && !isNamedLikeAnotherPage(place);

/** A name from a server goes into the profile, so it must not be a value in disguise. */
export const isParameterName = (name: string): boolean => /^\$?[A-Za-z_][A-Za-z_[\]-]{0,30}$/.test(name);

/** A place's own name is often the parameter's, with or without its `next`: `nextPageToken`, `pageToken`. */
export function namesSuggestedBy(place: string): string[] {
  const name = place.split(/[.:]/).at(-1) ?? "";
  const bare = name.replace(/^(?:x-)?next[_-]?(.)/i, (_, letter: string) => letter.toLowerCase());
  return [bare, name].filter(isParameterName);
}
