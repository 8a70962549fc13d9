import { describeDiskFailure, FindingsError } from "../errors.ts";
import type { Finding } from "../finding.ts";
import { currentTriage } from "../store/conditions.ts";
import { openStoreToRead } from "../store/open.ts";
import { checkFilter, type FindingsFilter, selectionOf } from "./filter.ts";

type Row = Omit<Finding, "record" | "groups" | "tags"> & Record<"record" | "groups" | "tags", string>;

const columns = (): string => `
  tracked.id, event_log.dataset, scope, status, type AS event, severity, title,
  first_seen AS firstSeen, last_seen AS lastSeen, record, groups, tags, ${currentTriage()} AS triage`;

const findingOf = (row: Row): Finding => ({
  ...row,
  record: JSON.parse(row.record),
  groups: JSON.parse(row.groups),
  tags: JSON.parse(row.tags),
});

/** Yields the findings of an export folder, in the order of their latest events. It uses no network. */
export function* readFindings(folder: string, filter: FindingsFilter = {}): Generator<Finding, void> {
  checkFilter(filter);
  const store = openStoreToRead(folder);
  try {
    const { sql, parameters } = selectionOf(store, filter);
    for (const row of store.each<Row>(`SELECT ${columns()} ${sql} ORDER BY sequence`, parameters)) {
      yield findingOf(row);
    }
  } catch (error) {
    throw new FindingsError(`Cannot read the findings in ${folder}: ${describeDiskFailure(error)}`);
  } finally {
    store.close();
  }
}
