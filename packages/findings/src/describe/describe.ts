import { isObject, type JsonObject } from "@threat-intel/model";
import type { FindingEvent } from "../finding.ts";
import type { DatasetContext } from "../reading/context.ts";
import { roleReader } from "../reading/roles.ts";
import { canonicalJson, wellFormedJson } from "../records/canonical.ts";
import { severityReader } from "./severity.ts";
import { titleReader } from "./title.ts";

/** What the store keeps of a record. */
export type Description = Pick<FindingEvent, "severity" | "title" | "recordJson">;

/** A list may hold bare values, such as host names. */
export const asObject = (record: unknown): JsonObject => (isObject(record) ? record : { value: record });

export const recordJsonOf = (record: unknown): string => wellFormedJson(canonicalJson(asObject(record)));

export function describerFor(context: DatasetContext): (redacted: JsonObject) => Description {
  const roles = roleReader(context.operation);
  const severityOf = severityReader(context, roles);
  const titleOf = titleReader(context, roles);
  return (redacted) => ({
    severity: severityOf(redacted),
    title: titleOf(redacted),
    recordJson: recordJsonOf(redacted),
  });
}
