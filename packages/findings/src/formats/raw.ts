// The service's record, with four fields added.

import type { FindingEvent } from "../finding.ts";
import { recordReader } from "../reading/read.ts";
import { canonicalJson } from "../records/canonical.ts";
import type { Format } from "./format.ts";

export const ADDED_FIELDS = ["_id", "_dataset", "_scope", "_fetchedAt"];

export type RawLineParts = Pick<FindingEvent, "contentId" | "dataset" | "scope" | "time" | "recordJson">;

const MAY_HAVE_ADDED_FIELD = new RegExp(`"(${ADDED_FIELDS.join("|")})":`);

/** A service's own `_id` becomes `__id`. */
function makeRoom(recordJson: string): string {
  if (!MAY_HAVE_ADDED_FIELD.test(recordJson)) return recordJson;
  const fields: Record<string, unknown> = JSON.parse(recordJson);
  for (const name of ADDED_FIELDS.filter((added) => Object.hasOwn(fields, added))) {
    let free = name;
    while (free in fields) free = `_${free}`;
    fields[free] = fields[name];
    delete fields[name];
  }
  return canonicalJson(fields);
}

export function rawLine({ contentId, dataset, scope, time, recordJson }: RawLineParts): string {
  const added = JSON.stringify({ _id: contentId, _dataset: dataset, _scope: scope, _fetchedAt: time });
  return recordJson === "{}" ? added : `${added.slice(0, -1)},${makeRoom(recordJson).slice(1)}`;
}

export const contentIdInLine = (line: string): string | undefined =>
  /^{"_id":"([\da-f]{32})"/.exec(line)?.[1];

/** A raw line cannot say that its record is gone, so a resolution has one only if the record says that it is closed. */
export const rawFormat: Format = (context) => {
  const read = recordReader(context);
  const hasLine = ({ type, recordJson, isReassessment }: FindingEvent): boolean =>
    type === "resolved" ? read(JSON.parse(recordJson)).isClosed : !isReassessment;
  return (event) => (hasLine(event) ? rawLine(event) : undefined);
};
