// Whether a list filters by a pair of date parameters. It does if each of the two can shut out the records, and a
// wide window lets them in.
import type { DateNames } from "@threat-intel/profiling";
import type { ListSource } from "./dialect-walk.ts";
import { effectOf } from "./parameter-effect.ts";

/** Windows that hold no record: the first because of its start, the second because of its end. */
export const EMPTY_WINDOWS = {
  from: { from: "2098-01-01", to: "2099-01-01" },
  to: { from: "1971-01-01", to: "1972-01-01" },
};
const WIDE_WINDOW = { from: "1971-01-01", to: "2099-01-01" };

export async function changesList(list: ListSource, pairs: DateNames[], window: DateNames): Promise<boolean> {
  const paramsOf = (end: keyof DateNames) => pairs.map((pair) => [pair[end], window[end]]);
  return (await effectOf(list, Object.fromEntries([...paramsOf("from"), ...paramsOf("to")]))) !== "same";
}

/** Both names of a pair are always sent, since some servers filter only by a whole window. */
export const filtersByEnd = async (
  list: ListSource,
  pair: DateNames,
  end: keyof DateNames,
): Promise<boolean> =>
  (await changesList(list, [pair], EMPTY_WINDOWS[end])) && !(await changesList(list, [pair], WIDE_WINDOW));

export const filtersByWindow = async (list: ListSource, pair: DateNames): Promise<boolean> =>
  (await filtersByEnd(list, pair, "from")) && filtersByEnd(list, pair, "to");
