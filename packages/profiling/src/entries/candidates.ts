// The names that servers give to the parts of a request body, to try in order.

import { type EntryKind, type Scalar, valueAt } from "@threat-intel/model";
import { inferFields } from "../fields/infer.ts";
import { GROUP_NAMES, VALUE_NAMES, VALUE_NAMES_BY_KIND } from "../names/entries.ts";
import { wordsOf, wordsOfPath } from "../names/words.ts";

/** `watchlist.id`, as listed, is likely to be sent as `watchlist_id`. */
const asSent = (path: string): string => (path.includes(".") ? wordsOf(path).replaceAll(" ", "_") : path);

type Names = { value?: string; group?: string };

/**
 * `likely` holds the names that are already known from the profile, or from how entries are listed.
 * `ofOtherKinds` holds those that the server uses for its other entries.
 */
export function namesToTry(kind: EntryKind, likely: Names[], ofOtherKinds: Names[] = []) {
  const { valueField, groupField } = kind;
  const compounds = ["name", "value", "number"].flatMap((word) => [
    `${valueField}_${word}`,
    valueField + word.replace(/^./, (letter) => letter.toUpperCase()),
  ]);
  const seen = [...likely, { value: valueField, group: groupField }, ...ofOtherKinds];
  const values = [
    ...seen.flatMap(({ value }) => value ?? []),
    ...[...VALUE_NAMES, ...(VALUE_NAMES_BY_KIND[kind.name] ?? []), ...compounds],
  ];
  const groups = [...seen.flatMap(({ group }) => group ?? []), ...GROUP_NAMES];
  return {
    values: [...new Set(values)],
    groups: [...new Set(groups)].filter((name) => !values.includes(name)),
  };
}

export const listedAsSent = ({ value, group }: Names = {}) => ({
  value: value?.split(".").at(-1),
  group: group && asSent(group),
});

/** The switches and categories that all entries share. Other fields could hold the account's own data. */
export function usualConstants(entries: unknown[]): Record<string, Scalar> {
  const fields = inferFields(entries);
  const isCategory = (path: string): boolean =>
    /(^| )(type|kind|category|mode|match|priority)$/.test(wordsOfPath(path));
  const shared = Object.entries(fields)
    .filter(([path, { type }]) => type === "boolean" || (type === "string" && isCategory(path)))
    .map(([path]) => [path, [...new Set(entries.map((entry) => valueAt(entry, path)))]] as const)
    .filter(
      ([path, values]) => values.length === 1 && /^[\w-]{1,30}$/.test(`${values[0]}`) && /^\w+$/.test(path),
    );
  return Object.fromEntries(shared.map(([path, [value]]) => [path, value as Scalar]));
}
