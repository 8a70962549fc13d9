import type { JsonObject } from "@threat-intel/model";
import { pick } from "../random.ts";
import { dateOfMockDay, historicDate } from "./dates.ts";
import { type ListChanges, noChanges } from "./day-changes.ts";
import type { Lifecycle } from "./lifecycle.ts";
import { filterRepeating, type List } from "./list.ts";

/** An endless supply of made-up records for one scope, such as the credentials of one domain. */
export interface Series {
  /** Keeps the serial numbers of its records apart from those of other series. */
  idRange: number;
  recordAt(index: number, date: string): JsonObject;
}

/** One record of a series, before it is made. */
export interface Slot {
  series: Series;
  index: number;
  date: string;
  /** How many times it has changed since it arrived. */
  revision: number;
}

/** The record as it first arrived. */
export const recordIn = ({ series, index, date }: Slot): JsonObject => series.recordAt(index, date);

/** Within a series, fates repeat after this many records. So a million are counted as fast as a few hundred. */
const FATES = 256;

export interface Arrival {
  /** 0 for the records that the mock starts with. */
  day: number;
  /** The index of each series' first record in the batch. */
  firstIndex: number;
  length: number;
}

/** The records that arrived in a list on one day, as they stand today. The series take turns. */
export class Batch {
  readonly #series: Series[];
  readonly #lifecycle: Lifecycle;
  readonly #arrival: Arrival;
  readonly #age: number;
  /** Fates repeat after this many positions. */
  readonly #period: number;

  constructor(series: Series[], lifecycle: Lifecycle, arrival: Arrival, today: number) {
    this.#series = series;
    this.#lifecycle = lifecycle;
    this.#arrival = arrival;
    this.#age = today - arrival.day;
    this.#period = FATES * series.length;
  }

  openSlots(): List<Slot> {
    const all = { length: this.#arrival.length, at: (position: number) => this.#slotAt(position) };
    return this.#age === 0 ? all : filterRepeating(all, this.#period, (position) => this.#isOpen(position));
  }

  /** The open records that have this index in their series. */
  slotsWithIndex(index: number): Slot[] {
    const { firstIndex, length } = this.#arrival;
    return this.#series
      .map((_, turn) => (index - firstIndex) * this.#series.length + turn)
      .filter((position) => position >= 0 && position < length && this.#isOpen(position))
      .map((position) => this.#slotAt(position));
  }

  changesToday(): ListChanges {
    const { length } = this.#arrival;
    const changes = noChanges();
    if (this.#age === 0) return { ...changes, new: length };
    for (let position = 0; position < Math.min(length, this.#period); position++) {
      const event = this.#lifecycle.eventAt(this.#fateAt(position), this.#age);
      const recordsWithThisFate = Math.ceil((length - position) / this.#period);
      if (event) changes[event] += recordsWithThisFate;
    }
    return changes;
  }

  #slotAt(position: number): Slot {
    const { day } = this.#arrival;
    const index = this.#indexAt(position);
    return {
      series: pick(this.#series, position),
      index,
      date: day === 0 ? historicDate(index) : dateOfMockDay(day),
      revision: this.#age === 0 ? 0 : this.#lifecycle.revision(this.#fateAt(position), this.#age),
    };
  }

  #isOpen(position: number): boolean {
    return this.#lifecycle.isOpen(this.#fateAt(position), this.#age);
  }

  #indexAt(position: number): number {
    return this.#arrival.firstIndex + Math.floor(position / this.#series.length);
  }

  /** It depends on the record's series and index alone, so it holds whatever else is watched. */
  #fateAt(position: number): number {
    return pick(this.#series, position).idRange * FATES + (this.#indexAt(position) % FATES);
  }
}
