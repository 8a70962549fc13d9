import type { Operation, OperationProfile, Paging } from "@threat-intel/model";
import type { ListPage } from "../envelope/page.ts";
import type { Sample } from "../fields/column.ts";
import type { Gap } from "../gap.ts";

/** A list that never got beyond its first page. Its paging is settled once the other lists are known. */
export interface OnePage {
  first: ListPage;
  /** A parameter that the server was seen to act on. */
  acceptedParameter?: Paging;
}

/** What reading one operation showed. */
export interface Observation extends Sample, Pick<OperationProfile, "recordPath" | "paging" | "dates"> {
  onePage?: OnePage;
  gaps: Gap[];
}

export type Advice = Pick<Gap, "problem" | "remedy">;

/** `key` is the key of the operation's section that would answer it. Without one, the gap is about all of it. */
export function addGap(
  { operation, gaps }: Observation,
  key: keyof OperationProfile | undefined,
  advice: Advice,
): void {
  gaps.push({ place: ["operations", operation.id, ...(key ? [key] : [])], ...advice });
}

/** An operation of which nothing was learnt. */
export function unseen(
  operation: Operation,
  key: keyof OperationProfile | undefined,
  advice: Advice,
): Observation {
  const observation = { operation, records: [], volatile: [], gaps: [] };
  addGap(observation, key, advice);
  return observation;
}
