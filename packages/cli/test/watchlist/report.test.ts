import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { account, scratch } from "../harness.ts";
import { csv, holding } from "./support.ts";

const scenario = {
  ...holding("keyword,old,A", "keyword,moving,A", "keyword,stays,A"),
  quotas: { domains: 0 },
};
const rows = ["keyword,stays,A", "keyword,moving,B", "domain,a.example,B"];

async function reportOf(fileRows, ...flags) {
  const { call } = await account(scenario);
  const path = join(scratch(), "reports", "plan.json");
  const { code } = await call("watchlist", "sync", csv(...fileRows), "--json", path, ...flags);
  return { code, ...JSON.parse(readFileSync(path, "utf8")) };
}

test("--json with --dry-run gives the plan", async () => {
  const status = "planned";
  expect(await reportOf(rows, "--prune", "--dry-run")).toEqual({
    code: 0,
    version: 1,
    writtenAt: expect.stringMatching(/Z$/),
    file: expect.stringContaining("watchlist.csv"),
    dryRun: true,
    prune: true,
    outcome: "planned",
    unchanged: 1,
    changes: [
      { action: "create-group", group: "B", status },
      { action: "delete", kind: "keyword", value: "old", group: "A", id: 1, reason: "not-in-file", status },
      {
        action: "move",
        kind: "keyword",
        value: "moving",
        group: "B",
        line: 3,
        id: 2,
        from: { kind: "keyword", group: "A" },
        status,
      },
      { action: "create", kind: "domain", value: "a.example", group: "B", line: 4, status },
    ],
    duplicates: [],
    inactive: [],
    warnings: [],
    errors: [],
  });
});

test("--json gives each change's outcome", async () => {
  const done = { status: "done" };
  expect(await reportOf(rows, "--prune")).toMatchObject({
    code: 1,
    outcome: "incomplete",
    changes: [
      done,
      done,
      done,
      { status: "left-out", error: expect.stringContaining("quota_domains_reached") },
    ],
  });
});

test.each([
  [["keyword,stays,A"], [], { code: 0, outcome: "no-changes", changes: [] }],
  [["keyword,new,A"], [], { code: 0, outcome: "applied" }],
  [
    ["bin,789,A"],
    [],
    { code: 2, outcome: "refused", errors: [expect.stringContaining("line 2"), expect.any(String)] },
  ],
  [
    rows,
    ["--prune", "--max-deletes", "0"],
    { code: 2, outcome: "refused", changes: expect.objectContaining({ length: 4 }) },
  ],
  [["keyword,4111 1111 1111 1111,A"], [], { changes: [{ value: "4111 11** **** 1111" }] }],
])("--json is written however the run ends (%#)", async (fileRows, flags, report) => {
  expect(await reportOf(fileRows, ...flags)).toMatchObject(report);
});

test("a report that cannot be written, or would overwrite the file, stops the run before any write", async () => {
  const { call, requests } = await account(scenario);
  const file = csv(...rows);
  for (const path of [file, join(file, "plan.json"), scratch(), "-"]) {
    expect((await call("watchlist", "sync", file, "--json", path)).code).toBe(2);
  }
  expect(await requests()).toEqual([]);
});
