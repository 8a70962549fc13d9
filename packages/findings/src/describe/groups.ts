// Which watchlist groups cover a finding.
import { groupBy } from "@threat-intel/model";
import ipaddr from "ipaddr.js";
import type { DatasetContext } from "../reading/context.ts";
import type { RecordFacts } from "../reading/facts.ts";
import { bareHost } from "../reading/host-name.ts";
import { accountKey } from "../reading/spelling.ts";
import { groupMatcher, victimMatcher } from "../reading/watchlist-match.ts";

/** An entry of a watchlist, and the name of its group. */
export interface GroupEntry {
  kind: string;
  value: string;
  name: string;
}

/** Gives the groups of a domain or an asset that is the host, lies above it, or is a range with its address. */
function hostGroupReader(entries: GroupEntry[]): (host: string) => GroupEntry[] {
  const places = entries.filter(({ kind }) => kind === "domain" || kind === "asset");
  const ranges = places
    .filter(({ value }) => ipaddr.isValidCIDR(value))
    .map((entry) => ({ entry, range: ipaddr.parseCIDR(entry.value) }));
  const byHost = groupBy(places, ({ value }) => bareHost(value)?.replace(/^\*\./, ""));
  return (host) => {
    const address = ranges.length > 0 && ipaddr.isValid(host) ? ipaddr.parse(host) : undefined;
    const around = address
      ? ranges.filter(({ range }) => range[0].kind() === address.kind() && address.match(range))
      : [];
    const above = host
      .split(".")
      .flatMap((_, first, labels) => byHost.get(labels.slice(first).join(".")) ?? []);
    return [...above, ...around.map(({ entry }) => entry)];
  };
}

/** `executives` are the watched ones whose accounts the finding has. */
export type ReadGroups = (facts: RecordFacts, scope: string, executives: string[]) => string;

/** The function gives the names as JSON. */
export function groupReader(
  { dataset, model, operation, watchlists }: DatasetContext,
  entries: GroupEntry[],
): ReadGroups {
  const inputKind = model.datasets.find(({ name }) => name === dataset)?.input?.kind ?? "";
  const byValue = groupBy(entries, ({ kind, value }) => `${kind} ${accountKey(value)}`);
  const watching = (kind: string, value: string): GroupEntry[] =>
    byValue.get(`${kind} ${accountKey(value)}`) ?? [];
  const groupsOfHost = hostGroupReader(entries);
  const matchOf = victimMatcher(watchlists);
  const watchedGangs = groupMatcher(watchlists.ransom ?? [], []);

  function coveringRecord(facts: RecordFacts): GroupEntry[] {
    if (operation.category === "exposure") {
      return facts.machines.flatMap(({ names, addresses }) => [...names, ...addresses]).flatMap(groupsOfHost);
    }
    const match = matchOf(facts);
    const gangs = facts.group.flatMap(watchedGangs).flatMap((gang) => watching("ransom", gang));
    return match ? [...watching(match.kind, match.value), ...gangs] : gangs;
  }

  const namesOf = (covering: GroupEntry[]): string =>
    JSON.stringify([...new Set(covering.map(({ name }) => name))].sort());
  const namesByScope = new Map<string, string>();
  return (facts, scope, executives) => {
    if (operation.category !== "leak" || executives.length > 0) {
      const ofExecutives = executives.flatMap((entry) => watching("executive", entry));
      return namesOf([...watching(inputKind, scope), ...coveringRecord(facts), ...ofExecutives]);
    }
    // Leaks come by the million, and nearly all have just the groups of their list.
    const names = namesByScope.get(scope) ?? namesOf(watching(inputKind, scope));
    namesByScope.set(scope, names);
    return names;
  };
}
