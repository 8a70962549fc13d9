// Applies a filter as a user typed it.
import { fold, withoutAccents } from "@threat-intel/text/fold";
import { storedCatalogue } from "../store/catalogue.ts";
import type { Database } from "../store/database.ts";
import { storedDatasets } from "../store/datasets.ts";
import { labelledBy } from "../store/labels.ts";
import { groupsNamed } from "../store/watchlists.ts";
import { type FindingsFilter, selectionOf } from "./filter.ts";

const loosely = (text: string): string => withoutAccents(text).toLowerCase();

function textMatcher(text: string): (row: { title: string; record: string }) => boolean {
  const wanted = loosely(text.trim());
  const inJson = JSON.stringify(wanted).slice(1, -1);
  const isIn = (value: unknown): boolean =>
    typeof value === "object"
      ? Object.values(value ?? {}).some(isIn)
      : loosely(String(value)).includes(wanted);
  // The JSON also has the names of the fields, so it can only rule a record out.
  return ({ title, record }) => isIn(title) || (loosely(record).includes(inJson) && isIn(JSON.parse(record)));
}

/** Why the filter may find less than there is. */
export function doubtsOf(store: Database, { datasets, groups, tags, scopes }: FindingsFilter): string[] {
  const unlabelled = storedDatasets(store)
    .map(({ name }) => name)
    .filter((name) => (groups || tags) && (datasets?.includes(name) ?? true) && !labelledBy(store, name));
  const isScope = (scope: string): boolean =>
    store.number("SELECT count(*) FROM lists WHERE scope = :scope", { scope: fold(scope) }) > 0;
  return [
    unlabelled.length > 0 &&
      `No groups or tags are known for ${unlabelled.join(", ")} until the next export.`,
    tags?.includes("known-exploited") &&
      !storedCatalogue(store) &&
      "Nothing is tagged known-exploited until an export is given --kev FILE.",
    groups?.some((group) => groupsNamed(store, group).length === 0) &&
      "The last export knew no entry of such a group. See: threat-intel watchlist list",
    scopes?.some((scope) => !isScope(scope)) &&
      "The folder has no such scope. A scope is a watched domain or BIN, or account.",
  ].filter((doubt) => typeof doubt === "string");
}

/** `columns` must have the title and the record. */
export function* selectRows<Row extends { title: string; record: string }>(
  store: Database,
  filter: FindingsFilter,
  columns: string,
  order = "sequence",
): Generator<Row> {
  const { sql, parameters } = selectionOf(store, {
    ...filter,
    scopes: filter.scopes?.map(fold),
    groups: filter.groups?.flatMap((group) => [group, ...groupsNamed(store, group)]),
  });
  const isMatch = filter.match === undefined ? undefined : textMatcher(filter.match);
  for (const row of store.each<Row>(`SELECT ${columns} ${sql} ORDER BY ${order}`, parameters)) {
    if (isMatch?.(row) ?? true) yield row;
  }
}
