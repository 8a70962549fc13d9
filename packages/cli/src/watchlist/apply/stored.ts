// Works out from a listing what the service made of the entries that it was sent. It sends nothing.
import { groupBy } from "@threat-intel/model";
import type { AccountEntry } from "../account.ts";
import { compareIds } from "../plan/groups.ts";
import type { DesiredEntry } from "../plan/plan.ts";
import { lookalikeFinder } from "../spellings.ts";
import { keyOf } from "../values.ts";

/** Entries of one kind that the service accepted, each with the id in its response, if it gave one. */
export type SentEntries = Map<DesiredEntry, string | undefined>;

export interface Stored {
  entry: AccountEntry;
  /** It has another spelling or another group than was sent. */
  differs: boolean;
  /** New copies of `entry`, which the account already had. */
  surplus: AccountEntry[];
}

const placeOf = ({ kind, value, groupId }: Omit<AccountEntry, "id">): string =>
  `${groupId}\n${keyOf(kind, value)}`;

/** An entry that is not listed in any form is left out. */
export function findStored(
  sent: SentEntries,
  listed: AccountEntry[],
  isNew: (entry: AccountEntry) => boolean,
): Map<DesiredEntry, Stored> {
  const byPlace = groupBy(listed, placeOf);
  const stored = new Map<DesiredEntry, Stored>();
  const unexplained = new Set(listed.filter(isNew));
  const missing = (): DesiredEntry[] => [...sent.keys()].filter((wanted) => !stored.has(wanted));

  for (const wanted of sent.keys()) {
    const copies = byPlace.get(placeOf({ ...wanted, groupId: wanted.group.id ?? "" })) ?? [];
    for (const copy of copies) unexplained.delete(copy);
    if (copies[0]) stored.set(wanted, { entry: copies[0], differs: false, surplus: [] });
  }
  if (stored.size === sent.size) return stored;

  function storedAs(wanted: DesiredEntry, found: AccountEntry | undefined): void {
    if (!found) return;
    // The oldest stays. Two runs at once must agree on that, or each would delete the other's.
    const [entry = found, ...others] = (byPlace.get(placeOf(found)) ?? []).toSorted(
      (a, b) => Number(isNew(a)) - Number(isNew(b)) || compareIds(a.id, b.id),
    );
    for (const copy of [entry, ...others]) unexplained.delete(copy);
    stored.set(wanted, { entry, differs: true, surplus: others.filter(isNew) });
  }

  // From the surest sign to the least sure.
  const byId = new Map(listed.map((entry) => [String(entry.id), entry]));
  for (const wanted of missing()) storedAs(wanted, byId.get(sent.get(wanted) ?? ""));
  const lookalikesOf = lookalikeFinder(listed);
  for (const wanted of missing()) {
    const lookalikes = lookalikesOf(wanted);
    const inGroup = lookalikes.find(({ groupId }) => groupId === wanted.group.id);
    storedAs(wanted, lookalikes.find((entry) => unexplained.has(entry)) ?? inGroup ?? lookalikes[0]);
  }
  const [rest, newEntries] = [missing(), [...unexplained].sort((a, b) => compareIds(a.id, b.id))];
  if (rest.length !== newEntries.length) return stored;
  for (const [index, wanted] of rest.entries()) storedAs(wanted, newEntries[index]);
  return stored;
}
