/**
 * A whole number below 2³⁰ that depends only on the seed, a record's index and which of the record's draws this is.
 * So any record can be made without making those before it.
 */
export type SeededRandom = (index: number, draw: number) => number;

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  const twice = Math.imul(once ^ (once >>> 12), 0x297a2d39);
  return twice ^ (twice >>> 15);
}

export function seededRandom(seed: number, subject: string): SeededRandom {
  let base = 0;
  for (const character of `${seed}/${subject}`) base = scramble(base + (character.codePointAt(0) ?? 0));
  return (index, draw) => scramble(scramble(base ^ index) + draw) >>> 2;
}

/** A random number as a fraction that is above 0 and below 1. */
export const asFraction = (number: number): number => (number + 0.5) / 2 ** 30;

export const pick = <Item>(items: readonly Item[], number: number): Item =>
  items[number % items.length] as Item;

/** The last `width` digits of a number, with leading zeros. */
export const digits = (number: number, width: number): string =>
  String(number % 10 ** width).padStart(width, "0");
