// Translates between the contract's names and those that a profile gives for a server.
import {
  isObject,
  type JsonObject,
  mapKeys,
  ownValue,
  splitPath,
  valueAt,
  withValueAt,
} from "@threat-intel/model";
import type { ClientOperation } from "../outline.ts";

const without = (object: JsonObject, names: unknown[]): JsonObject =>
  Object.fromEntries(Object.entries(object).filter(([name]) => !names.includes(name)));

export function serverQuery({ dialect, dateParameters }: ClientOperation, query: JsonObject): JsonObject {
  const sent = dialect.ignoresDates ? without(query, Object.values(dateParameters ?? {})) : query;
  return mapKeys(sent, (name) => ownValue(dialect.queryNames, name) ?? name);
}

export function serverBody({ dialect }: ClientOperation, given: JsonObject): unknown {
  const { bodyNames, bodyConstants } = dialect;
  const renamed = Object.keys(bodyNames);
  let body: unknown = renamed.length > 0 ? without(given, renamed) : given;
  for (const [ours, theirs] of Object.entries(bodyNames)) {
    if (given[ours] !== undefined) body = withValueAt(body, theirs, given[ours]);
  }
  for (const [path, constant] of Object.entries(bodyConstants)) {
    if (valueAt(body, path) === undefined) body = withValueAt(body, path, constant);
  }
  return body;
}

/** A watchlist entry under the contract's names. Its other fields stay as the server sent them. */
export function contractEntry({ dialect }: ClientOperation, entry: unknown): unknown {
  const names = Object.entries(dialect.recordNames);
  if (names.length === 0 || !isObject(entry)) return entry;
  const found = names
    .map(([ours, theirs]) => ({ ours, steps: splitPath(theirs), value: valueAt(entry, theirs) }))
    .filter(({ value }) => value !== undefined);
  // A nested field is copied and not moved: its parent may hold more.
  const moved = found.filter(({ steps }) => steps.length === 1).map(({ steps }) => steps[0]);
  return { ...without(entry, moved), ...Object.fromEntries(found.map(({ ours, value }) => [ours, value])) };
}
