// Finds the victims of ransomware that the watchlists make the customer's concern.
import type { Role } from "@threat-intel/model";
import type { Watchlists } from "../reading/context.ts";
import { groupMatcher, victimMatcher, type WatchlistMatch } from "../reading/watchlist-match.ts";
import {
  alphabetically,
  type Correlated,
  findingsNeeding,
  type Gap,
  type Need,
  type Source,
} from "./source.ts";

export interface RansomwareMatch {
  victim: string;
  match: WatchlistMatch;
  group: string | undefined;
}

export interface RansomwareVictims extends Correlated<RansomwareMatch> {
  /** How many victims each watched group has, whether they match or not. */
  byWatchedGroup: { group: string; victims: number }[];
}

/** A role is needed only if something is watched that it would be compared with. */
const ROLE_BY_KIND: [string, Role][] = [
  ["domain", "victimSite"],
  ["keyword", "victim"],
  ["ransom", "ransomwareGroup"],
];

export const MATCHED_KINDS = ROLE_BY_KIND.map(([kind]) => kind);

export function ransomwareVictims(victims: Source, watchlists: Watchlists): RansomwareVictims {
  const { roles } = victims;
  const matchOf = victimMatcher(victims.operation, watchlists);
  const watchedGroup = groupMatcher(watchlists);
  const needs = ROLE_BY_KIND.filter(([kind]) => watchlists[kind]?.length).map(([, role]): Need => [role]);
  const gaps: Gap[] = [];
  const matches = new Map<string, RansomwareMatch>();
  const counts = new Map<string, number>();

  for (const { record, title } of findingsNeeding(victims, needs, gaps)) {
    const group = roles.text(record, "ransomwareGroup");
    const watched = group && watchedGroup(group);
    if (watched) counts.set(watched, (counts.get(watched) ?? 0) + 1);
    const match = matchOf(record);
    if (!match) continue;
    const victim = roles.text(record, "victim") ?? roles.text(record, "victimSite") ?? title;
    // A victim is often posted more than once.
    matches.set(JSON.stringify([victim, match.value]), { victim, match, group });
  }

  return {
    entries: [...matches.values()].sort(
      (a, b) => alphabetically(a.match.kind, b.match.kind) || alphabetically(a.victim, b.victim),
    ),
    byWatchedGroup: [...counts]
      .map(([group, count]) => ({ group, victims: count }))
      .sort((a, b) => b.victims - a.victims || alphabetically(a.group, b.group)),
    gaps,
  };
}
