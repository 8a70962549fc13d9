import { FindingsError } from "../errors.ts";
import type { Finding } from "../finding.ts";
import { PRIORITY_ORDER } from "../store/conditions.ts";
import { type FindingRow, findingColumns, findingOf } from "../store/finding-rows.ts";
import { openStoreToRead } from "../store/open.ts";
import { checkFilter, type FindingsFilter } from "./filter.ts";
import { doubtsOf, selectRows } from "./select.ts";
import { folderError } from "./stored-findings.ts";

export interface ReadOptions {
  /** By default `time`: the order of their latest events. */
  sort?: "priority" | "time" | undefined;
  /** Hears why the filter may find less than there is. */
  onWarning?: ((message: string) => void) | undefined;
}

/** Yields the findings of an export folder. It uses no network. */
export function* readFindings(
  folder: string,
  filter: FindingsFilter = {},
  options: ReadOptions = {},
): Generator<Finding, void> {
  const { sort = "time", onWarning } = options;
  checkFilter(filter);
  if (sort !== "time" && sort !== "priority") throw new FindingsError("sort must be priority or time.");
  const store = openStoreToRead(folder);
  try {
    for (const doubt of doubtsOf(store, filter)) onWarning?.(doubt);
    const order = sort === "priority" ? `${PRIORITY_ORDER}, sequence` : "sequence";
    for (const row of selectRows<FindingRow>(store, filter, findingColumns(), order)) yield findingOf(row);
  } catch (error) {
    throw folderError("read", folder, error);
  } finally {
    store.close();
  }
}
