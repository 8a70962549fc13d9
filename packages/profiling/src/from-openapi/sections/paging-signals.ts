// The places in a response that tell where a page stands in its list, known by their names and types.

import type { Paging } from "@threat-intel/model";
import { isNamedLikeNext, mayCountOnePage, SIGNAL_NAMES, type SignalKey } from "../../names/paging.ts";
import { wordsOf } from "../../names/words.ts";
import type { Described } from "../document/described.ts";
import { isScalar, mayBe, singleMembersOf } from "../document/members.ts";
import type { Shape } from "../document/shape.ts";
import { listed } from "../notes.ts";

export interface Signal {
  place: string;
  /** The words of the whole place, such as `meta next cursor`. */
  words: string;
  shape: Shape;
}

const NUMBER = ["integer", "number"];
const SIGNAL_KEYS = Object.keys(SIGNAL_NAMES) as SignalKey[];

export function describedSignals({ responseBody, responseHeaders, read }: Described): Signal[] {
  const inBody = responseBody
    ? singleMembersOf(responseBody, read).filter(({ shape }) => isScalar(shape))
    : [];
  const inHeaders = responseHeaders.filter(({ name }) => !/rate.?limit/i.test(name));
  return [
    ...inBody.map(({ path, shape }) => ({ place: path, words: wordsOf(path), shape })),
    // Every header is text, whatever it stands for.
    ...inHeaders.map(({ name, shape }) => ({
      place: `header:${name.toLowerCase()}`,
      words: wordsOf(name),
      shape: { ...shape, types: [] },
    })),
  ];
}

/** It leads to the next page. */
export const isNext = ({ place, words, shape }: Signal): boolean =>
  isNamedLikeNext(place) && !/\bhas\b/.test(words) && mayBe(shape, "string", ...NUMBER);

/** A place counts for the first key that its name and type fit. */
function keyOf(signal: Signal): SignalKey | undefined {
  const { words, shape } = signal;
  if (isNext(signal) || mayCountOnePage(words)) return undefined;
  const typesOf = (key: SignalKey): string[] =>
    key === "hasMore" || key === "isLast" ? ["boolean"] : NUMBER;
  return SIGNAL_KEYS.find((key) => SIGNAL_NAMES[key].test(words) && mayBe(shape, ...typesOf(key)));
}

export function endSignals(signals: Signal[], { note }: Described): Partial<Paging> {
  const found: Partial<Paging> = {};
  for (const key of SIGNAL_KEYS) {
    const places = signals.filter((signal) => keyOf(signal) === key).map(({ place }) => place);
    if (places.length > 0) found[key] = places[0];
    // The others do not decide where a list ends.
    const isDecisive = key !== "currentPage" && key !== "pageSize";
    if (places.length > 1 && isDecisive)
      note("assumption", `Of ${listed(places)}, the first is taken as ${key}.`, "paging");
  }
  return found;
}

export const isLink = ({ words, shape }: Signal): boolean =>
  mayBe(shape, "string") &&
  (/^ur[il]/.test(`${shape.keywords.format}`) || /\b(urls?|uri|links?|href)\b/.test(words));
