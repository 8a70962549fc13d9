// Each write that a sync makes, with the read that shows whether it was applied.
import { groupBy } from "@threat-intel/model";
import type { AccountEntry, WatchlistAccount } from "../account.ts";
import { groupFinder } from "../plan/groups.ts";
import type { DesiredEntry, NamedGroup } from "../plan/plan.ts";
import { keyOf } from "../values.ts";
import type { SyncWrite, Writer } from "./writer.ts";

const IDS_PER_DELETE = 100;
const LEARN_BODIES =
  "If the service names its fields differently, run threat-intel profile learn FILE --allow-writes, and pass that file with --profile.";

/** Entries that cannot be read could be the one that is looked for, so they make the answer unknown. */
export async function listAll(account: WatchlistAccount, kind: string): Promise<AccountEntry[]> {
  const { entries, problem } = await account.listEntries(kind);
  if (problem) throw new Error(problem);
  return entries;
}

export function copiesAmong(entries: AccountEntry[], { kind, value, group }: DesiredEntry): AccountEntry[] {
  const key = keyOf(kind, value);
  return entries.filter((entry) => entry.groupId === group.id && keyOf(kind, entry.value) === key);
}

/** It gives the group its id. */
export function createGroup(account: WatchlistAccount, group: NamedGroup): SyncWrite {
  async function wasApplied(): Promise<boolean> {
    group.id = groupFinder(await account.listGroups())(group.name)[0]?.id;
    return group.id !== undefined;
  }
  async function send(): Promise<void> {
    group.id = await account.createGroup(group.name);
    if (group.id === undefined && !(await wasApplied())) {
      throw new Error("The service accepted the group, but does not list it.");
    }
  }
  return { operation: "create group", send, wasApplied };
}

/** It gives the new entry's id, if the response does. `Creator` knows how to look for the entry. */
export function createEntry(
  account: WatchlistAccount,
  wanted: DesiredEntry,
): Omit<SyncWrite<string | undefined>, "wasApplied"> {
  const { kind, value, group } = wanted;
  return {
    operation: `create ${kind}`,
    send: () => account.createEntry({ kind, value, groupId: group.id ?? "" }),
    adviceIfRefused: account.isCreateBodyAssumed(kind) ? LEARN_BODIES : undefined,
  };
}

export function updateEntry(account: WatchlistAccount, entry: AccountEntry, wanted: DesiredEntry): SyncWrite {
  return {
    operation: `update ${entry.kind}`,
    send: () => account.updateEntry({ ...entry, groupId: wanted.group.id ?? "" }),
    wasApplied: async () => copiesAmong(await listAll(account, entry.kind), wanted).length > 0,
  };
}

/** It takes from `remaining` each entry that is known to be gone. */
export function deleteEntries(
  account: WatchlistAccount,
  kind: string,
  remaining: Set<AccountEntry>,
): SyncWrite {
  async function wasApplied(): Promise<boolean> {
    const listed = new Set((await listAll(account, kind)).map(({ id }) => id));
    for (const entry of remaining) if (!listed.has(entry.id)) remaining.delete(entry);
    return remaining.size === 0;
  }
  async function send(): Promise<void> {
    const count = await account.deleteEntries(
      kind,
      [...remaining].map(({ id }) => id),
    );
    if (count !== remaining.size && !(await wasApplied())) {
      throw new Error("The service accepted the delete, but still lists the entry.");
    }
  }
  return { operation: `delete ${kind}`, send, wasApplied };
}

/** Returns the reason for each entry that stays. */
export async function deleteInBatches(
  account: WatchlistAccount,
  writer: Writer,
  entries: AccountEntry[],
): Promise<Map<AccountEntry, string>> {
  const failures = new Map<AccountEntry, string>();
  for (const [kind, ofKind] of groupBy(entries, (entry) => entry.kind)) {
    for (let start = 0; start < ofKind.length; start += IDS_PER_DELETE) {
      const remaining = new Set(ofKind.slice(start, start + IDS_PER_DELETE));
      const failure = await writer.attempt(deleteEntries(account, kind, remaining));
      if (failure) for (const entry of remaining) failures.set(entry, failure);
    }
  }
  return failures;
}
