// Where in a response the records, or the single resource, may be.

import { childPath, isObject, type JsonObject } from "@threat-intel/model";
import { looksLikeName } from "../fields/field-names.ts";
import { BESIDE_RECORDS, WRAPPER } from "../names/envelopes.ts";
import { wordsOfPath } from "../names/words.ts";

const MAX_DEPTH = 4;
/** A single resource may be wrapped in its own noun. */
const NOUN = /^(user|profile|victim|group|stat(istic)?s)$/;

function arraysIn(value: unknown, path = "", depth = 0): [string, unknown[]][] {
  if (Array.isArray(value)) return [[path, value]];
  if (!isObject(value) || depth >= MAX_DEPTH) return [];
  return Object.entries(value)
    .filter(([key]) => looksLikeName(key) && !BESIDE_RECORDS.test(wordsOfPath(key)))
    .flatMap(([key, member]) => arraysIn(member, childPath(path, key), depth + 1));
}

/** The arrays of these first pages that could be the list: those with objects, else with anything, else all. */
export function possibleListPaths(bodies: unknown[]): string[] {
  const arrays = bodies.flatMap((body) => arraysIn(body));
  const withObjects = arrays.filter(([, items]) => items.some(isObject));
  const withItems = arrays.filter(([, items]) => items.length > 0);
  const best = [withObjects, withItems].find((found) => found.length > 0) ?? arrays;
  return [...new Set(best.map(([path]) => path))];
}

function wrapperIn(object: JsonObject): string | undefined {
  const keys = Object.keys(object).filter((key) => !BESIDE_RECORDS.test(wordsOfPath(key)));
  const [key = ""] = keys;
  const isWrapper = [WRAPPER, NOUN].some((name) => name.test(wordsOfPath(key)));
  return keys.length === 1 && isObject(object[key]) && isWrapper ? key : undefined;
}

/** The path of a single resource: below every object that holds nothing else. */
export function resourcePath(body: unknown, path = ""): string {
  if (!isObject(body)) return path;
  const hasUsualWrapper = path === "" && typeof body.data === "object";
  const wrapper = hasUsualWrapper ? "data" : wrapperIn(body);
  return wrapper ? resourcePath(body[wrapper], childPath(path, wrapper)) : path;
}
