// `--cleanup`: removes what killed runs have left, knowing only the form of the suite's values.

import { stringsIn } from "@threat-intel/model";
import { Watchlist } from "../discovery/watchlist.ts";
import { CannotRunError } from "../errors.ts";
import { listOf } from "../http/expect.ts";
import { asOutcome } from "../http/outcome.ts";
import type { Session } from "../http/session.ts";
import { isInteger } from "../json.ts";
import { describeRecord } from "./ownership.ts";
import { deleteAll } from "./removal.ts";
import { holds, isMarked, isReservedNumber, isSuiteGroupName, isTestBin } from "./reserved.ts";
import { listedValues } from "./test-values.ts";

export interface Cleanup {
  removed: string[];
  leftovers: string[];
}

interface Groups {
  suiteIds: string[];
  suiteNames: unknown[];
  otherIds: string[];
}

interface Leftover {
  record: unknown;
  label: string;
  /** It must stay, and is only reported. */
  isKept?: boolean;
}

async function list(session: Session, watchlist: Watchlist, groupId?: string): Promise<unknown[]> {
  const params = groupId === undefined ? undefined : { [watchlist.groupField]: groupId };
  const exchange = await session.send({ operation: watchlist.operations.list, params });
  return params && exchange.status === 404 ? [] : listOf(exchange);
}

/** An entry's fields may include its group's name, which proves nothing about the entry. */
function suiteValueOf(
  watchlist: Watchlist,
  record: unknown,
  { suiteNames }: Groups,
  isStandIn: (text: string) => boolean,
): string | undefined {
  const value = watchlist.listedValue(record);
  // A BIN that is listed as a number has lost its zeros.
  const texts = isInteger(value) ? [`${value}`.padStart(6, "0")] : stringsIn(value ?? record);
  return texts.find(
    (text) => isReservedNumber(text) || isStandIn(text) || (isMarked(text) && !suiteNames.includes(text)),
  );
}

/** Every entry with its group. If entries do not name their group, the filter tells, provided that it filters. */
async function entriesWithGroups(
  session: Session,
  watchlist: Watchlist,
  groups: Groups,
): Promise<{ record: unknown; groupId?: string }[]> {
  const entries = await list(session, watchlist);
  const filtered = new Map<string, string>();
  if (entries.some((entry) => !watchlist.groupOf(entry))) {
    for (const id of [...groups.suiteIds, ...groups.otherIds.slice(0, 1)]) {
      for (const entry of await list(session, watchlist, id)) filtered.set(JSON.stringify(entry), id);
    }
  }
  return entries.map((record) => ({
    record,
    groupId: watchlist.groupOf(record) ?? filtered.get(JSON.stringify(record)),
  }));
}

/** Deletes the leftovers, and files each by whether the list still shows it. */
async function remove(
  session: Session,
  watchlist: Watchlist,
  found: Leftover[],
  result: Cleanup,
): Promise<void> {
  if (found.length === 0) return;
  const ids = found.flatMap(({ record, isKept }) => (isKept ? [] : (watchlist.idOf(record) ?? [])));
  const operation = watchlist.operations.delete;
  await deleteAll(ids, (batch) =>
    session.send({ operation, body: watchlist.deleteBody(batch), purpose: "cleanup" }),
  );
  const keyOf = (record: unknown): unknown => watchlist.idOf(record) ?? JSON.stringify(record);
  const remaining = new Set((await list(session, watchlist)).map(keyOf));
  for (const { record, label } of found)
    result[remaining.has(keyOf(record)) ? "leftovers" : "removed"].push(label);
}

async function removeAll(session: Session): Promise<Cleanup> {
  const result: Cleanup = { removed: [], leftovers: [] };
  const groupList = new Watchlist(session.model, "group");
  const allGroups = await list(session, groupList);
  const suiteGroups = allGroups.filter((group) => isSuiteGroupName(groupList.listedValue(group)));
  const idOf = (group: unknown): string => `${groupList.idOf(group)}`;
  const groups: Groups = {
    suiteIds: suiteGroups.map(idOf),
    suiteNames: suiteGroups.map((group) => groupList.listedValue(group)),
    otherIds: allGroups.filter((group) => !suiteGroups.includes(group)).map(idOf),
  };

  const groupsInUse = new Set<string | undefined>();
  for (const { name } of session.model.entryKinds) {
    const watchlist = new Watchlist(session.model, name);
    const found: Leftover[] = [];
    for (const { record, groupId } of await entriesWithGroups(session, watchlist, groups)) {
      // People watch these too, so they are the suite's only in a group of the suite's.
      const isInSuiteGroup = groups.suiteIds.includes(groupId ?? "");
      const listed = isInSuiteGroup ? await listedValues(session, watchlist) : [];
      const isStandIn = (text: string): boolean =>
        isInSuiteGroup && (isTestBin(text) || listed.some((name) => holds(text, name)));
      const value = suiteValueOf(watchlist, record, groups, isStandIn);
      const isOutsideAccountGroups = groupId !== undefined && !groups.otherIds.includes(groupId);
      if (value && (isMarked(value) || isOutsideAccountGroups)) {
        found.push({ record, label: describeRecord(name, watchlist.idOf(record), value) });
      } else groupsInUse.add(groupId);
    }
    await remove(session, watchlist, found, result);
  }

  const foundGroups = suiteGroups.map((record): Leftover => {
    const label = describeRecord("group", idOf(record), `${groupList.listedValue(record)}`.slice(0, 60));
    if (!groupsInUse.has(idOf(record))) return { record, label };
    return { record, label: `${label}, which holds entries that the suite did not make`, isKept: true };
  });
  await remove(session, groupList, foundGroups, result);
  return result;
}

export function removeLeftovers(session: Session): Promise<Cleanup> {
  return removeAll(session).catch((error: unknown) => {
    const { message } = asOutcome(error);
    throw new CannotRunError(
      `The cleanup could not finish: ${message}. Run it again when the server answers.`,
    );
  });
}
