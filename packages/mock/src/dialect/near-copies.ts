// In real data, only the identity tells all records apart. So for each field that a profile marks as identifying,
// one record in 20 is a copy of the record before it in all but that field.
import { type Operation, ownValue } from "@threat-intel/model";
import type { Slot } from "../records/batch.ts";
import { historicDate } from "../records/dates.ts";
import { type List, map } from "../records/list.ts";

const EVERY = 20;
const FIRST_INDEX = 11;

/** If the record at `index` is a near copy, the path of the field in which it differs. */
export function onlyDifference(
  { dialect: { recordId, fields } }: Operation,
  index: number,
): string | undefined {
  const distance = (index % EVERY) - FIRST_INDEX;
  // Every other record is skipped, so that a copy is never copied.
  const path = distance >= 0 && distance % 2 === 0 ? recordId[distance / 2] : undefined;
  const field = path === undefined ? undefined : ownValue(fields, path);
  return field?.identifies && !field.isStated ? path : undefined;
}

/** Gives each near copy its original's date, for date windows to go by. A later day's records keep that day's date. */
export function withDatesOfOriginals(operation: Operation, slots: List<Slot>): List<Slot> {
  if (!operation.profile?.fields) return slots;
  return map(slots, (slot) => {
    const isOldCopy =
      onlyDifference(operation, slot.index) !== undefined && slot.date === historicDate(slot.index);
    return isOldCopy ? { ...slot, date: historicDate(slot.index - 1) } : slot;
  });
}
