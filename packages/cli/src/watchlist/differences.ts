// Where the account is not quite what the file says, though nothing failed: spellings, groups and statuses.
import { mayBeInactive } from "@threat-intel/model";
import { type AccountEntry, identityOf } from "./account.ts";
import type { Applied } from "./apply/apply.ts";
import { deletesOf, type Plan } from "./plan/plan.ts";
import { statusWarnings } from "./statuses.ts";
import { quoted } from "./text.ts";
import { keyOf } from "./values.ts";

/** An entry, as the JSON gives it. */
export function describeEntry(
  { account, newGroups }: Plan,
  { kind, value, groupId, id, status }: AccountEntry,
) {
  const group = [...account.groups, ...newGroups].find((each) => each.id === groupId)?.name ?? null;
  return { kind, value, group, id, status };
}

/** Those in the file's groups that stay, and those that the service put elsewhere. */
export function inactiveEntries(plan: Plan, applied: Applied | undefined): AccountEntry[] {
  const groupIds = new Set([...plan.namedGroupIds, ...plan.newGroups.map(({ id }) => id)]);
  const pruned = new Set(deletesOf(plan).map(identityOf));
  const stored = new Set([...(applied?.stored.values() ?? [])].map(({ entry }) => identityOf(entry)));
  return (applied?.entries ?? plan.account.entries).filter(
    (entry) =>
      mayBeInactive(entry.status) &&
      (stored.has(identityOf(entry)) || (groupIds.has(entry.groupId) && !pruned.has(identityOf(entry)))),
  );
}

function storageWarnings(plan: Plan, { stored }: Applied): string[] {
  return [...stored].flatMap(([{ line, kind, value, group }, { entry, differs }]) => {
    if (!differs) return [];
    const spelling = keyOf(kind, entry.value) !== keyOf(kind, value) && `as ${quoted(entry.value)}`;
    const groupName = describeEntry(plan, entry).group ?? entry.groupId;
    const place = entry.groupId !== group.id && `in the group ${quoted(groupName)}`;
    const how = [spelling, place].filter(Boolean).join(" ");
    return `Line ${line}: the service keeps the ${kind} ${quoted(value)} ${how}. If that is right, write it so in the file.`;
  });
}

/** The warnings that follow the plan. `applied` is absent if nothing was sent. */
export const closingWarnings = (plan: Plan, applied?: Applied): string[] => [
  ...(applied ? [...storageWarnings(plan, applied), ...applied.warnings] : []),
  ...statusWarnings(inactiveEntries(plan, applied)),
];
