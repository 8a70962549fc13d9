import { distance } from "fastest-levenshtein";

/** The name that is fewest edits from `wrong`, if it is within `most` of them. */
export function nearest(wrong: string, names: string[], most = Number.POSITIVE_INFINITY): string | undefined {
  const typed = wrong.slice(0, 100).toLowerCase();
  const away = (name: string): number => distance(typed, name.toLowerCase());
  return names.filter((name) => away(name) <= most).sort((a, b) => away(a) - away(b))[0];
}
