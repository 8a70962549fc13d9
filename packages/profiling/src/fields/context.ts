// What the rest of the account shows about one operation's records.
import { listsCredentials, stringsIn, valuesAt } from "@threat-intel/model";
import { usualRole } from "../names/roles.ts";
import { differentRecords, type Sample } from "./column.ts";
import { type IsData, looksLikeName } from "./field-names.ts";
import { inferFields } from "./infer.ts";

export interface InferenceContext {
  isData: IsData;
  /** Those of the ransomware groups that the server lists. */
  groupNames: Set<unknown>;
  /** Those of every list of credentials. One list alone may have too few to show a label. */
  credentials: unknown[];
}

export function groupNamesIn({ operation, records }: Pick<Sample, "operation" | "records">): unknown[] {
  if (operation.success.recordName !== "RansomGroup") return [];
  return Object.keys(inferFields(records))
    .filter(
      (path) => (operation.dialect.fields[path]?.role ?? usualRole(path, operation)) === "ransomwareGroup",
    )
    .flatMap((path) => records.flatMap((record) => valuesAt(record, path)));
}

export function inferenceContext(samples: Sample[], apiKey: string): InferenceContext {
  const texts = samples.flatMap(({ records }) => stringsIn(records).filter(looksLikeName));
  const values = new Set(texts.map((text) => text.toLowerCase()));
  return {
    isData: (key) => key.includes(apiKey) || (values.has(key.toLowerCase()) && !usualRole(key)),
    groupNames: new Set(samples.flatMap(groupNamesIn)),
    credentials: samples.filter(({ operation }) => listsCredentials(operation)).flatMap(differentRecords),
  };
}
