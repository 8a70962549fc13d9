// Replaces Redoc's search, which ranks by any one word and knows only titles and prose.
import type { MenuItem, SearchResult } from "./redoc.ts";

export interface SearchTerms {
  /** What it is called. For an operation: its id, its path and its client method. */
  names: string[];
  /** What it has. For an operation: its HTTP method, statuses, parameters and fields. */
  details: string[];
}

/** All in lower case. */
interface Entry extends SearchTerms {
  id: string;
  titleStems: string[];
  prose: string;
}

/** Words that people put round what they look for. A result need not have them. */
const FILLER = /^(http|status|code|error|curl|how|what|do|does|is|i|my|to|the|an?|of|for|-\w)$/;

const inLowerCase = (texts: string[] = []): string[] => texts.map((text) => text.toLowerCase());

/** The same for a singular and its plural. */
const stemOf = (word: string): string => word.replace(/(?<=...)(ies|ys?|s)$/, "");

/** Also takes a path with its host and query, and a call with its brackets, as they are pasted. */
function wordsOf(query: string): string[] {
  const words = query.toLowerCase().replace(/["'`]/g, "").split(/\s+/);
  const bare = words.map((word) =>
    word.replace(/^(https?:\/\/|\$)[^/]+(?=\/)|[?(].*/g, "").replace(/(?<=.)\/$/, ""),
  );
  return bare.filter((word) => word !== "");
}

/** The same for `API keys`, `api-key` and `apiKey`. */
const phraseOf = (text: string): string => stemOf(wordsOf(text).join("").replace(/[-_]/g, ""));

function entryOf({ id, name, description = "" }: MenuItem, terms: SearchTerms | undefined): Entry {
  return {
    id,
    names: inLowerCase([name, ...(terms?.names ?? [])]),
    details: inLowerCase(terms?.details),
    titleStems: wordsOf(name).map(stemOf),
    // Without markup, and without the lists of links, which would match every path.
    prose: description.replace(/<a .*?<\/a>|<[^>]*>/g, " ").toLowerCase(),
  };
}

/** How many fixed segments agree, counted from the end since base paths differ. 0 unless all of them do. */
function segmentsInCommon(path: string, template: string): number {
  const [given = [], wanted = []] = [path, template].map((text) => text.split("/").filter(Boolean).reverse());
  const fixed = wanted
    .slice(0, given.length)
    .flatMap((segment, at) => (segment.startsWith("{") ? [] : segment === given[at]));
  return fixed.includes(false) ? 0 : fixed.length;
}

function scoreOf(word: string, { names, details, titleStems, prose }: Entry): number {
  if (names.includes(word)) return 20;
  // A number is a status. In prose it is only ever part of an example.
  if (/^\d+$/.test(word)) return details.includes(word) ? 1 : 0;
  const paths = word.includes("/") ? names.filter((name) => name.startsWith("/")) : [];
  const segments = Math.max(0, ...paths.map((template) => segmentsInCommon(word, template)));
  if (segments > 0) return 10 + segments;
  const stem = stemOf(word);
  const containsWord = (text: string): boolean => text.includes(stem);
  if (titleStems.includes(stem)) return 10;
  if (titleStems.some((titleStem) => titleStem.startsWith(stem))) return 8;
  if (details.includes(word)) return 6;
  if (names.some(containsWord)) return 4;
  return containsWord(prose) || details.some(containsWord) ? 1 : 0;
}

export type Search = (query: string) => SearchResult[];

/** A result has the query as a name, or matches every word of it that the page has. Results with equal scores keep the order of the page. */
export function createSearch(items: MenuItem[], termsById: Record<string, SearchTerms>): Search {
  const entries = items
    .filter(({ type }) => type !== "group")
    .map((item) => entryOf(item, termsById[item.operationId ?? item.id]));
  return (query) => {
    const allWords = wordsOf(query);
    const isKnown = (word: string): boolean => entries.some((entry) => scoreOf(word, entry) > 0);
    const telling = allWords.filter((word) => !FILLER.test(word) && isKnown(word));
    const words = telling.length > 0 ? telling : allWords;
    const phrases = [query, words.join(" ")].map(phraseOf);
    const results = entries.flatMap((entry) => {
      const scores = words.map((word) => scoreOf(word, entry));
      const phraseScore = entry.names.some((name) => phrases.includes(phraseOf(name))) ? 100 : 0;
      if (phraseScore === 0 && (scores.length === 0 || scores.includes(0))) return [];
      return { meta: entry.id, score: scores.reduce((sum, score) => sum + score, phraseScore) };
    });
    return results.sort((a, b) => b.score - a.score);
  };
}
