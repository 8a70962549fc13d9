// Reads the watchlists, from which the scopes come.

import { ApiError, ThreatIntelError } from "@threat-intel/client";
import { entryKindByName, statusOfEntry } from "@threat-intel/model";
import { fold, tidy } from "@threat-intel/text/fold";
import { FindingsError } from "../errors.ts";
import { listWatchlist, type Service } from "./service.ts";

/** Redaction, resolution, labels and correlation need these kinds, whichever datasets are exported. */
const ALWAYS_READ = ["domain", "bin", "keyword", "ransom", "executive", "asset"];

/** A part is absent if the service left it out. */
export interface Entry {
  value?: string | undefined;
  id?: string | undefined;
  group?: string | undefined;
  status?: string | undefined;
}

/** Each kind's entries, or why they could not be read. */
export type Account = Map<string, Entry[] | ThreatIntelError>;

const textOf = (value: unknown): string | undefined =>
  typeof value === "number" || (typeof value === "string" && value !== "") ? String(value) : undefined;

/** The groups that are spelt just so or, with none, those that differ in letter case; and the group with that id. */
function idsOfGroup(groups: { id: string; name: string }[], wanted: string): string[] {
  const exact = groups.filter(({ name }) => tidy(name) === tidy(wanted));
  const named = exact.length > 0 ? exact : groups.filter(({ name }) => fold(name) === fold(wanted));
  const ids = [...named, ...groups.filter(({ id }) => id === wanted)].map(({ id }) => id);
  if (ids.length > 0) return ids;
  throw new FindingsError(`There is no group "${wanted}". See: threat-intel watchlist list`);
}

export interface Groups {
  namesById: Map<string, string>;
  /** Those that the run is narrowed to, if it is. */
  chosenIds: Set<string> | undefined;
  chosenNames: string[] | undefined;
  /** The `entrepriseid` that they show. */
  workspaces: string[];
}

/** This is also the first request, which ends a run that has no hope before it touches the folder. */
export async function findGroups(service: Service, names: readonly string[] | undefined): Promise<Groups> {
  const listed = await listWatchlist(service, "group").catch((error) => {
    const concernsOneRoute = error instanceof ApiError && ![401, 404].includes(error.status);
    if (names || !(concernsOneRoute || service.stop.cause)) throw error;
    return [];
  });
  const groups = listed.map(({ id, name }) => ({ id: textOf(id) ?? "", name: textOf(name) ?? "" }));
  const chosenIds = names && new Set(names.flatMap((name) => idsOfGroup(groups, name)));
  return {
    namesById: new Map(groups.map(({ id, name }) => [id, name])),
    chosenIds,
    chosenNames: chosenIds && groups.filter(({ id }) => chosenIds.has(id)).map(({ name }) => name),
    workspaces: [...new Set(listed.flatMap(({ entrepriseid }) => textOf(entrepriseid) ?? []))],
  };
}

async function readEntries(service: Service, kind: string): Promise<Entry[] | ThreatIntelError> {
  const { valueField, idField, groupField } = entryKindByName(service.model, kind);
  try {
    return (await listWatchlist(service, kind)).map((entry) => ({
      value: textOf(entry[valueField]),
      id: textOf(entry[idField]),
      group: textOf(entry[groupField]),
      status: statusOfEntry(entry),
    }));
  } catch (error) {
    service.stop.ifKeyRefused(error);
    if (error instanceof ThreatIntelError) return error;
    throw error;
  }
}

/** If the run is stopped on the way, it gives nothing. */
export async function readAccount(service: Service, inputKinds: string[]): Promise<Account> {
  const kinds = [...new Set([...ALWAYS_READ, ...inputKinds])];
  try {
    const listings = kinds.map(async (kind) => [kind, await readEntries(service, kind)] as const);
    const account = new Map(await Promise.all(listings));
    return service.stop.cause ? new Map() : account;
  } catch (error) {
    if (service.stop.cause) return new Map();
    throw error;
  }
}

/** Undefined unless every value of the kind could be read. */
export function watchedValues(account: Account, kind: string): string[] | undefined {
  const entries = account.get(kind);
  if (!Array.isArray(entries)) return undefined;
  const values = entries.flatMap(({ value }) => value ?? []);
  return values.length === entries.length ? values : undefined;
}
