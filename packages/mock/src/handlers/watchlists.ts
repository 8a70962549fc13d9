// One handler an action serves the groups and every kind of entry.
import { entryKinds, type Fields, type Operation } from "../contract.ts";
import { Refusal } from "../exchange.ts";
import type { Table } from "../watchlists.ts";
import type { Call } from "./call.ts";

const DEFAULT_QUOTA = 10;

function fieldsFrom({ account, body }: Call, table: Table): Fields {
  const { valueField } = table;
  const value = body[valueField];
  if (String(value).trim() === "")
    throw new Refusal(400, `Request body property ${valueField} must not be empty`);
  if (table === account.watchlists.groups) return { [valueField]: value };
  if (!account.watchlists.groups.items.has(body.watchlistid))
    throw new Refusal(404, "Request body property watchlistid is the id of no group");
  return { [valueField]: value, watchlistid: body.watchlistid };
}

function checkQuota({ account, operation }: Call, used: number): void {
  const kind = entryKinds.find(({ kind }) => kind === operation.watchlist?.kind);
  if (!kind?.quotaCode) return;
  const quotas: Record<string, number | undefined> = account.scenario.quotas ?? {};
  const limit = quotas[kind.statistic] ?? DEFAULT_QUOTA;
  if (used >= limit) throw new Refusal(409, { error: kind.quotaCode, metric: kind.statistic, used, limit });
}

type Action = NonNullable<Operation["watchlist"]>["action"];

export const watchlistHandlers: Record<Action, (call: Call, table: Table) => unknown> = {
  list: ({ parameters: { watchlistid } }, table) =>
    [...table.items.values()].filter((item) => watchlistid === undefined || item.watchlistid === watchlistid),

  // Nothing is awaited between the count and the save, so concurrent creates cannot pass a quota.
  create(call, table) {
    if (call.account.scenario.billing === "denied" && 403 in call.operation.examples) throw new Refusal(403);
    const fields = fieldsFrom(call, table);
    checkQuota(call, table.items.size);
    return table.save(fields);
  },

  update(call, table) {
    if (!table.items.has(call.parameters.id)) throw new Refusal(404, "Nothing of this kind has this id");
    return table.save(fieldsFrom(call, table), call.parameters.id);
  },

  delete({ account: { watchlists, scenario }, body }, table) {
    const count = (body.ids as unknown[]).filter((id) => table.remove(id)).length;
    if (table === watchlists.groups) watchlists.removeOrphans();
    return scenario.deleteShape === "wrapped" ? { data: { count } } : { success: true, count };
  },

  stats: ({ account }) =>
    Object.fromEntries(
      entryKinds.map(({ kind, statistic }) => [statistic, account.watchlists.of(kind).items.size]),
    ),
};
