import { dayOf } from "./list.ts";

/** A whole number below 2³⁰ that depends on nothing but a record's index and which of its draws this is. */
export type Chance = (index: number, draw: number) => number;

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  const twice = Math.imul(once ^ (once >>> 12), 0x297a2d39);
  return twice ^ (twice >>> 15);
}

export function chanceFor(seed: number, subject: string): Chance {
  let base = 0;
  for (const character of `${seed}/${subject}`) base = scramble(base + (character.codePointAt(0) ?? 0));
  return (index, draw) => scramble(scramble(base ^ index) + draw) >>> 2;
}

export const pick = <Item>(items: readonly Item[], number: number): Item =>
  items[number % items.length] as Item;

export const digits = (number: number, width: number): string =>
  String(number % 10 ** width).padStart(width, "0");

const TIMES = Array.from(
  { length: 24 },
  (_, hour) => `T${digits(hour, 2)}:${digits((hour * 37) % 60, 2)}:00Z`,
);

export const createdAt = (chance: Chance, index: number): string =>
  dayOf(index) + pick(TIMES, chance(index, 0));
