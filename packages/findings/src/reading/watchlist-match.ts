// Matches the victims of ransomware against the watchlists.

import type { Operation } from "@threat-intel/model";
import { withoutAccents } from "@threat-intel/text/fold";
import type { Watchlists } from "./context.ts";
import { bareHost } from "./host-name.ts";
import { roleReader } from "./roles.ts";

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

const isOneWord = (text: string): boolean => !/\s/.test(text.trim());

/** A field may list several sites. One with no dot, such as `N/A`, is none. */
const hostsAmong = (values: (string | number)[]): string[] =>
  values
    .flatMap((value) => String(value).split(/[\s,;]+/))
    .flatMap((site) => bareHost(site) ?? [])
    .filter((host) => host.includes("."));

/** Gives the nearest watched domain at or above a host. */
function domainMatcher(domains: string[]): (host: string) => string | undefined {
  const watched = new Map(domains.map((domain) => [bareHost(domain)?.replace(/^\*\./, ""), domain]));
  return (host) => {
    const labels = host.split(".");
    return labels.map((_, first) => watched.get(labels.slice(first).join("."))).find(Boolean);
  };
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

/** Gives a function that says which entry of the watchlists a victim's record matches, if any. */
export function victimMatcher(
  operation: Operation,
  watchlists: Watchlists,
): (record: unknown) => WatchlistMatch | undefined {
  const roles = roleReader(operation);
  const watchedDomain = domainMatcher(watchlists.domain ?? []);
  const watchedKeyword = keywordMatcher(watchlists.keyword ?? []);
  return (record) => {
    const names = roles.values(record, "victim").map(String);
    const sites = hostsAmong(roles.values(record, "victimSite"));
    // Many posts have no field for the site, and give it as the victim's name or URL.
    const hosts =
      sites.length > 0 ? sites : hostsAmong([...names.filter(isOneWord), ...roles.values(record, "url")]);
    const domain = hosts.map(watchedDomain).find(Boolean);
    if (domain) return { kind: "domain", value: domain };
    const keyword = names.map(watchedKeyword).find(Boolean);
    return keyword === undefined ? undefined : { kind: "keyword", value: keyword };
  };
}

/** Gives the watched group that a name stands for: `Lock-Bit` for `lockbit`. */
export function groupMatcher(watchlists: Watchlists): (name: string) => string | undefined {
  const watched = new Map((watchlists.ransom ?? []).map((group) => [wordsIn(group).join(""), group]));
  watched.delete("");
  return (name) => watched.get(wordsIn(name).join(""));
}
