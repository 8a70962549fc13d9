// Finds the victims of ransomware that the watchlists make the customer's concern.
import { nearestName } from "@threat-intel/model";
import type { Coverage } from "../coverage/gaps.ts";
import { byPriority } from "../finding.ts";
import type { Watchlists } from "../reading/context.ts";
import { groupMatcher, victimMatcher, type WatchlistMatch } from "../reading/watchlist-match.ts";
import { shortened } from "../shortened.ts";
import {
  alphabetically,
  type Correlated,
  findingsNeeding,
  type Gap,
  gapsOf,
  type Need,
  type Rank,
  type Source,
} from "./source.ts";

export interface RansomwareMatch extends Rank {
  /** How often it was posted. */
  amount: number;
  victim: string;
  match: WatchlistMatch;
  group: string | undefined;
}

export interface RansomwareVictims extends Correlated<RansomwareMatch> {
  /** How many victims each watched group has, whether they match or not. */
  byWatchedGroup: { group: string; victims: number }[];
}

/** By kind of entry. A role is needed only if something is watched that it would be compared with. */
const NEEDS: Record<string, Need> = {
  domain: { roles: ["victimSite"], isMetBy: ({ victim }) => Boolean(victim?.sites.length) },
  keyword: { roles: ["victim"], isMetBy: ({ victim }) => Boolean(victim?.names.length) },
  ransom: { roles: ["ransomwareGroup"], isMetBy: ({ group }) => group.length > 0 },
};

export const MATCHED_KINDS = Object.keys(NEEDS);

const MAX_NAME_LENGTH = 60;

/** Without this, a misspelt group would seem to have no victims. */
function unknownGroupGap(group: string, known: string[]): Gap {
  const [watched, nearest] = [group, nearestName(group, known) ?? ""].map((name) =>
    shortened(name, MAX_NAME_LENGTH),
  );
  const message = `The watched ransomware group "${watched}" matches no group that the service names. The nearest is "${nearest}".`;
  return { dataset: "ransom-groups", role: "ransomwareGroup", message };
}

/** A watchlist that could not be read may have gained an entry, and an empty one matches nothing. */
function watchlistGaps({ dataset }: Source, watchlists: Watchlists, coverage: Coverage): Gap[] {
  const unread = MATCHED_KINDS.flatMap((kind) => gapsOf(dataset, coverage.watchlist(kind)));
  if (unread.length > 0 || watchlists.domain?.length || watchlists.keyword?.length) return unread;
  return [
    { dataset, reason: "no-inputs", message: "No domain or keyword is watched, so no victim can match." },
  ];
}

export function ransomwareVictims(
  victims: Source,
  groups: Source,
  { watchlists, coverage }: { watchlists: Watchlists; coverage: Coverage },
): RansomwareVictims {
  const matchOf = victimMatcher(watchlists);
  const needs = MATCHED_KINDS.flatMap((kind) => (watchlists[kind]?.length ? (NEEDS[kind] ?? []) : []));
  const gaps: Gap[] = [];
  const matches = new Map<string, RansomwareMatch>();
  const posts = new Map<string, number>();

  for (const { facts, title, severity, tags, isMarked } of findingsNeeding(victims, needs, gaps)) {
    const [group] = facts.group;
    if (group) posts.set(group, (posts.get(group) ?? 0) + Number(!isMarked));
    const match = !isMarked && matchOf(facts);
    if (!match) continue;
    const victim = facts.victim?.names[0] ?? facts.victim?.sites[0] ?? title;
    const key = JSON.stringify([victim, match.value]);
    matches.set(key, { victim, match, group, severity, tags, amount: (matches.get(key)?.amount ?? 0) + 1 });
  }

  const watched = watchlists.ransom ?? [];
  // Where the victims were not read, that says it all.
  if (victims.gaps.length === 0) {
    gaps.push(...watchlistGaps(victims, watchlists, coverage));
    if (watched.length > 0) gaps.push(...groups.gaps);
  }
  const listed = Array.from(groups.findings(), ({ facts }) => facts.group);
  const watchedAs = groupMatcher(watched, listed);
  const counts = new Map<string, number>();
  for (const [name, count] of posts) {
    for (const group of watchedAs(name)) counts.set(group, (counts.get(group) ?? 0) + count);
  }
  const known = [...listed.flat(), ...posts.keys()];
  const found = new Set(known.flatMap(watchedAs));
  if (known.length > 0)
    gaps.push(...watched.filter((group) => !found.has(group)).map((group) => unknownGroupGap(group, known)));

  return {
    // A watched domain is the customer's own, so its match comes before any supplier's.
    entries: [...matches.values()].sort(
      (a, b) =>
        alphabetically(a.match.kind, b.match.kind) || byPriority(a, b) || alphabetically(a.victim, b.victim),
    ),
    byWatchedGroup: [...counts]
      .filter(([, count]) => count > 0)
      .map(([group, count]) => ({ group, victims: count }))
      .sort((a, b) => b.victims - a.victims || alphabetically(a.group, b.group)),
    gaps,
  };
}
