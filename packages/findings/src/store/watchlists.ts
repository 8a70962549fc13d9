import { fold } from "@threat-intel/text/fold";
import type { GroupEntry } from "../describe/groups.ts";
import type { Watchlists } from "../reading/context.ts";
import { wellFormedJson } from "../records/canonical.ts";
import type { Database } from "./database.ts";

export function saveWatchlist(store: Database, kind: string, values: string[]): void {
  store.run("UPDATE watchlists SET is_watched = 0 WHERE kind = :kind", { kind });
  store.run("INSERT OR REPLACE INTO watchlists SELECT :kind, value, 1 FROM json_each(:values)", {
    kind,
    values: wellFormedJson(JSON.stringify(values)),
  });
}

function valuesByKind(store: Database, isWatched: boolean): Watchlists {
  const rows = store.all<{ kind: string; list: string }>(
    "SELECT kind, json_group_array(value) AS list FROM watchlists WHERE is_watched = :isWatched GROUP BY kind",
    { isWatched: Number(isWatched) },
  );
  return Object.fromEntries(rows.map(({ kind, list }) => [kind, JSON.parse(list)]));
}

/** As of the last run that could read them. */
export const storedWatchlists = (store: Database): Watchlists => valuesByKind(store, true);

/** The values that an earlier run saw, and that are no longer watched. */
export const formerWatchlists = (store: Database): Watchlists => valuesByKind(store, false);

export function saveGroupEntries(store: Database, kind: string, entries: Omit<GroupEntry, "kind">[]): void {
  store.run("DELETE FROM watchlist_groups WHERE kind = :kind", { kind });
  store.run(
    "INSERT INTO watchlist_groups SELECT :kind, value ->> 'value', value ->> 'name' FROM json_each(:entries)",
    {
      kind,
      entries: wellFormedJson(JSON.stringify(entries)),
    },
  );
}

export const storedGroupEntries = (store: Database): GroupEntry[] =>
  store.all("SELECT DISTINCT kind, value, name FROM watchlist_groups ORDER BY kind, value, name");

/** Each way in which the store spells the name of this group. */
export const groupsNamed = (store: Database, wanted: string): string[] =>
  store
    .all<{ name: string }>("SELECT DISTINCT name FROM watchlist_groups")
    .flatMap(({ name }) => (fold(name) === fold(wanted) ? name : []));
