// One handler for each action serves the groups and every kind of entry.
import { flatten, type JsonObject, ownValue, type WatchlistAction } from "@threat-intel/model";
import type { Table } from "../account/watchlists.ts";
import type { Call } from "../dialect/call.ts";
import { serverBodyName } from "../dialect/request.ts";
import { serverItem, serverResource } from "../dialect/response.ts";
import { HttpError } from "../http/message.ts";

const DEFAULT_QUOTA = 10;

function fieldsToSave(
  { account, operation, body }: Call,
  { kind: { valueField, groupField } }: Table,
): JsonObject {
  const badField = (status: number, name: string, problem: string): HttpError =>
    new HttpError(status, `Request body property ${serverBodyName(operation, name)} ${problem}`);
  if (String(body[valueField]).trim() === "") throw badField(400, valueField, "must not be empty");
  if (groupField && !account.watchlists.groups.items.has(body[groupField]))
    throw badField(404, groupField, "is the id of no group");
  const known = Object.keys(flatten(operation.requestBody?.schema).properties);
  return Object.fromEntries(known.flatMap((name) => (body[name] === undefined ? [] : [[name, body[name]]])));
}

function checkQuota({ account }: Call, { kind: { quotaCode, statistic }, items }: Table): void {
  if (!quotaCode || !statistic) return;
  const limit = ownValue(account.scenario.quotas, statistic) ?? DEFAULT_QUOTA;
  if (items.size >= limit)
    throw new HttpError(409, { error: quotaCode, metric: statistic, used: items.size, limit });
}

export const WATCHLIST_HANDLERS: Record<WatchlistAction, (call: Call, table: Table) => unknown> = {
  list(call, { items, kind }) {
    const groupId = kind.groupField && call.parameters[kind.groupField];
    return [...items.values()]
      .filter((item) => !kind.groupField || groupId === undefined || item[kind.groupField] === groupId)
      .map((item) => serverItem(call, kind, item));
  },

  // Nothing is awaited between the count and the save, so concurrent creates cannot exceed a quota.
  create(call, table) {
    if (call.account.scenario.billing === "denied" && 403 in call.operation.responses)
      throw new HttpError(403);
    const fields = fieldsToSave(call, table);
    checkQuota(call, table);
    return serverItem(call, table.kind, table.save(fields));
  },

  update(call, table) {
    const { id } = call.parameters;
    if (!table.items.has(id)) throw new HttpError(404, "Nothing of this kind has this id");
    return serverItem(call, table.kind, table.save(fieldsToSave(call, table), id));
  },

  delete({ account: { watchlists, scenario }, body }, table) {
    const count = (body.ids as unknown[]).filter((id) => table.remove(id)).length;
    if (table === watchlists.groups) watchlists.removeOrphans();
    return scenario.deleteShape === "wrapped" ? { data: { count } } : { success: true, count };
  },

  stats(call) {
    const { model, watchlists } = call.account;
    const counts = model.entryKinds.map(({ name, statistic }) => [statistic, watchlists.of(name).items.size]);
    return serverResource(call, Object.fromEntries(counts));
  },
};
