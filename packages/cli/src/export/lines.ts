// Turns a record into its id and its line. The id is part of the folder's format: it must never change.
import { canonical } from "./canonical.ts";
import { hmacWith, ID_BYTES } from "./hmac.ts";
import { redactor } from "./redact.ts";
import type { State } from "./state.ts";

export const ADDED_FIELDS = ["_id", "_dataset", "_scope", "_fetchedAt"];

export interface Identified {
  id: string;
  record: unknown;
  /** The record as canonical JSON. */
  text: string;
}

export interface LineMaker {
  identify(record: unknown): Identified;
  /** May change the record. */
  lineOf(identified: Identified, fetchedAt: string): string;
}

type Fields = Record<string, unknown>;

const json = JSON.stringify;

/** A service's own `_id` becomes `__id`. Says whether any field had to move. */
function makeRoom(fields: Fields): boolean {
  const taken = ADDED_FIELDS.filter((name) => name in fields);
  for (const name of taken) {
    let free = name;
    while (free in fields) free = `_${free}`;
    fields[free] = fields[name];
    delete fields[name];
  }
  return taken.length > 0;
}

export function lineMaker(
  { key, revealSecrets, redactFields }: State,
  dataset: string,
  scope: string,
): LineMaker {
  const hmac = hmacWith(key);
  const fingerprint = (secret: string): string => `redacted:${hmac(`secret\n${secret}`).slice(0, 16)}`;
  const redact = revealSecrets ? () => false : redactor(fingerprint, redactFields);
  const origin = `"_dataset":${json(dataset)},"_scope":${json(scope)}`;
  const prefix = `${json([dataset, scope])}\n`;
  return {
    identify(record) {
      const text = canonical(record);
      return { id: hmac(prefix + text).slice(0, ID_BYTES * 2), record, text };
    },
    lineOf({ id, record, text }, fetchedAt) {
      const isObject = typeof record === "object" && record !== null && !Array.isArray(record);
      const fields = isObject ? (record as Fields) : { value: record };
      const [hasMoved, isRedacted] = [makeRoom(fields), redact(fields)];
      const own = hasMoved || isRedacted || !isObject ? canonical(fields) : text;
      return `{"_id":"${id}",${origin},"_fetchedAt":"${fetchedAt}"${own.length > 2 ? "," : ""}${own.slice(1)}\n`;
    },
  };
}

/** Reads the id back from the start of a line. */
export const idInLine = (line: string): string | undefined => /^{"_id":"([\da-f]{32})"/.exec(line)?.[1];
