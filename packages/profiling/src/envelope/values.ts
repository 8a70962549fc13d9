// The values that a page carries beside its records.

import { childPath, isObject } from "@threat-intel/model";
import { looksLikeName } from "../fields/field-names.ts";
import { HEADER, type JsonResponse, valueAtPlace } from "./places.ts";

const MAX_DEPTH = 4;
const PAGING_HEADER = /^link$|page|total|count|cursor|next|more|offset|continuation/;

function pathsIn(value: unknown, path = "", depth = 0): string[] {
  if (Array.isArray(value)) return [];
  if (!isObject(value)) return [path];
  const keys = depth < MAX_DEPTH ? Object.keys(value).filter(looksLikeName) : [];
  return keys.flatMap((key) => pathsIn(value[key], childPath(path, key), depth + 1));
}

/** Each place that may say something about paging, with its value. */
export function envelopeOf(exchange: JsonResponse): Map<string, unknown> {
  const headers = Object.keys(exchange.headers).filter((name) => PAGING_HEADER.test(name));
  const places = [...pathsIn(exchange.json), ...headers.map((name) => HEADER + name)];
  return new Map(places.map((place) => [place, valueAtPlace(exchange, place)]));
}
