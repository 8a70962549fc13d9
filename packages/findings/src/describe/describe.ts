import { isObject, type JsonObject } from "@threat-intel/model";
import type { FindingEvent } from "../finding.ts";
import type { DatasetContext } from "../reading/context.ts";
import type { RecordFacts } from "../reading/facts.ts";
import { canonicalJson, wellFormedJson } from "../records/canonical.ts";
import { type LabelSources, type Labels, labelReader } from "./labels.ts";
import { severityReader } from "./severity.ts";
import { titleReader } from "./title.ts";

/** What the store keeps of a record. */
export type Description = Pick<FindingEvent, "severity" | "title" | "recordJson"> & Labels;

/** A list may hold bare values, such as host names. */
export const asObject = (record: unknown): JsonObject => (isObject(record) ? record : { value: record });

export const recordJsonOf = (record: unknown): string => wellFormedJson(canonicalJson(asObject(record)));

export function describerFor(
  context: DatasetContext,
  sources: LabelSources,
): (redacted: JsonObject, facts: RecordFacts, scope: string) => Description {
  const severityOf = severityReader(context);
  const titleOf = titleReader(context);
  const labelsOf = labelReader(context, sources);
  return (redacted, facts, scope) => {
    const { groups, tags, amount, names, isLeak } = labelsOf(redacted, facts, scope);
    const [severity, title] = [severityOf(facts), titleOf(redacted, facts)];
    return { severity, title, recordJson: recordJsonOf(redacted), groups, tags, amount, names, isLeak };
  };
}
