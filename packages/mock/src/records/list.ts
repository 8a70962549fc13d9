// Lists whose items are made on demand, so that a million cost no more than a hundred.
import { pick } from "../random.ts";

/** An array is one too. `at` is only for positions inside the list. */
export interface List<Item> {
  readonly length: number;
  at(position: number): Item | undefined;
}

export const toArray = <Item>(list: List<Item>): Item[] =>
  Array.from({ length: list.length }, (_, position) => list.at(position) as Item);

export const slice = <Item>(list: List<Item>, start: number, end: number): List<Item> => ({
  length: Math.max(0, Math.min(end, list.length) - start),
  at: (position) => list.at(start + position),
});

export const map = <From, To>(list: List<From>, change: (item: From) => To): List<To> => ({
  length: list.length,
  at: (position) => change(list.at(position) as From),
});

/** How many items pass the test, in a list where all those that pass come first. A binary search. */
export function countLeading<Item>(list: List<Item>, passes: (item: Item) => boolean): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (passes(list.at(middle) as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function concat<Item>(lists: List<Item>[]): List<Item> {
  let length = 0;
  const parts = lists.map((list) => {
    length += list.length;
    return { list, start: length - list.length, end: length };
  });
  const at = (position: number): Item | undefined => {
    const part = parts[countLeading(parts, ({ end }) => end <= position)];
    return part?.list.at(position - part.start);
  };
  return { length, at };
}

/** The items whose positions pass a test. The test must repeat after `period` positions, so only those are tried. */
export function filterRepeating<Item>(
  list: List<Item>,
  period: number,
  passes: (position: number) => boolean,
): List<Item> {
  const offsets: number[] = [];
  for (let offset = 0; offset < Math.min(period, list.length); offset++)
    if (passes(offset)) offsets.push(offset);
  const inLastPeriod = countLeading(offsets, (offset) => offset < list.length % period);
  return {
    length: Math.floor(list.length / period) * offsets.length + inLastPeriod,
    at: (position) => list.at(Math.floor(position / offsets.length) * period + pick(offsets, position)),
  };
}

/** Reorders a list in which `owners` owners take turns, so that each owner's items are together. */
export function groupByOwner<Item>(list: List<Item>, owners: number): List<Item> {
  const countOf = (owner: number): number => Math.ceil((list.length - owner) / owners);
  const at = (position: number): Item | undefined => {
    let [owner, round] = [0, position];
    for (; round >= countOf(owner); owner++) round -= countOf(owner);
    return list.at(round * owners + owner);
  };
  return { length: list.length, at };
}
