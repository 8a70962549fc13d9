import type { JsonObject, Operation } from "@threat-intel/model";
import type { Account } from "../account/account.ts";
import { seededRandom } from "../random.ts";
import { type Arrival, Batch, recordIn, type Series, type Slot } from "./batch.ts";
import { type ListChanges, sumOfChanges } from "./day-changes.ts";
import { Lifecycle, ratesOf } from "./lifecycle.ts";
import { concat, type List } from "./list.ts";

/** The starting records, which the series share, and then each series' new records of each day. */
function arrivalsUntilToday(
  { listLength, day: today }: Account,
  seriesCount: number,
  newPerDay: number,
): Arrival[] {
  if (seriesCount === 0) return [];
  const arrivals = [{ day: 0, firstIndex: 0, length: listLength }];
  for (let day = 1; day <= today; day++) {
    arrivals.push({ day, firstIndex: listLength + (day - 1) * newPerDay, length: seriesCount * newPerDay });
  }
  return arrivals;
}

/** An operation's made-up records as they stand on one day, oldest first. */
export class GeneratedList {
  readonly day: number;
  readonly #batches: Batch[];
  #slots: List<Slot> | undefined;

  constructor(account: Account, operation: Operation, series: Series[]) {
    const rates = ratesOf(account.scenario, operation);
    const lifecycle = new Lifecycle(rates, seededRandom(account.seed, `days/${operation.id}`));
    this.day = account.day;
    this.#batches = arrivalsUntilToday(account, series.length, rates.new).map(
      (arrival) => new Batch(series, lifecycle, arrival, account.day),
    );
  }

  get slots(): List<Slot> {
    this.#slots ??= concat(this.#batches.map((batch) => batch.openSlots()));
    return this.#slots;
  }

  get length(): number {
    return this.slots.length;
  }

  slotsWithIndex(index: number): Slot[] {
    return Number.isInteger(index) ? this.#batches.flatMap((batch) => batch.slotsWithIndex(index)) : [];
  }

  changesToday(): ListChanges {
    return sumOfChanges(this.#batches.map((batch) => batch.changesToday()));
  }
}

/** The records that the user gave, or else generated ones. */
export type RecordList = JsonObject[] | GeneratedList;

export function recordAt(list: RecordList, position: number): JsonObject | undefined {
  if (Array.isArray(list)) return list[position];
  const slot = position < list.length ? list.slots.at(position) : undefined;
  return slot && recordIn(slot);
}

/** The record whose `field` is `value`. A generated list is not searched: `index` says where it would be. */
export function findRecord(
  list: RecordList,
  field: string,
  value: string,
  index: number,
): JsonObject | undefined {
  const candidates = Array.isArray(list) ? list : list.slotsWithIndex(index).map(recordIn);
  return candidates.find((record) => String(record[field]) === value);
}
