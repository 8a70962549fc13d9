// Carries out a plan. Wherever it stops, a value that is in the file and was watched before is still watched.

import { groupBy } from "@threat-intel/model";
import type { AccountEntry, WatchlistAccount } from "../account.ts";
import { type Change, deletesOf, type ExistingEntry, type Plan } from "../plan/plan.ts";
import { Mover } from "./mover.ts";
import { Writer } from "./writer.ts";
import { createEntry, createGroup, deleteEntries } from "./writes.ts";

/** The reason for each change that was not made. */
export type FailedChanges = Map<Change, string>;

const IDS_PER_DELETE = 100;
const NO_GROUP = "Its group could not be created.";

function* deleteBatches(plan: Plan): Generator<[kind: string, batch: ExistingEntry[]]> {
  for (const [kind, entries] of groupBy(deletesOf(plan), (entry) => entry.kind)) {
    for (let start = 0; start < entries.length; start += IDS_PER_DELETE) {
      yield [kind, entries.slice(start, start + IDS_PER_DELETE)];
    }
  }
}

/** `onProgress` gets the number of changes that have been made or left out. */
export async function applyPlan(
  account: WatchlistAccount,
  plan: Plan,
  onProgress: (done: number) => void,
): Promise<FailedChanges> {
  const writer = new Writer();
  const failures: FailedChanges = new Map();
  let done = 0;
  function settle(change: Change, failure: string | undefined): void {
    if (failure) failures.set(change, failure);
    onProgress(++done);
  }

  for (const group of plan.newGroups) settle(group, await writer.attempt(createGroup(account, group)));

  // Deletes go before creates, to free the quota. None of them is the last copy of a value in the file.
  const missingGroup = failures.size > 0 ? "Nothing is deleted while a group is missing." : undefined;
  for (const [kind, batch] of deleteBatches(plan)) {
    const remaining = new Set<AccountEntry>(batch);
    const failure = missingGroup ?? (await writer.attempt(deleteEntries(account, kind, remaining)));
    for (const entry of batch) settle(entry, remaining.has(entry) ? failure : undefined);
  }

  // A move may need room in the quota for a moment, so it goes before the creates too.
  const movable = plan.moves.filter(({ to }) => to.group.id !== undefined);
  for (const move of plan.moves) if (move.to.group.id === undefined) settle(move, NO_GROUP);
  await new Mover(account, writer).moveAll(movable, settle);

  for (const wanted of plan.creates) {
    settle(
      wanted,
      wanted.group.id === undefined ? NO_GROUP : await writer.attempt(createEntry(account, wanted)),
    );
  }
  return failures;
}
