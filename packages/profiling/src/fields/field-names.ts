// Tells the names of fields from keys that are data: an object may map passwords, domains or countries to counts.
import { type JsonObject, jsonTypeOf } from "@threat-intel/model";
import { wordsOf } from "../names/words.ts";

/** Whether a key is known to be data, such as the API key or a value seen elsewhere in the account. */
export type IsData = (key: string) => boolean;

const COMMON_WORD =
  /(^| )(id|name|type|title|url|href|self|email|user|username|host|domain|ip|port|date|at|status|source|value|code|country|countrycode|data|total|count|group|family|version)$/;
const NAME_OF_A_MAP = /(^| )(by|per|top|counts|passwords|cookies)( |$)/;
const WORDS = /^\p{L}[\p{L} _-]{0,39}$/u;
const MAX_NAMES = 200;

const isCommonName = (key: string): boolean => COMMON_WORD.test(wordsOf(key));

/** Addresses, domains, dates, card numbers, tokens and country codes do not look like this. */
export function looksLikeName(key: string): boolean {
  const isWord = /^(?!__)(@odata\.|[@$])?[A-Za-z_][\w-]{0,39}$/.test(key) && !/\d{4}|\d\D+\d\D+\d/.test(key);
  const isCountryCode = /^(?!ID|IP|OS)[A-Z]{2}$/.test(key);
  return isWord && !isCountryCode;
}

/** The types of the objects' values. Null says nothing, and an integer is a number. */
function valueTypes(objects: JsonObject[]): Set<string> {
  const types = objects.flatMap(Object.values).map(jsonTypeOf);
  return new Set(types.filter((type) => type !== "null").map((type) => type.replace("integer", "number")));
}

/** For each key, the number of different objects that have it. */
function countKeys(objects: JsonObject[]): { counts: Map<string, number>; distinct: number } {
  const distinct = new Map(objects.map((object) => [JSON.stringify(object), object]));
  const counts = new Map<string, number>();
  for (const key of [...distinct.values()].flatMap(Object.keys)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return { counts, distinct: distinct.size };
}

/**
 * The keys of these objects that are names of fields. `parent` is the name of the field that holds them,
 * and is absent for whole records. In doubt a key is data, since a lost name costs less than a leaked value.
 */
export function fieldNames(objects: JsonObject[], parent: string | undefined, isData: IsData): string[] {
  const { counts, distinct } = countKeys(objects);
  const keys = [...counts.keys()];
  const isInEvery = (key: string, atLeast: number): boolean =>
    distinct >= atLeast && counts.get(key) === distinct;
  const isName = (key: string): boolean => {
    // What every one of many records has is a field, even if it has accents or is also somebody's password.
    if (parent === undefined && isInEvery(key, 6) && (looksLikeName(key) || WORDS.test(key))) return true;
    return looksLikeName(key) && (!isData(key) || isCommonName(key));
  };
  const names = keys.filter(isName);
  if (names.length > MAX_NAMES || names.length < keys.length / 2) return [];
  const types = valueTypes(objects);
  // Where all values are alike and one key is data, the others may be too.
  const isPartlyMap = types.size === 1 && names.length < keys.length && distinct < 6;
  if (parent === undefined) return isPartlyMap ? names.filter(isCommonName) : names;

  if (types.size > 1) return names;
  if (NAME_OF_A_MAP.test(wordsOf(parent))) return [];
  // One odd key, such as `customfield_10021`, does not make a map of what many records have alike.
  const isAlikeInMany = keys.every((key) => isInEvery(key, 6)) && names.some(isCommonName);
  if (names.length < keys.length) return isAlikeInMany && types.has("string") ? names : [];
  if (types.has("number")) return names.every((name) => isInEvery(name, 6)) ? names : [];
  const isRecord = names.some((name) => isCommonName(name) || isInEvery(name, 3));
  return isRecord ? names : [];
}
