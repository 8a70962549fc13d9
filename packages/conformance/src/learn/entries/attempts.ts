// Tries one request body on the run's own records, and reads from the list what became of it.

import { withValueAt } from "@threat-intel/model";
import type { Draft, Trial } from "@threat-intel/profiling";
import { recordsAt } from "../../discovery/dialect-walk.ts";
import type { Id } from "../../discovery/watchlist.ts";
import { describeRefusal, isBillingRefusal, isSuccess, quotaCodeOf } from "../../http/exchange.ts";
import { sendAside } from "../../http/expect.ts";
import { skip } from "../../http/outcome.ts";
import { scrub } from "../../http/scrub.ts";
import type { Collection, Write, WriteOptions } from "../../writes/collection.ts";
import { holds, resembles } from "../../writes/reserved.ts";

/** The run's two groups: the one that an entry is meant for, and the other. A group's own body has neither. */
export type Placement = [target?: string, other?: string];

/** A BIN that is listed as a number has lost its zeros. */
export const shows = (record: unknown, value: string): boolean =>
  resembles(record, value) ||
  (/^\d+$/.test(value) && new RegExp(`[:[,]${Number(value)}[,}\\]]`).test(JSON.stringify(record)));

export function writeOptions(draft: Draft, [groupId, otherGroupId]: Placement): WriteOptions {
  const body = (value: string): unknown => {
    const fields = [
      ...(draft.decoys ?? []).map((path) => [path, otherGroupId] as const),
      ...draft.groups.map((path) => [path, groupId] as const),
      ...draft.values.map((path) => [path, value] as const),
      ...Object.entries(draft.constants),
    ];
    return fields.reduce<unknown>((sofar, [path, member]) => withValueAt(sofar, path, member), {});
  };
  return { body, groupId, purpose: "aside" };
}

/** The filter must find it there, and the entry must not name only the other group: a filter may be ignored. */
async function isInGroup({ session, watchlist }: Collection, id: Id, [target, other]: Placement) {
  if (target === undefined || other === undefined) return true;
  const request = { operation: watchlist.operations.list, params: { [watchlist.groupField]: target } };
  const entry = recordsAt(await sendAside(session, request), "")?.find(
    (record) => watchlist.idOf(record) === id,
  );
  return entry !== undefined && (holds(entry, target) || !holds(entry, other));
}

/** Skips if the response says nothing about the body. */
function refusalIn({ exchange }: Write, { session }: Collection): Trial | undefined {
  if (isSuccess(exchange)) return undefined;
  if (isBillingRefusal(exchange)) skip("billing denies access");
  if (quotaCodeOf(session.model, exchange)) skip("the quota is full");
  const reason = scrub(describeRefusal(exchange), session.settings);
  const isAboutBody = [400, 404, 409, 422, 500].includes(exchange.status);
  return isAboutBody ? { result: "refused", complaint: exchange.json, reason } : skip(reason);
}

const accepted = (own: unknown[], { value }: Write, isInGroup: boolean): Trial =>
  shows(own, value) ? { result: "listed", isInGroup } : { result: "not-listed" };

/** `inspect` sees the list while the new entry is in it. The entry is then removed, to spare the quota. */
export function createAttempt(
  collection: Collection,
  placement: Placement,
  inspect: (entries: unknown[], stored: string) => void,
) {
  return async (draft: Draft): Promise<Trial> => {
    const write = await collection.create(writeOptions(draft, placement));
    const refusal = refusalIn(write, collection);
    if (refusal) return refusal;
    const { all, own } = await collection.list();
    if (shows(own, write.value)) inspect(all, write.value);
    const [id, ...older] = own.flatMap((record) => collection.watchlist.idOf(record) ?? []);
    // Each further attempt would leave one more entry behind.
    if (id === undefined) skip("a create was accepted, but the list shows no new entry with an id");
    if (older.length > 0) skip("a test entry could not be deleted");
    const trial = accepted(own, write, await isInGroup(collection, id, placement));
    await collection.delete([id], { purpose: "aside" });
    return trial;
  };
}

/** Each attempt asks for the group that the record is not in, so that a move shows. */
export function updateAttempt(collection: Collection, id: Id, [home, away]: Placement) {
  let placement: Placement = [away, home];
  return async (draft: Draft): Promise<Trial> => {
    const write = await collection.update(id, writeOptions(draft, placement));
    const refusal = refusalIn(write, collection);
    if (refusal) return refusal;
    const hasMoved = await isInGroup(collection, id, placement);
    if (hasMoved) placement = [placement[1], placement[0]];
    return accepted((await collection.list()).own, write, hasMoved);
  };
}
