import { type Check, check } from "../check.ts";
import type { Operation } from "../contract.ts";
import { judgeWrite } from "../writes/cycle.ts";

const refused = "A write that is refused changes nothing";

const rules: Record<string, Record<string, string>> = {
  create: { shown: "What was created is listed, once and in its group", refused },
  update: { shown: "An update shows in the list, on its own record and no other", refused },
  delete: {
    shown: "What was deleted is no longer listed, and all else is",
    count: "`count` is the number of items removed",
    refused,
  },
};

const entryCreateRules = {
  stats: "The statistics follow creates and deletes",
  filter: "A new entry is listed under its own group and no other",
};

export function writeChecks(operation: Operation): Check[] {
  const { kind, action = "" } = operation.watchlist ?? {};
  const own = { ...rules[action], ...(action === "create" && kind !== "group" && entryCreateRules) };
  return Object.entries(own).map(([name, expected]) =>
    check(`writes/${name}`, operation, {
      expected,
      spec: name === "count" ? "Part 2, Batch delete result" : "Part 4, Watchlist groups and entries",
      run: (session) => judgeWrite(session, operation, `writes/${name}`),
    }),
  );
}
