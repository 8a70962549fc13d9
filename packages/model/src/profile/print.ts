import { isObject } from "../json.ts";
import type { Profile } from "../profile-format.ts";
import type { Place } from "./error.ts";

/** These have a line for each key. Anything smaller, such as a field or a list's paging, is one line. */
const hasLinePerKey = (place: Place): boolean =>
  place.length === 0 ||
  (place.length <= 2 && place[0] !== "groupUpdate") ||
  (place.length === 3 && place[2] === "fields");

const definedEntries = (object: object): [string, unknown][] =>
  Object.entries(object).filter(([, value]) => value !== undefined);

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = definedEntries(value).map(([key, member]) => `${JSON.stringify(key)}: ${inline(member)}`);
  return members.length > 0 ? `{ ${members.join(", ")} }` : "{}";
}

interface Line {
  text: string;
  /** The place that starts on this line. */
  place?: Place;
}

function linesOf(value: unknown, place: Place, comma: string): Line[] {
  const indent = "  ".repeat(place.length);
  const start = place.length > 0 ? `${indent}${JSON.stringify(place.at(-1))}: ` : "";
  const members = isObject(value) && hasLinePerKey(place) ? definedEntries(value) : [];
  if (members.length === 0) return [{ text: `${start}${inline(value)}${comma}`, place }];
  return [
    { text: `${start}{`, place },
    ...members.flatMap(([key, member], index) =>
      linesOf(member, [...place, key], index < members.length - 1 ? "," : ""),
    ),
    { text: `${indent}}${comma}` },
  ];
}

/** The text of a profile's file, laid out to be read and edited. */
export const printProfile = (profile: Profile): string =>
  linesOf(profile, [], "")
    .map(({ text }) => `${text}\n`)
    .join("");

/** The number of the line of `printProfile` that holds a place, or the nearest place around it. */
export function lineOfPlace(profile: Profile, wanted: Place): number {
  const encloses = ({ place }: Line): boolean => place?.every((key, depth) => key === wanted[depth]) ?? false;
  return linesOf(profile, [], "").findLastIndex(encloses) + 1;
}
