// Finds which fields of a listed entry are its id, its group and its value.

import type { EntryKind, EntryProfile } from "@threat-intel/model";
import { type Column, columnsOf, isUnique, pathsOf } from "../fields/column.ts";
import { inferFields } from "../fields/infer.ts";
import { roleByValues } from "../fields/value-patterns.ts";
import { type Gap, quotedList, setting } from "../gap.ts";
import { NAME_OF_A_DETAIL, NAME_OF_A_GROUP, NAME_OF_AN_OWNER } from "../names/entries.ts";
import { wordsOf, wordsOfPath } from "../names/words.ts";

export type ListedNames = NonNullable<EntryProfile["listed"]>;
type Part = keyof ListedNames;

export interface Listing {
  kind: EntryKind;
  entries: unknown[];
  groups: { ids: string[]; names: unknown[] };
  /** The contract's example of a value, which shows its form. */
  example: string;
  /** Whether a field's values have one that we stored ourselves, which settles where values are. */
  hasStored?(values: unknown[]): boolean;
}

const NAME_OF_AN_ID = /id$|^(pk|ref|key|no|nr|num|number|seq|identifier)$/;

/** The columns that pass the test, or all of them if none does. */
function preferring(columns: Column[], test: (column: Column) => boolean): Column[] {
  const passing = columns.filter(test);
  return passing.length > 0 ? passing : columns;
}

/** A delete with the wrong id would hit another entry, so a field must be named like one, too. */
function possibleIds(columns: Column[], { kind, entries }: Listing): Column[] {
  const others = (path: string): string => wordsOf(path).replace(kind.valueField, "");
  const ids = columns
    .filter((column) => isUnique(column, entries) && column.values.every((id) => /^\d{1,15}$/.test(`${id}`)))
    .filter(({ path }) => NAME_OF_AN_ID.test(wordsOfPath(path)))
    .filter(({ path }) => !NAME_OF_AN_OWNER.test(others(path)) && !NAME_OF_A_GROUP.test(others(path)));
  return preferring(ids, ({ path }) => path === kind.idField);
}

function possibleGroups(columns: Column[], { kind, groups }: Listing): Column[] {
  const areGroupIds = ({ values }: Column): boolean =>
    values.filter((value) => groups.ids.includes(`${value}`)).length > values.length / 2;
  const found = columns.filter((column) => areGroupIds(column) || column.path === kind.groupField);
  const named = preferring(found, ({ path }) => NAME_OF_A_GROUP.test(wordsOf(path)));
  return preferring(named, ({ path }) => path === kind.groupField);
}

function possibleValues(columns: Column[], { kind, entries, groups, example, hasStored }: Listing): Column[] {
  const isContractName = ({ path }: Column): boolean => path === kind.valueField;
  const showingStored = columns.filter(({ values }) => hasStored?.(values));
  const isBin = /^\d+$/.test(example);
  const couldBeValue = ({ path, values, count }: Column): boolean =>
    count > entries.length / 2 &&
    values.every((value) => (isBin ? /^\d{4,8}$/.test(`${value}`) : typeof value === "string")) &&
    !values.every((value) => groups.names.includes(value)) &&
    roleByValues(values) !== "date" &&
    !NAME_OF_A_DETAIL.test(wordsOfPath(path)) &&
    !NAME_OF_AN_OWNER.test(wordsOf(path));
  const plausible = columns.filter((column) => couldBeValue(column) || (isContractName(column) && isBin));
  const isNamedForIt = ({ path }: Column): boolean =>
    wordsOf(path)
      .split(" ")
      .some((word) => ["value", kind.valueField, ...kind.spellings].includes(word));
  return preferring(
    preferring(showingStored.length > 0 ? showingStored : plausible, isNamedForIt),
    isContractName,
  );
}

function gapFor(part: Part, rivals: string[], { kind }: Listing): Gap {
  const fields = quotedList(rivals);
  return {
    place: ["entries", kind.name, "listed", part],
    problem:
      rivals.length > 0
        ? `${fields} could each be a listed entry's ${part}.`
        : `No field of a listed entry seems to be its ${part}.`,
    remedy: `Name the field in "listed", as in ${setting("listed", { [part]: rivals[0] ?? "NAME" })}.`,
  };
}

/** `names` has only those that differ from the contract's. */
export function learnListedNames(listing: Listing): { names: ListedNames; gaps: Gap[] } {
  const { kind, entries } = listing;
  const contractNames = { value: kind.valueField, id: kind.idField, group: kind.groupField };
  const finders = { id: possibleIds, group: possibleGroups, value: possibleValues };
  const names: ListedNames = {};
  const gaps: Gap[] = [];
  let columns = columnsOf(inferFields(entries), entries).filter(({ values }) => values.length > 0);
  for (const part of ["id", "group", "value"] as const) {
    const found = pathsOf(finders[part](columns, listing));
    if (found.length !== 1) gaps.push(gapFor(part, found, listing));
    else if (found[0] !== contractNames[part]) names[part] = found[0];
    columns = columns.filter(({ path }) => !found.includes(path));
  }
  return { names, gaps };
}
