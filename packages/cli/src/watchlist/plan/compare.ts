// Compares a file with the account. It sends nothing, and takes time in proportion to the two.

import { groupBy } from "@threat-intel/model";
import type { AccountEntry } from "../account.ts";
import type { FileEntry } from "../file/rows.ts";
import { keyOf } from "../values.ts";
import { checkSharedNames, compareIds, matchGroups } from "./groups.ts";
import type { AccountState, DesiredEntry, ExistingEntry, Move, NamedGroup, Plan } from "./plan.ts";

type Valued = Pick<AccountEntry, "kind" | "value">;

const valueKey = ({ kind, value }: Valued): string => keyOf(kind, value);
const entryKey = (entry: Valued): string => `${entry.kind} ${valueKey(entry)}`;

/** A group's name is unique among those that the file names, and holds no line break. */
const placeKey = (entry: DesiredEntry | ExistingEntry): string => `${entry.group.name}\n${entryKey(entry)}`;

/** The copy to keep comes first. Two runs at once must agree on it, or each would delete the other's. */
function inOrderOfKeeping(copies: ExistingEntry[], wanted: DesiredEntry): ExistingEntry[] {
  const isInTwin = ({ groupId, group }: ExistingEntry): number => Number(groupId !== group.id);
  const isSpeltOtherwise = ({ value }: ExistingEntry): number => Number(value !== wanted.value);
  return copies.toSorted(
    (a, b) =>
      isInTwin(a) - isInTwin(b) || isSpeltOtherwise(a) - isSpeltOtherwise(b) || compareIds(a.id, b.id),
  );
}

/** Pairs an entry that would be deleted with a create of the same value, so that the value is never unwatched. */
function findMoves(
  unlisted: ExistingEntry[],
  creates: DesiredEntry[],
  key: (entry: Valued) => string,
): Move[] {
  const sources = groupBy(
    unlisted.toSorted((a, b) => compareIds(b.id, a.id)),
    key,
  );
  return creates.flatMap((to) => {
    const from = sources.get(key(to))?.pop();
    return from ? { from, to } : [];
  });
}

function withMoves(plan: Plan, key: (entry: Valued) => string): Plan {
  const moves = findMoves(plan.unlisted, plan.creates, key);
  const moving = new Set(moves.flatMap(({ from, to }) => [from, to]));
  return {
    ...plan,
    moves: [...plan.moves, ...moves],
    unlisted: plan.unlisted.filter((entry) => !moving.has(entry)),
    creates: plan.creates.filter((entry) => !moving.has(entry)),
  };
}

export function makePlan(rows: FileEntry[], account: AccountState, prune: boolean): Plan {
  const matches = matchGroups(new Set(rows.map(({ group }) => group)), account.groups);
  const wanted = rows.map((row) => ({ ...row, group: matches.byName.get(row.group) as NamedGroup }));
  const existing = account.entries.flatMap((entry) => {
    const group = matches.byId.get(entry.groupId);
    return group ? { ...entry, group } : [];
  });

  const newGroups = [...new Set(matches.byName.values())].filter(({ id }) => id === undefined);
  const plan: Plan = {
    account,
    namedGroupIds: [...matches.byId.keys()],
    newGroups,
    creates: [],
    moves: [],
    unlisted: [],
    duplicates: [],
    prune,
    unchanged: 0,
    warnings: [],
  };
  const existingByPlace = groupBy(existing, placeKey);
  for (const [place, [entry]] of groupBy(wanted, placeKey)) {
    if (!entry) continue;
    const [kept, ...others] = inOrderOfKeeping(existingByPlace.get(place) ?? [], entry);
    if (kept) plan.unchanged++;
    else plan.creates.push(entry);
    for (const other of others) plan.duplicates.push(other);
    existingByPlace.delete(place);
  }
  plan.unlisted = [...existingByPlace.values()].flat();
  plan.warnings = checkSharedNames(matches, existing, plan.unlisted);

  // First between groups, and then between kinds.
  return prune ? withMoves(withMoves(plan, entryKey), valueKey) : plan;
}
