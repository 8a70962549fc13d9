// Turns a record into its id and its line. The id is part of the folder's format: it must never change.
import { hmacWith, ID_BYTES } from "./hmac.ts";
import { redactor } from "./redact.ts";
import type { State } from "./state.ts";

export const ADDED_FIELDS = ["_id", "_dataset", "_scope", "_fetchedAt"];

export interface LineMaker {
  idOf(record: unknown): string;
  /** May change the record, so take its id first. */
  lineOf(record: unknown, id: string, fetchedAt: string): string;
}

const json = JSON.stringify;

/** JSON with the fields of every object in order, so that the server's order does not matter. */
function canonical(value: unknown): string {
  if (typeof value !== "object" || value === null) return json(value);
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  const fields = value as Record<string, unknown>;
  return `{${Object.keys(fields)
    .sort()
    .map((name) => `${json(name)}:${canonical(fields[name])}`)}}`;
}

/** Gives the record as an object with none of the added fields: a service's own `_id` becomes `__id`. */
function ownFields(record: unknown): object {
  if (typeof record !== "object" || record === null || Array.isArray(record)) return { value: record };
  const fields = record as Record<string, unknown>;
  for (const name of ADDED_FIELDS) {
    if (!(name in fields)) continue;
    let free = name;
    while (free in fields) free = `_${free}`;
    fields[free] = fields[name];
    delete fields[name];
  }
  return fields;
}

export function lineMaker(
  { key, revealSecrets, redactFields }: State,
  dataset: string,
  scope: string,
): LineMaker {
  const hmac = hmacWith(key);
  const fingerprint = (secret: string): string => `redacted:${hmac(`secret\n${secret}`).slice(0, 16)}`;
  const redact = revealSecrets ? (value: unknown) => value : redactor(fingerprint, redactFields);
  const origin = `"_dataset":${json(dataset)},"_scope":${json(scope)}`;
  const prefix = `${json([dataset, scope])}\n`;
  return {
    idOf: (record) => hmac(prefix + canonical(record)).slice(0, ID_BYTES * 2),
    lineOf(record, id, fetchedAt) {
      const own = json(redact(ownFields(record)));
      return `{"_id":"${id}",${origin},"_fetchedAt":"${fetchedAt}"${own === "{}" ? "" : ","}${own.slice(1)}\n`;
    },
  };
}

/** Reads the id back from the start of a line. */
export const idInLine = (line: string): string | undefined => /^{"_id":"([\da-f]{32})"/.exec(line)?.[1];
