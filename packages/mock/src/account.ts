// The account that a scenario starts with.
import { entryKinds, type Fields } from "./contract.ts";
import { Memo } from "./memo.ts";
import { Lanes } from "./records/numbering.ts";
import type { Scenario } from "./scenario.ts";
import { invalid } from "./scenario-check.ts";
import { nearest } from "./spelling.ts";
import { type Table, Watchlists } from "./watchlists.ts";

export interface Account extends Required<Pick<Scenario, "seed" | "records" | "pageSize">> {
  scenario: Scenario;
  watchlists: Watchlists;
  lanes: Lanes;
  /** The scenario's own records, by operation id. */
  own: Record<string, Fields[] | undefined>;
  /** The pages sent since the last write, by URL. */
  sentPages: Memo<Buffer>;
}

const SAMPLE_GROUPS = ["Corporate", "Brands"];
const SAMPLE_ENTRIES: Record<string, string[]> = {
  asset: ["192.0.2.1", "198.51.100.0/24"],
  domain: ["example.com", "example.net"],
  bin: ["000123", "000456"],
  executive: ["Alice Example", "Omar Sample"],
  keyword: ["example corp", "project-heron"],
  ransom: ["sample-crypt", "dummy-leaks"],
};

type Given = readonly (string | object)[];

function fill(
  table: Table,
  given: Given,
  place: string,
  complete = (item: Fields, _at: string) => item,
): void {
  const items = given.map((item) =>
    typeof item === "string" ? { [table.valueField]: item } : (item as Fields),
  );
  for (const { id } of items) table.reserve(id);
  for (const [index, item] of items.entries()) {
    const at = `${place}[${index}]`;
    if (table.items.has(item.id))
      throw invalid(`${at}.id`, "is already taken. Give each its own id, or none.");
    if (String(item[table.valueField]).trim() === "") throw invalid(at, `has an empty ${table.valueField}.`);
    table.save(complete(item, at), item.id);
  }
}

function openWatchlists({ empty, data = {} }: Scenario): Watchlists {
  const watchlists = new Watchlists();
  const hasOwnEntries = Object.values(data.entries ?? {}).some((entries) => entries.length > 0);
  const sampleGroups = empty ? SAMPLE_GROUPS.slice(0, hasOwnEntries ? 1 : 0) : SAMPLE_GROUPS;
  fill(watchlists.groups, data.groups ?? sampleGroups, ".data.groups");
  const groupIds = [...watchlists.groups.items.keys()].map(String);

  const inGroup = (entry: Fields, at: string): Fields => {
    const watchlistid = entry.watchlistid ?? groupIds[0];
    if (watchlists.groups.items.has(watchlistid)) return { ...entry, watchlistid };
    const names = [...watchlists.groups.items.values()].map(({ name }) => String(name));
    const near = nearest(String(watchlistid), [...groupIds, ...names]);
    if (near === undefined)
      throw invalid(`${at}.watchlistid`, "is the id of no group. Add one to data.groups.");
    const hint = groupIds.includes(near)
      ? ` Did you mean "${near}"?`
      : ` The group named "${near}" has the id "${groupIds[names.indexOf(near)]}".`;
    throw invalid(`${at}.watchlistid`, `is the id of no group.${hint}`);
  };

  for (const { kind, valueField, spellings } of entryKinds) {
    const [name = kind, again] = spellings.filter((spelling) => data.entries?.[spelling]);
    if (again) throw invalid(".data.entries", `has both "${name}" and "${again}". Keep one.`);
    const samples = (empty || groupIds.length === 0 ? [] : (SAMPLE_ENTRIES[kind] ?? [])).map(
      (value, index) => ({
        [valueField]: value,
        watchlistid: groupIds[index],
      }),
    );
    fill(watchlists.of(kind), data.entries?.[name] ?? samples, `.data.entries.${name}`, inGroup);
  }
  return watchlists;
}

export function openAccount(scenario: Scenario): Account {
  const { seed = 1, records = 120, pageSize = 50, data } = scenario;
  const own = (data?.records ?? {}) as Account["own"];
  return {
    scenario,
    seed,
    records,
    pageSize,
    own,
    lanes: new Lanes(),
    sentPages: new Memo(64),
    watchlists: openWatchlists(scenario),
  };
}
