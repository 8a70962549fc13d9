// Reads the places that a profile's paging names: a path in the body, or `header:` and a header's name.
import { valueAt } from "@threat-intel/model";

export interface JsonResponse {
  json?: unknown;
  headers: Record<string, string | string[] | undefined>;
}

export const HEADER = "header:";

/** The URL of a Link header's `next` relation (RFC 8288). */
function nextRelation(header: string): string | undefined {
  const links = [...header.matchAll(/<([^<>]*)>([^<]*)/g)];
  return links.find(([, , parameters = ""]) => /\brel\s*=\s*("[^"]*)?\bnext\b/i.test(parameters))?.[1];
}

export function valueAtPlace({ json, headers }: JsonResponse, place: string): unknown {
  if (!place.startsWith(HEADER)) return valueAt(json, place);
  const name = place.slice(HEADER.length).toLowerCase();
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
