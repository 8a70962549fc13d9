// Which fields of one operation came, went or changed type. Optional fields come and go by chance, which is no change.
import { childPath, EACH_ITEM, EACH_VALUE, mapValues, ownValue, splitPath } from "@threat-intel/model";
import type { ReturnedFields } from "../../discovery/returned-fields.ts";
import type { FieldChange } from "../report.ts";

const MIN_RECORDS_FOR_LOSS = 10;
/** Ten records without a field, then ten with it, is just below this. */
const MAX_CHANCE = 1e-5;

type Counts = Record<string, number>;

const totalOf = (counts: Counts): number => Object.values(counts).reduce((sum, count) => sum + count, 0);

/** Null says nothing about a field's type, and a number that happens to be whole is still a number. */
function valueCounts({ null: _null, integer = 0, number = 0, ...others }: Counts): Counts {
  return integer + number > 0 ? { ...others, number: integer + number } : others;
}

/** Whether it is more than chance that `hits` of the new records have what none of the old had: Fisher's exact test. */
function isBeyondChance(hits: number, newRecords: number, oldRecords: number): boolean {
  let chance = 1;
  for (let hit = 0; hit < Math.min(hits, newRecords) && chance >= MAX_CHANCE; hit++) {
    chance *= (newRecords - hit) / (newRecords + oldRecords - hit);
  }
  return chance < MAX_CHANCE;
}

function isRetyped(
  oldCounts: Counts,
  newCounts: Counts,
  before: ReturnedFields,
  now: ReturnedFields,
): boolean {
  const [oldValues, newValues] = [valueCounts(oldCounts), valueCounts(newCounts)];
  const [oldTotal, newTotal] = [totalOf(oldValues), totalOf(newValues)];
  if (oldTotal === 0) return false;
  const alwaysHadValue = oldTotal >= before.records;
  if (newTotal === 0)
    return alwaysHadValue && isBeyondChance(totalOf(newCounts), now.records, before.records);
  const ofNewTypes = totalOf(
    Object.fromEntries(Object.entries(newValues).filter(([type]) => !(type in oldValues))),
  );
  const isWhollyReplaced = alwaysHadValue && newTotal >= now.records && ofNewTypes === newTotal;
  return isWhollyReplaced || isBeyondChance(ofNewTypes, newTotal, oldTotal);
}

/** Whether a report could have listed the path: its parent is a known object there, and not one whose keys are data. */
function couldList({ fields }: ReturnedFields, path: string): boolean {
  const steps = splitPath(path);
  const last = steps.pop();
  const parent = steps.reduce<string>(childPath, "");
  if (last === EACH_ITEM || last === EACH_VALUE || ownValue(fields, childPath(parent, EACH_VALUE)))
    return false;
  return parent === "" || (ownValue(fields, parent)?.object ?? 0) > 0;
}

/** Only such a field can be known to be lost. */
const isInEvery = ({ records, fields }: ReturnedFields, path: string): boolean =>
  records >= MIN_RECORDS_FOR_LOSS && totalOf(ownValue(fields, path) ?? {}) >= records;

/** Whether a later run could notice a change by `before` that it could not by `now`. */
export const showsLess = (now: ReturnedFields, before: ReturnedFields): boolean =>
  now.records === 0 ||
  Object.keys(before.fields).some((path) => isInEvery(before, path) && !isInEvery(now, path));

/** `before`, with these paths and all below them as they are `now`, so that their change is reported once. */
export function withChanges(before: ReturnedFields, now: ReturnedFields, paths: string[]): ReturnedFields {
  const isChanged = ([path]: [string, Counts]): boolean =>
    paths.some((each) => path.startsWith(each) && /^($|[.[])/.test(path.slice(each.length)));
  // A few records must not come to look like enough to show a loss.
  const outOf = now.records < MIN_RECORDS_FOR_LOSS ? Math.max(now.records, before.records) : now.records;
  const scaled = (counts: Counts): Counts =>
    mapValues(counts, (count) => Math.floor((count * before.records) / outOf));
  const kept = Object.entries(before.fields).filter((field) => !isChanged(field));
  const changed = Object.fromEntries(Object.entries(now.fields).filter(isChanged));
  return { records: before.records, fields: { ...Object.fromEntries(kept), ...mapValues(changed, scaled) } };
}

function changeOf(
  path: string,
  before: ReturnedFields,
  now: ReturnedFields,
): FieldChange["change"] | undefined {
  const [oldCounts, newCounts] = [ownValue(before.fields, path), ownValue(now.fields, path)];
  if (oldCounts && newCounts) return isRetyped(oldCounts, newCounts, before, now) ? "retyped" : undefined;
  if (newCounts) {
    const isAdded =
      couldList(before, path) && isBeyondChance(totalOf(newCounts), now.records, before.records);
    return isAdded ? "added" : undefined;
  }
  return isInEvery(before, path) && couldList(now, path) ? "lost" : undefined;
}

export function compareFields(
  operationId: string,
  before: ReturnedFields,
  now: ReturnedFields,
): FieldChange[] {
  if (before.records === 0 || now.records === 0) return [];
  const typesAt = ({ fields }: ReturnedFields, path: string): string[] =>
    Object.keys(ownValue(fields, path) ?? {});
  return Object.keys({ ...before.fields, ...now.fields }).flatMap((path) => {
    const change = changeOf(path, before, now);
    return change ? { operationId, path, change, from: typesAt(before, path), to: typesAt(now, path) } : [];
  });
}
