// Matches the victims of ransomware against the watchlists.

import { groupBy } from "@threat-intel/model";
import { fold, withoutAccents } from "@threat-intel/text/fold";
import type { Watchlists } from "./context.ts";
import type { RecordFacts } from "./facts.ts";
import { bareHost, domainMatcher } from "./host-name.ts";

export interface WatchlistMatch {
  kind: "domain" | "keyword";
  /** As it is on the watchlist. */
  value: string;
}

/** Chinese and Japanese have no spaces, so each of their characters counts as a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu;
const MAX_NAME_LENGTH = 1000;

/** In lower case, without accents or punctuation. */
const wordsIn = (text: string): string[] =>
  withoutAccents(text.slice(0, MAX_NAME_LENGTH)).toLowerCase().match(WORD) ?? [];

/** What cannot be part of a host's name. Chinese and Japanese may stand right beside one. */
const AROUND_A_HOST = /[^\p{L}\p{M}\p{N}.-]|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\.{2,}/u;

/** The hosts anywhere in a title, as in `Example Foods (www.brand.example)` or `brand.example-LEAK`. */
function hostsInTitle(title: string): string[] {
  const text = fold(title.slice(0, MAX_NAME_LENGTH)).replaceAll("[.]", ".");
  const words = text.split(AROUND_A_HOST).map((word) => word.replace(/^[.-]+|[.-]+$/g, ""));
  return [text, ...words, ...words.map((word) => word.replace(/-[^.]*$/, ""))]
    .filter((word) => word.includes("."))
    .flatMap((word) => bareHost(word) ?? []);
}

/** Gives the first watched keyword that a name has as whole words, the longest if several start together. */
function keywordMatcher(keywords: string[]): (name: string) => string | undefined {
  const watched = new Map(keywords.map((keyword) => [wordsIn(keyword).join(" "), keyword]));
  const lengths = [...new Set(keywords.map((keyword) => wordsIn(keyword).length))];
  const longestFirst = lengths.filter(Boolean).sort((a, b) => b - a);
  return (name) => {
    const words = longestFirst.length > 0 ? wordsIn(name) : [];
    for (const first of words.keys()) {
      for (const length of longestFirst) {
        const keyword = watched.get(words.slice(first, first + length).join(" "));
        if (keyword) return keyword;
      }
    }
    return undefined;
  };
}

/** Gives a function that says which entry of the watchlists a victim matches, if any. */
export function victimMatcher(watchlists: Watchlists): (facts: RecordFacts) => WatchlistMatch | undefined {
  const watchedDomain = domainMatcher(watchlists.domain ?? []);
  const watchedKeyword = keywordMatcher(watchlists.keyword ?? []);
  return ({ victim, url }) => {
    if (!victim) return undefined;
    // Many posts have no field for the site, and give it as their URL.
    const sites = victim.sites.length > 0 ? victim.sites : [bareHost(url) ?? ""];
    const domain = [...sites, ...victim.names.flatMap(hostsInTitle)].map(watchedDomain).find(Boolean);
    if (domain) return { kind: "domain", value: domain };
    const keyword = victim.names.map(watchedKeyword).find(Boolean);
    return keyword === undefined ? undefined : { kind: "keyword", value: keyword };
  };
}

const ADDS_NOTHING = /(?<=.{2})(ransomware|group|gang|team|crew|blog|v?[1-9]0?)$/;

/** The same for `LockBit`, `lockbit3` and `Lock-Bit 3.0 ransomware`, and for `Cl0p` and `clop`. */
function groupKey(name: string): string {
  let key = wordsIn(name).join("");
  // A longer number is part of the name, as in `apt73`.
  while (ADDS_NOTHING.test(key) && !/[1-9]\d*[1-9]$/.test(key)) key = key.replace(ADDS_NOTHING, "");
  return key.replaceAll("0", "o");
}

/** `BlackCat (ALPHV)` is two names. */
const keysOf = (name: string): string[] => [name, ...name.split(/[()/]/)].map(groupKey).filter(Boolean);

/** Gives the watched groups that a name stands for. Each of `listed` is the names of one group that the server lists. */
export function groupMatcher(watched: string[], listed: string[][]): (name: string) => string[] {
  const listedKeys = listed.map((names) => names.flatMap(keysOf));
  const spellings = watched.flatMap((group) => {
    const own = keysOf(group);
    const aliases = listedKeys.filter((keys) => keys.some((key) => own.includes(key))).flat();
    return [...own, ...aliases].map((key) => ({ key, group }));
  });
  const byKey = groupBy(spellings, ({ key }) => key);
  return (name) => [
    ...new Set(keysOf(name).flatMap((key) => byKey.get(key)?.map(({ group }) => group) ?? [])),
  ];
}
