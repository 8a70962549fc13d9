// What must hold of records, beyond their fields' types.
import { isDeepStrictEqual } from "node:util";
import {
  type EntryKind,
  type Model,
  type Operation,
  type Parameter,
  requiredParameters,
  watchlistOperation,
} from "@threat-intel/model";
import { sourceField } from "../../discovery/inputs.ts";
import { Watchlist } from "../../discovery/watchlist.ts";
import { bodyOf, confirmed, EMPTY_LIST, listOf } from "../../http/expect.ts";
import { fail, judgeEach, skip, warn } from "../../http/outcome.ts";
import type { Session } from "../../http/session.ts";
import { asParameter, fieldOf, isInteger } from "../../json.ts";
import { type Check, check } from "../check.ts";
import { groupFilterRule, judgeGroupFilter, listGroupIds } from "../group-filter.ts";
import { responseCheck } from "../response-check.ts";
import { cardChecks } from "./cards.ts";

const groupFilter = (operation: Operation, watchlist: Watchlist): Check =>
  check("records/filter", operation, {
    expected: `\`${watchlist.groupField}\` restricts the list to all the entries of that group`,
    spec: "Part 4, Watchlist entries",
    exchangeRule: groupFilterRule(watchlist),
    run: (session) =>
      judgeGroupFilter(session, watchlist, (isSecondRead) =>
        session.once(`group ids ${isSecondRead}`, () => listGroupIds(session)),
      ),
  });

function askedFor(operation: Operation, parameter: Parameter): Check {
  const statedId = operation.success.statedRecord["x-record-id"];
  const field = statedId ?? sourceField(parameter);
  return responseCheck("records/asked-for", operation, {
    expected: "The detail is of the record that was asked for",
    spec: "Part 4, Endpoints",
    level: statedId ? "MUST" : "SHOULD",
    inspect(exchange) {
      const id =
        asParameter(fieldOf(fieldOf(exchange.json, "data"), field)) ?? skip(`the detail has no ${field}`);
      if (id.toLowerCase() === exchange.request.params?.[parameter.name]?.toLowerCase()) return;
      fail(`data.${field} must be the ${parameter.name} in the path; it is another`, exchange);
    },
  });
}

const uniqueIds = (operation: Operation, field: string): Check =>
  responseCheck("records/unique-ids", operation, {
    expected: `No two records have the same \`${field}\``,
    spec: "Part 2, Resources and their fields",
    inspect(exchange) {
      const ids = listOf(exchange).flatMap((record) => asParameter(fieldOf(record, field)) ?? []);
      if (ids.length === 0) skip(EMPTY_LIST);
      const distinct = new Set(ids).size;
      if (distinct < ids.length) {
        fail(`${ids.length} records have only ${distinct} different values of ${field}`, exchange);
      }
    },
  });

function judgeStatistic(
  session: Session,
  operation: Operation,
  { name, statistic }: EntryKind,
): Promise<void> {
  let firstRead: number[] | undefined;
  return confirmed(session, async (isSecondRead) => {
    const [stats, list] = await Promise.all([
      session.once(`stats ${isSecondRead}`, () => session.send({ operation })),
      session.send({ operation: watchlistOperation(session.model, name, "list") }),
    ]);
    const [counted, listed] = [fieldOf(bodyOf(stats), statistic), listOf(list).length];
    if (!isInteger(counted)) skip(`${statistic} is not an integer`);
    if (counted === listed) return;
    firstRead ??= [counted, listed];
    const seen = `${statistic} is ${counted}; the list holds ${listed}`;
    if (isDeepStrictEqual(firstRead, [counted, listed])) fail(seen, stats);
    warn(`${seen}, but the account kept changing while it was read`, stats);
  });
}

// Equality is not stated: a server may count only the entries that are active.
const counts = (operation: Operation): Check =>
  check("records/counts", operation, {
    expected: "Each statistic is the number of entries that its list holds",
    spec: "Part 2, Watchlist statistics",
    level: "SHOULD",
    run: (session) => judgeEach(session.model.entryKinds, (kind) => judgeStatistic(session, operation, kind)),
  });

export function recordChecks(operation: Operation, model: Model): Check[] {
  if (!operation.isRead) return [];
  const { kind = "", action } = operation.watchlist ?? {};
  const checks = cardChecks(operation);
  const pathId = requiredParameters(operation).find(
    (parameter) => parameter.in === "path" && parameter.valueFrom,
  );
  if (operation.envelope === "single" && pathId) checks.push(askedFor(operation, pathId));
  const idField = operation.success.statedRecord["x-record-id"];
  if (action === "list" && idField) checks.push(uniqueIds(operation, idField));
  if (action === "list" && kind !== "group") checks.push(groupFilter(operation, new Watchlist(model, kind)));
  if (action === "stats") checks.push(counts(operation));
  return checks;
}
