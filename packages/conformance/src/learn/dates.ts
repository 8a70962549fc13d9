// Finds a list's date parameters.

import type { OperationProfile } from "@threat-intel/model";
import { DATE_PARAMETERS, type DateNames } from "@threat-intel/profiling";
import { changesList, EMPTY_WINDOWS, filtersByEnd } from "../discovery/date-window.ts";
import type { ListSource } from "../discovery/dialect-walk.ts";
import { likeliestThenRest } from "./probe.ts";

async function findName(list: ListSource, pairs: DateNames[], end: keyof DateNames) {
  const worthTrying = likeliestThenRest(pairs, (rest) => changesList(list, rest, EMPTY_WINDOWS[end]));
  for await (const pair of worthTrying) if (await filtersByEnd(list, pair, end)) return pair[end];
  return undefined;
}

/** `likely` pairs are tried first. Undefined if only one end of a window works. */
export async function learnDates(list: ListSource, likely: DateNames[]): Promise<OperationProfile["dates"]> {
  const pairs = [...likely, ...DATE_PARAMETERS];
  const from = await findName(list, pairs, "from");
  const partnerFirst = pairs.toSorted((a, b) => Number(b.from === from) - Number(a.from === from));
  const to = await findName(list, partnerFirst, "to");
  if (from && to) return { from, to };
  return from || to ? undefined : "ignored";
}
