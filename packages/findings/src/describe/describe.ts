import { isObject, type JsonObject } from "@threat-intel/model";
import type { FindingEvent } from "../finding.ts";
import type { DatasetContext } from "../reading/context.ts";
import type { RecordFacts } from "../reading/facts.ts";
import { canonicalJson, wellFormedJson } from "../records/canonical.ts";
import { severityReader } from "./severity.ts";
import { titleReader } from "./title.ts";

/** What the store keeps of a record. */
export type Description = Pick<FindingEvent, "severity" | "title" | "recordJson">;

/** A list may hold bare values, such as host names. */
export const asObject = (record: unknown): JsonObject => (isObject(record) ? record : { value: record });

export const recordJsonOf = (record: unknown): string => wellFormedJson(canonicalJson(asObject(record)));

export function describerFor(
  context: DatasetContext,
): (redacted: JsonObject, facts: RecordFacts) => Description {
  const severityOf = severityReader(context);
  const titleOf = titleReader(context);
  return (redacted, facts) => ({
    severity: severityOf(facts),
    title: titleOf(redacted, facts),
    recordJson: recordJsonOf(redacted),
  });
}
