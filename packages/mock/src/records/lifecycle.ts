// What happens to a record as it ages. Its state on any day is computed, so no history is kept.
import type { Operation } from "@threat-intel/model";
import { asFraction, type SeededRandom } from "../random.ts";
import type { Scenario } from "../scenario/format.ts";

type Rates = Required<NonNullable<Scenario["perDay"]>>;

const DEFAULT_RATES: Rates = { new: 3, changed: 0.03, resolved: 0.03, reopened: 0.2 };
const STILL: Rates = { new: 0, changed: 0, resolved: 0, reopened: 0 };

/** Only exposure can change or be fixed. Leaks and victims pile up, and the ransomware groups stay as they are. */
export function ratesOf({ perDay }: Scenario, { id, category }: Operation): Rates {
  const rates = { ...DEFAULT_RATES, ...perDay };
  if (category === "exposure") return rates;
  return id === "listRansomGroups" ? STILL : { ...STILL, new: rates.new };
}

/** Ages are in days since the record arrived. `key` tells one record's fate from another's. */
export class Lifecycle {
  readonly #rates: Rates;
  readonly #random: SeededRandom;

  constructor(rates: Rates, random: SeededRandom) {
    this.#rates = rates;
    this.#random = random;
  }

  /** A record is open and resolved by turns. Each starts at its own point of an open spell. */
  isOpen(key: number, age: number): boolean {
    const { resolved, reopened } = this.#rates;
    // A rate of 0 makes a spell infinite, which is what it means.
    const openDays = 1 / resolved;
    const firstResolvedAt = this.#fraction(key, 0) * openDays;
    if (age < firstResolvedAt) return true;
    // At least a day, and 1 / reopened days on average.
    const resolvedDays = 1 + this.#fraction(key, 1) * 2 * (1 / reopened - 1);
    return (age - firstResolvedAt) % (resolvedDays + openDays) >= resolvedDays;
  }

  /** How many times the record has changed. */
  revision(key: number, age: number): number {
    return Math.floor(this.#fraction(key, 2) + age * this.#rates.changed);
  }

  /** What happened to the record on the day when it reached this age. */
  eventAt(key: number, age: number): "changed" | "resolved" | "reopened" | undefined {
    const isOpen = this.isOpen(key, age);
    if (isOpen !== this.isOpen(key, age - 1)) return isOpen ? "reopened" : "resolved";
    return isOpen && this.revision(key, age) > this.revision(key, age - 1) ? "changed" : undefined;
  }

  #fraction(key: number, draw: number): number {
    return asFraction(this.#random(key, draw));
  }
}
