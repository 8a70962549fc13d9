// The groups and entries that an account starts with: the scenario's, or else the samples.
import { type EntryKind, type JsonObject, type Model, nearestName } from "@threat-intel/model";
import { mistakeAt } from "../scenario/explain.ts";
import type { Scenario } from "../scenario/format.ts";
import { type Table, Watchlists } from "./watchlists.ts";

const SAMPLE_GROUPS = ["Corporate", "Brands"];
/** By kind: an entry for each of the sample groups. */
const SAMPLE_ENTRIES: Record<string, string[]> = {
  asset: ["192.0.2.1", "198.51.100.0/24"],
  domain: ["example.com", "example.net"],
  bin: ["000123", "000456"],
  executive: ["Alice Example", "Omar Sample"],
  keyword: ["example corp", "project-heron"],
  ransom: ["sample-crypt", "dummy-leaks"],
};

const asItems = (given: readonly (string | object)[], valueField: string): JsonObject[] =>
  given.map((item) => (typeof item === "string" ? { [valueField]: item } : (item as JsonObject)));

function fillTable(table: Table, items: JsonObject[], place: string): void {
  const { idField, valueField } = table.kind;
  for (const item of items) table.reserve(item[idField]);
  for (const [index, item] of items.entries()) {
    if (table.items.has(item[idField]))
      throw mistakeAt(`${place}[${index}].${idField}`, "is already taken. Give each its own id, or none.");
    if (String(item[valueField]).trim() === "")
      throw mistakeAt(`${place}[${index}]`, `has an empty ${valueField}.`);
    table.save(item, item[idField]);
  }
}

function startingGroups({ empty, data }: Scenario): readonly (string | object)[] {
  if (data?.groups) return data.groups;
  if (!empty) return SAMPLE_GROUPS;
  const needsGroup = Object.values(data?.entries ?? {}).some((entries) => entries.length > 0);
  return needsGroup ? SAMPLE_GROUPS.slice(0, 1) : [];
}

function adviceOnGroupId(wrongId: string, groups: Table): string {
  const ids = [...groups.items.keys()].map(String);
  const names = [...groups.items.values()].map((group) => String(group[groups.kind.valueField]));
  const nearest = nearestName(wrongId, [...ids, ...names]);
  if (nearest === undefined) return "Add one to data.groups.";
  if (ids.includes(nearest)) return `Did you mean "${nearest}"?`;
  return `The group named "${nearest}" has the id "${ids[names.indexOf(nearest)]}".`;
}

/** An entry that names no group goes into the first. */
function inGroup(entry: JsonObject, { groupField }: EntryKind, groups: Table, place: string): JsonObject {
  const [firstId] = groups.items.keys();
  const id = entry[groupField] ?? firstId;
  if (groups.items.has(id)) return { ...entry, [groupField]: id };
  throw mistakeAt(`${place}.${groupField}`, `is the id of no group. ${adviceOnGroupId(String(id), groups)}`);
}

function sampleEntries({ name, valueField, groupField }: EntryKind, groups: Table): JsonObject[] {
  const groupIds = [...groups.items.keys()];
  if (groupIds.length === 0) return [];
  return (SAMPLE_ENTRIES[name] ?? []).map((value, index) => ({
    [valueField]: value,
    [groupField]: groupIds[index],
  }));
}

function fillEntries(watchlists: Watchlists, kind: EntryKind, { empty, data }: Scenario): void {
  const [key = kind.name, secondKey] = kind.spellings.filter((spelling) => data?.entries?.[spelling]);
  if (secondKey) throw mistakeAt("scenario.data.entries", `has both "${key}" and "${secondKey}". Keep one.`);
  const place = `scenario.data.entries.${key}`;
  const given = data?.entries?.[key] ?? (empty ? [] : sampleEntries(kind, watchlists.groups));
  const entries = asItems(given, kind.valueField).map((entry, index) =>
    inGroup(entry, kind, watchlists.groups, `${place}[${index}]`),
  );
  fillTable(watchlists.of(kind.name), entries, place);
}

export function startingWatchlists(model: Model, scenario: Scenario): Watchlists {
  const watchlists = new Watchlists(model);
  const groups = asItems(startingGroups(scenario), watchlists.groups.kind.valueField);
  fillTable(watchlists.groups, groups, "scenario.data.groups");
  for (const kind of model.entryKinds) fillEntries(watchlists, kind, scenario);
  return watchlists;
}
