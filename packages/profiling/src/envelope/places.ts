// Reads the places that a profile's paging names: a path in the body, or `header:` and a header's name.
import { childPath, isObject, valueAt } from "@threat-intel/model";
import { looksLikeName } from "../fields/field-names.ts";

export interface JsonResponse {
  json?: unknown;
  headers: Record<string, string | string[] | undefined>;
}

const HEADER = "header:";

/** The URL of a Link header's `next` relation (RFC 8288). */
function nextRelation(header: string): string | undefined {
  const links = [...header.matchAll(/<([^<>]*)>([^<]*)/g)];
  return links.find(([, , parameters = ""]) => /\brel\s*=\s*("[^"]*)?\bnext\b/i.test(parameters))?.[1];
}

/** The header's name, if the place is one. */
export const headerOf = (place: string): string | undefined =>
  place.startsWith(HEADER) ? place.slice(HEADER.length).toLowerCase() : undefined;

export function valueAtPlace({ json, headers }: JsonResponse, place: string): unknown {
  const name = headerOf(place);
  if (name === undefined) return valueAt(json, place);
  const text = headers[name]?.toString();
  if (text === "true" || text === "false") return text === "true";
  return name === "link" ? nextRelation(text ?? "") : text;
}

/** Headers, and some bodies, give a number as digits. */
export function asCount(value: unknown): number | undefined {
  const isCount = (typeof value === "number" || typeof value === "string") && /^\d{1,15}$/.test(`${value}`);
  return isCount ? Number(value) : undefined;
}

/** How a server says that there is no next page. */
export const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || value === "" || value === false;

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
