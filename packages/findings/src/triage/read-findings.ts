import { describeDiskFailure, FindingsError } from "../errors.ts";
import type { Finding } from "../finding.ts";
import { type FindingRow, findingColumns, findingOf } from "../store/finding-rows.ts";
import { openStoreToRead } from "../store/open.ts";
import { checkFilter, type FindingsFilter, selectionOf } from "./filter.ts";

/** Yields the findings of an export folder, in the order of their latest events. It uses no network. */
export function* readFindings(folder: string, filter: FindingsFilter = {}): Generator<Finding, void> {
  checkFilter(filter);
  const store = openStoreToRead(folder);
  try {
    const { sql, parameters } = selectionOf(store, filter);
    for (const row of store.each<FindingRow>(
      `SELECT ${findingColumns()} ${sql} ORDER BY sequence`,
      parameters,
    )) {
      yield findingOf(row);
    }
  } catch (error) {
    throw new FindingsError(`Cannot read the findings in ${folder}: ${describeDiskFailure(error)}`);
  } finally {
    store.close();
  }
}
