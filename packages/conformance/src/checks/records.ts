import { isDeepStrictEqual } from "node:util";
import {
  bodyOf,
  type Check,
  check,
  confirmed,
  emptyList,
  fail,
  judgeEach,
  listOf,
  skip,
  warn,
} from "../check.ts";
import {
  entryKinds,
  type Operation,
  type Parameter,
  requiredParameters,
  watchlistOperation,
} from "../contract.ts";
import type { Exchange } from "../exchange.ts";
import { groupField, judgeGroupFilter, listGroupIds } from "../filter.ts";
import { asParameter, fieldOf, isInteger, recordsIn } from "../json.ts";
import { judgeMask, visibleRuns } from "../masking.ts";
import { sourceField } from "../readings.ts";
import type { Schema } from "../schema.ts";
import type { Session } from "../session.ts";
import { successesOf } from "./schema.ts";

/** Runs `judge` on each string that any record of the operation has in the field. */
async function judgeValues(
  session: Session,
  operation: Operation,
  field: string,
  judge: (value: string, path: string, exchange: Exchange) => void,
): Promise<void> {
  const values = (await successesOf(session, operation)).flatMap((exchange) => {
    const records = operation.isList ? recordsIn(exchange.json) : [fieldOf(exchange.json, "data")];
    return records.map((record, index) => ({ value: fieldOf(record, field), index, exchange }));
  });
  if (values.length === 0) skip(emptyList);
  await judgeEach(values, ({ value, index, exchange }) =>
    typeof value === "string"
      ? judge(value, `data${operation.isList ? `[${index}]` : ""}.${field}`, exchange)
      : skip(`records not checked: none has a ${field}`),
  );
}

const masked = (operation: Operation, field: string, mask: NonNullable<Schema["x-masked"]>): Check =>
  check(`records/masked-${field}`, operation, {
    expected: `Of \`${field}\`, only the first ${mask.first} and the last ${mask.last} digits show`,
    spec: "Part 2, Payment card record",
    phase: "review",
    run: (session) =>
      judgeValues(session, operation, field, (value, path, exchange) => {
        const verdict = judgeMask(value, mask);
        const digits = visibleRuns(value).join("").length;
        if (verdict === "too-much")
          fail(`${path} must be masked; it shows ${digits} digits, some from the middle`, exchange);
        if (verdict === "too-little") warn(`${path} shows only ${digits} digits`, exchange);
      }),
  });

const leadingDigits = (operation: Operation, field: string, { name }: Parameter): Check =>
  check("records/filter", operation, {
    expected: `Every \`${field}\` begins with the \`${name}\` that was asked for`,
    spec: "Part 4, Dataleaks",
    phase: "review",
    run: (session) =>
      judgeValues(session, operation, field, (value, path, exchange) => {
        const [leading = ""] = visibleRuns(value);
        const asked = exchange.call.params?.[name] ?? "";
        if (!/^\d+$/.test(asked) || !/^\d+$/.test(leading)) skip(`no leading digits show in ${field}`);
        if (!leading.startsWith(asked) && !asked.startsWith(leading))
          fail(`${path} is of another ${name}`, exchange);
      }),
  });

const groupFilter = (operation: Operation): Check =>
  check("records/filter", operation, {
    expected: `\`${groupField}\` restricts the list to all the entries of that group`,
    spec: "Part 4, Watchlist entries",
    run: (session) =>
      judgeGroupFilter(session, operation, (isSecondRead) =>
        session.once(`group ids ${isSecondRead}`, () => listGroupIds(session)),
      ),
  });

const sameRecord = (operation: Operation, parameter: Parameter): Check =>
  check("records/asked-for", operation, {
    expected: "The detail is of the record that was asked for",
    spec: "Part 4, Endpoints",
    level: operation.statedRecord["x-record-id"] ? "MUST" : "SHOULD",
    async run(session) {
      const field = operation.statedRecord["x-record-id"] ?? sourceField(parameter);
      await judgeEach(await successesOf(session, operation), (answer) => {
        const id =
          asParameter(fieldOf(fieldOf(answer.json, "data"), field)) ?? skip(`the detail has no ${field}`);
        if (id.toLowerCase() === answer.call.params?.[parameter.name]?.toLowerCase()) return;
        fail(`data.${field} must be the ${parameter.name} in the path; it is another`, answer);
      });
    },
  });

const uniqueIds = (operation: Operation, field: string): Check =>
  check("records/unique-ids", operation, {
    expected: `No two records have the same \`${field}\``,
    spec: "Part 2, Resources and their fields",
    phase: "review",
    run: async (session) =>
      judgeEach(await successesOf(session, operation), (answer) => {
        const ids = listOf(answer).flatMap((record) => asParameter(fieldOf(record, field)) ?? []);
        if (ids.length === 0) skip(emptyList);
        const distinct = new Set(ids).size;
        if (distinct < ids.length)
          fail(`${ids.length} records have only ${distinct} different values of ${field}`, answer);
      }),
  });

const counts = (operation: Operation): Check =>
  check("records/counts", operation, {
    expected: "Each statistic is the number of entries that its list holds",
    spec: "Part 2, Watchlist statistics",
    run: (session) =>
      judgeEach(Object.entries(entryKinds), ([kind, { statistic }]) => {
        let firstRead: number[] | undefined;
        return confirmed(session, async (isSecondRead) => {
          const [stats, list] = await Promise.all([
            session.once(`stats ${isSecondRead}`, () => session.send({ operation })),
            session.send({ operation: watchlistOperation(kind, "list") }),
          ]);
          const [counted, listed] = [fieldOf(bodyOf(stats), statistic), listOf(list).length];
          if (!isInteger(counted)) skip(`${statistic} is not an integer`);
          if (counted === listed) return;
          firstRead ??= [counted, listed];
          const seen = `${statistic} is ${counted}; the list holds ${listed}`;
          if (isDeepStrictEqual(firstRead, [counted, listed])) fail(seen, stats);
          warn(`${seen}, but the account kept changing while it was read`, stats);
        });
      }),
  });

export function recordChecks(operation: Operation): Check[] {
  if (!operation.isRead) return [];
  const { statedRecord, parameters, envelope, watchlist } = operation;
  const id = statedRecord["x-record-id"];
  const checks: Check[] = [];
  for (const [field, { "x-masked": mask }] of Object.entries(statedRecord.properties ?? {})) {
    if (!mask) continue;
    checks.push(masked(operation, field, mask));
    // A number's visible start can be held against a parameter that is a run of digits: the BIN.
    const prefix = parameters.find((each) => each["x-scope"] && /^\d+$/.test(`${each.example}`));
    if (prefix) checks.push(leadingDigits(operation, field, prefix));
  }
  const pathId = requiredParameters(operation).find((each) => each.in === "path" && each["x-value-from"]);
  if (envelope === "single" && pathId) checks.push(sameRecord(operation, pathId));
  if (watchlist?.action === "list" && id) checks.push(uniqueIds(operation, id));
  if (watchlist && parameters.some(({ name }) => name === groupField)) checks.push(groupFilter(operation));
  if (watchlist?.action === "stats") checks.push(counts(operation));
  return checks;
}
