// Lists whose records are derived from their index, so that a million cost no more than a hundred.
import type { Fields } from "../contract.ts";

/** An array is one too. */
export interface List<Item = Fields> {
  readonly length: number;
  at(index: number): Item | undefined;
  /** How many owners take turns in it, each with dates that follow an index of its own. One by default. */
  readonly turns?: number;
}

const DAYS = 600;
const days: string[] = [];

/**
 * The day of the record at an index: ever later, ever denser, and within `DAYS` of 2025-01-01.
 * It does not depend on the list's length, so a longer list starts with the same records.
 */
export function dayOf(index: number): string {
  const day = Math.floor((DAYS * index) / (index + 60));
  days[day] ??= new Date(Date.UTC(2025, 0, 1 + day)).toISOString().slice(0, 10);
  return days[day];
}

function countBefore(day: string, { length, turns = 1 }: List): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (dayOf(Math.floor(middle / turns)) < day) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The records from the day `from` up to, but not on, the day `to`. One that has no date is in any window. */
export function within(list: List, from?: string, to?: string): List {
  if (from === undefined && to === undefined) return list;
  if (Array.isArray(list))
    return list.filter(({ created_at }: Fields) => {
      const time = Date.parse(String(created_at));
      return !(time < Date.parse(from ?? "") || time >= Date.parse(to ?? ""));
    });
  const start = from === undefined ? 0 : countBefore(from, list);
  const end = to === undefined ? list.length : countBefore(to, list);
  return { length: Math.max(0, end - start), at: (index) => list.at(start + index) };
}

/** Reorders a list whose records take turns among `turns` owners, so that each owner's are together. */
export function byTurn(list: List, turns: number): List {
  const at = (index: number): Fields | undefined => {
    let [turn, rest] = [0, index];
    for (; turn < turns && rest >= Math.ceil((list.length - turn) / turns); turn++)
      rest -= Math.ceil((list.length - turn) / turns);
    return list.at(rest * turns + turn);
  };
  return { length: list.length, at };
}

/** The record whose `field` is `id`. A derived list is not searched: `index` says where it would be. */
export function find(list: List, field: string, id: string, index: number): Fields | undefined {
  const candidates: (Fields | undefined)[] = Array.isArray(list)
    ? list
    : [index >= 0 && index < list.length && Number.isInteger(index) ? list.at(index) : undefined];
  return candidates.find((record) => record && String(record[field]) === id);
}

export function pageOf(list: List, page: number, pageSize: number, withTotals: boolean): Fields {
  const data: unknown[] = [];
  const end = Math.min(page * pageSize, list.length);
  for (let index = (page - 1) * pageSize; index < end; index++) data.push(list.at(index));
  const hasMore = end < list.length;
  const paging = { hasMore, nextPage: hasMore ? page + 1 : null, pageSize };
  const totals = {
    totalPages: Math.ceil(list.length / pageSize),
    totalRecords: list.length,
    currentPage: page,
  };
  return { data, paging: withTotals ? { ...paging, ...totals } : paging };
}
