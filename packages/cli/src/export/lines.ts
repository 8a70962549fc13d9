// Turns records into their ids and their lines. An id is part of the folder's format: it must never change.
import { canonical } from "./canonical.ts";
import { hmacWith, ID_BYTES } from "./hmac.ts";
import { redactor } from "./redact.ts";
import type { State } from "./state.ts";

export const ADDED_FIELDS = ["_id", "_dataset", "_scope", "_fetchedAt"];

export interface Origin {
  dataset: string;
  scope: string;
  fetchedAt: string;
}

/** A batch's records as bytes, in order. */
export interface Rendered {
  ids: Uint8Array;
  lines: Uint8Array;
}

type Fields = Record<string, unknown>;

const json = JSON.stringify;

/** A service's own `_id` becomes `__id`. Says whether any field had to move. */
function makeRoom(fields: Fields): boolean {
  let hasMoved = false;
  for (const name of ADDED_FIELDS) {
    if (!Object.hasOwn(fields, name)) continue;
    hasMoved = true;
    let free = name;
    while (free in fields) free = `_${free}`;
    fields[free] = fields[name];
    delete fields[name];
  }
  return hasMoved;
}

/** Gives a function that renders a batch. It may change the records. */
export function batchRenderer({
  key,
  revealSecrets,
  redactFields,
}: State): (records: unknown[], origin: Origin) => Rendered {
  const hmac = hmacWith(key);
  const fingerprint = (secret: string): string => `redacted:${hmac(`secret\n${secret}`).slice(0, 16)}`;
  const redact = revealSecrets ? () => false : redactor(fingerprint, redactFields);
  return (records, { dataset, scope, fetchedAt }) => {
    const prefix = `${json([dataset, scope])}\n`;
    const added = json({ _dataset: dataset, _scope: scope, _fetchedAt: fetchedAt }).slice(1, -1);
    let ids = "";
    let lines = "";
    for (const record of records) {
      const text = canonical(record);
      const id = hmac(prefix + text).slice(0, ID_BYTES * 2);
      const isObject = typeof record === "object" && record !== null && !Array.isArray(record);
      const fields = isObject ? (record as Fields) : { value: record };
      const hasMoved = makeRoom(fields);
      const own = redact(fields) || hasMoved || !isObject ? canonical(fields) : text;
      ids += id;
      lines += `{"_id":"${id}",${added}${own.length > 2 ? "," : ""}${own.slice(1)}\n`;
    }
    return { ids: Buffer.from(ids, "hex"), lines: Buffer.from(lines) };
  };
}

/** Reads the id back from the start of a line. */
export const idInLine = (line: string): string | undefined => /^{"_id":"([\da-f]{32})"/.exec(line)?.[1];
