// Removes what runs that were killed have left, knowing only the form of the suite's values.
import { findingOf, listOf } from "../check.ts";
import { entryKinds, watchlistOperation } from "../contract.ts";
import { CannotRunError } from "../errors.ts";
import type { Params } from "../exchange.ts";
import { groupField, groupOf } from "../filter.ts";
import { fieldOf, isInteger, stringsIn } from "../json.ts";
import type { Session } from "../session.ts";
import { deleteAll, describeItem, idOf } from "./collection.ts";
import { isMarked, isOwnGroupName, isReservedNumber, valueFieldOf } from "./reserved.ts";

export interface Cleanup {
  removed: string[];
  leftovers: string[];
}

/** The group's name may be among an entry's fields, and proves nothing about the entry. */
function suiteValueOf(kind: string, record: unknown, groupNames: unknown[]): string | undefined {
  const value = fieldOf(record, valueFieldOf(kind));
  // A BIN that is listed as a number has lost its zeros.
  const texts = isInteger(value) ? [`${value}`.padStart(6, "0")] : stringsIn(value ?? record);
  return texts.find((text) => isReservedNumber(text) || (isMarked(text) && !groupNames.includes(text)));
}

async function removeAll(session: Session): Promise<Cleanup> {
  const list = async (kind: string, params?: Params): Promise<unknown[]> => {
    const answer = await session.send({ operation: watchlistOperation(kind, "list"), params });
    return params && answer.status === 404 ? [] : listOf(answer);
  };
  const idsOf = (kind: string, records: unknown[]) => records.flatMap((record) => idOf(kind, record) ?? []);
  const groups = await list("group");
  const ownGroups = groups.filter((group) => isOwnGroupName(fieldOf(group, valueFieldOf("group"))));
  const ownGroupIds = idsOf("group", ownGroups).map(String);
  const otherGroupIds = idsOf("group", groups).filter((id) => !ownGroupIds.includes(`${id}`));
  const groupNames = ownGroups.map((group) => fieldOf(group, valueFieldOf("group")));
  const inUse = new Set<string>();
  const found: { kind: string; record: unknown; label: string }[] = [];

  for (const kind of Object.keys(entryKinds)) {
    const all = await list(kind);
    // Where entries do not name their group, the filter does, provided that it filters.
    const placed = new Map<string, string>();
    if (all.some((entry) => !groupOf(entry))) {
      const inGroup = async (id: unknown) =>
        (await list(kind, { [groupField]: `${id}` })).map((entry) => JSON.stringify(entry));
      for (const id of [...ownGroupIds, ...otherGroupIds.slice(0, 1)])
        for (const entry of await inGroup(id)) placed.set(entry, `${id}`);
    }
    const own = all.filter((record) => {
      const group = groupOf(record) ?? placed.get(JSON.stringify(record));
      const value = suiteValueOf(kind, record, groupNames);
      const isOwn = value && (isMarked(value) || (group !== undefined && !otherGroupIds.includes(group)));
      if (isOwn) found.push({ kind, record, label: describeItem(kind, idOf(kind, record), value) });
      else if (group) inUse.add(group);
      return isOwn;
    });
    await deleteAll(session, kind, idsOf(kind, own));
  }
  await deleteAll(
    session,
    "group",
    ownGroupIds.filter((id) => !inUse.has(id)),
  );
  for (const [index, record] of ownGroups.entries()) {
    const label = describeItem("group", idOf("group", record), `${groupNames[index]}`);
    const note = inUse.has(`${idOf("group", record)}`)
      ? ", which holds entries that the suite did not make"
      : "";
    found.push({ kind: "group", record, label: label + note });
  }

  const result: Cleanup = { removed: [], leftovers: [] };
  for (const kind of new Set(found.map((item) => item.kind))) {
    const key = (record: unknown): unknown => idOf(kind, record) ?? JSON.stringify(record);
    const remaining = new Set((await list(kind)).map(key));
    for (const { record, label } of found.filter((item) => item.kind === kind)) {
      result[remaining.has(key(record)) ? "leftovers" : "removed"].push(label);
    }
  }
  return result;
}

export async function removeLeftovers(session: Session): Promise<Cleanup> {
  let result: Cleanup | undefined;
  const hindrance = await findingOf(async () => {
    result = await removeAll(session);
  });
  if (result) return result;
  throw new CannotRunError(
    `The cleanup could not finish: ${hindrance?.message}. Run it again when the server answers.`,
  );
}
