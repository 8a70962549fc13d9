// Matches the group names in a file with the account's groups.

import { groupBy } from "@threat-intel/model";
import { fold, tidy } from "@threat-intel/text/fold";
import { CannotRunError } from "../../errors.ts";
import type { AccountEntry, Group } from "../account.ts";
import { quoted } from "../text.ts";
import type { NamedGroup } from "./plan.ts";

export interface GroupMatches {
  byName: Map<string, NamedGroup>;
  /** By the id of each of the account's groups that the file names. */
  byId: Map<string, NamedGroup>;
  /** The ids of the groups behind a name that several share. */
  shared: Map<NamedGroup, string[]>;
}

const collator = new Intl.Collator("en", { numeric: true });

/** The same on every machine, and for ids that count up, the oldest first. */
export const compareIds = (a: number | string, b: number | string): number =>
  collator.compare(String(a), String(b));

/** A name means the groups that are spelt just so or, with none, those that differ in letter case. */
export function groupFinder(groups: Group[]): (name: string) => Group[] {
  const exact = groupBy(groups, ({ name }) => tidy(name));
  const anyCase = groupBy(groups, ({ name }) => fold(name));
  return (name) => exact.get(tidy(name)) ?? anyCase.get(fold(name)) ?? [];
}

const describeShared = (name: string, ids: string[]): string =>
  `Several groups are named ${quoted(name)} (${ids.join(", ")}).`;

const sharedNameError = (name: string, ids: string[]): Error =>
  new CannotRunError(`${describeShared(name, ids)} Rename or delete all but one. Nothing was changed.`);

export function matchGroups(names: Set<string>, groups: Group[]): GroupMatches {
  const groupsNamed = groupFinder(groups);
  const matches: GroupMatches = { byName: new Map(), byId: new Map(), shared: new Map() };
  const newGroups = new Map<string, NamedGroup>();

  function newGroup(name: string): NamedGroup {
    const group = newGroups.get(fold(name)) ?? { name };
    newGroups.set(fold(name), group);
    return group;
  }

  function existingGroup(name: string): NamedGroup | undefined {
    const found = groupsNamed(name).toSorted((a, b) => compareIds(a.id, b.id));
    const [oldest] = found;
    if (!oldest) return undefined;
    const ids = found.map(({ id }) => id);
    if (found.some((other) => tidy(other.name) !== tidy(oldest.name))) throw sharedNameError(name, ids);
    const group = matches.byId.get(oldest.id) ?? { ...oldest };
    for (const id of ids) matches.byId.set(id, group);
    if (ids.length > 1) matches.shared.set(group, ids);
    return group;
  }

  for (const name of names) matches.byName.set(name, existingGroup(name) ?? newGroup(name));
  return matches;
}

/**
 * Two syncs at once can each create a group. Such twins hold only what the file asks for, and count as one group.
 * Any other groups that share a name may be different teams', so they are refused. Returns the warnings.
 */
export function checkSharedNames(
  { byId, shared }: GroupMatches,
  entries: AccountEntry[],
  unlisted: AccountEntry[],
): string[] {
  const groupsOf = (some: AccountEntry[]) => new Set(some.map(({ groupId }) => byId.get(groupId)));
  const [withEntries, withUnlisted] = [groupsOf(entries), groupsOf(unlisted)];
  return [...shared].map(([group, ids]) => {
    if (!withEntries.has(group) || withUnlisted.has(group)) throw sharedNameError(group.name, ids);
    return `${describeShared(group.name, ids)} They count as one, and new entries go into ${group.id}. Delete the others once they are empty.`;
  });
}
