import type { JsonObject, Operation } from "@threat-intel/model";
import type { Slot } from "./batch.ts";
import { countLeading, type List, slice } from "./list.ts";
import { timeOf } from "./scenario-records.ts";

/** From the day `from` up to, but not including, the day `to`. */
export interface DateWindow {
  from?: string;
  to?: string;
}

export function slotsInWindow(slots: List<Slot>, { from, to }: DateWindow): List<Slot> {
  const countBefore = (day: string): number => countLeading(slots, ({ date }) => date < day);
  return slice(slots, from ? countBefore(from) : 0, to ? countBefore(to) : slots.length);
}

/** A record that has no date is in every window. */
export function recordsInWindow(
  records: JsonObject[],
  operation: Operation,
  { from, to }: DateWindow,
): JsonObject[] {
  if (!from && !to) return records;
  const [start, end] = [Date.parse(from ?? ""), Date.parse(to ?? "")];
  return records.filter((record) => {
    const time = timeOf(record, operation);
    return !(time < start || time >= end);
  });
}
