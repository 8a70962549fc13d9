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
  const credentials = samples
    .filter(({ operation }) => listsCredentials(operation))
    .flatMap(differentRecords);
  return {
    isData: (key) => key.includes(apiKey) || (values.has(key.toLowerCase()) && !usualRole(key)),
    groupNames: new Set(samples.flatMap(groupNamesIn)),
    // A record that is in two lists must not pass for a label that repeats.
    credentials: [...new Map(credentials.map((record) => [JSON.stringify(record), record])).values()],
  };
}
