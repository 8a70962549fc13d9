// Where things are in an export folder.
import { join } from "node:path";

export const stateFolder = (out: string): string => join(out, ".threat-intel");

export const pathsOf = (
  out: string,
  dataset: string,
): Record<"lines" | "csv" | "unfinishedCsv" | "ids" | "mark", string> => ({
  lines: join(out, `${dataset}.ndjson`),
  csv: join(out, `${dataset}.csv`),
  unfinishedCsv: join(out, `.${dataset}.csv.tmp`),
  ids: join(stateFolder(out), `${dataset}.ids`),
  mark: join(stateFolder(out), `${dataset}.mark`),
});
