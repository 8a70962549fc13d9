import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { account, EXAMPLE } from "../harness.ts";
import { csv, values } from "./support.ts";

const rowsOf = (text) => text.trim().split("\n").sort();

test("sync creates what is missing, and a second run changes nothing", async () => {
  const { call, writes } = await account({ empty: true });
  const plan = await call("watchlist", "sync", EXAMPLE, "--dry-run");
  expect(plan).toMatchObject({ code: 0, stdout: expect.stringContaining("create 2 groups and 7 entries") });
  expect(await writes()).toEqual([]);

  expect((await call("watchlist", "sync", EXAMPLE)).code).toBe(0);
  expect(rowsOf((await call("watchlist", "list", "--format", "csv")).stdout)).toEqual(
    rowsOf(readFileSync(EXAMPLE, "utf8")),
  );
  expect((await call("watchlist", "sync", EXAMPLE, "--prune")).stdout).toContain("No changes");
  expect(await writes()).toHaveLength(9);
});

test("repeated rows and other letter cases are one entry", async () => {
  const { call, writes } = await account();
  await call(
    "watchlist",
    "sync",
    csv("domain,EXAMPLE.com,corporate", "keyword,a,New", "keyword,A,NEW", "keyword,a,New"),
  );
  expect(await writes()).toEqual(["createWatchlistGroup", "createKeywordEntry"]);
});

test("every bad row is reported, and nothing is sent", async () => {
  const { call, requests } = await account();
  const { code, stderr } = await call(
    "watchlist",
    "sync",
    csv("keyword,fine,A", "bin,4.57E+07,A", "\u001b[2Jcolour,red,A"),
  );
  expect(code).toBe(2);
  expect(stderr).toMatch(/line 3: .*scientific.*\n.*line 4: .*\n.*2 bad rows/);
  expect(await requests()).toEqual([]);
});

describe("pruning", () => {
  test("happens only with --prune, only in the named groups, and before that kind's creates", async () => {
    const { call, ti } = await account({ quotas: { domains: 2 } });
    const file = csv("domain,example.org,Corporate");
    expect((await call("watchlist", "sync", file)).code).toBe(1);
    expect(await values(ti.watchlists.domains, "domain")).toEqual(["example.com", "example.net"]);

    expect((await call("watchlist", "sync", file, "--prune")).code).toBe(0);
    expect(await values(ti.watchlists.domains, "domain")).toEqual(["example.net", "example.org"]);
    expect(await values(ti.watchlists.bins, "watchlistid")).toEqual(["grp-2"]);
  });

  test("never follows from a file with no rows", async () => {
    const { call, writes } = await account();
    expect((await call("watchlist", "sync", csv(), "--prune")).code).toBe(0);
    expect(await writes()).toEqual([]);
  });

  test("is refused above --max-deletes, which is 10", async () => {
    const { call, writes } = await account();
    const file = csv("domain,example.com,Corporate", "keyword,new,Brands");
    const refused = await call("watchlist", "sync", file, "--prune");
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("--max-deletes 11") });
    expect(await writes()).toEqual([]);
    expect((await call("watchlist", "sync", file, "--prune", "--max-deletes", "11")).stdout).toContain(
      "12 changes made",
    );
  });

  test("waits while a group cannot be created", async () => {
    const { call, writes } = await account({ faults: [{ operation: "createWatchlistGroup", status: 400 }] });
    const { code } = await call(
      "watchlist",
      "sync",
      csv("domain,example.com,New", "bin,000123,Corporate"),
      "--prune",
    );
    expect(code).toBe(1);
    expect(await writes()).toEqual(["createWatchlistGroup"]);
  });

  test("does not trust a delete that removed nothing", async () => {
    const { call } = await account({ faults: [{ operation: "deleteBinEntries", body: { count: 0 } }] });
    const { code, stdout } = await call("watchlist", "sync", csv("domain,example.com,Corporate"), "--prune");
    expect(code).toBe(1);
    expect(stdout).toMatch(/still lists the entry.*\n- bin +000123/);
  });
});

test.each([
  [
    "without id",
    { faults: [{ operation: "listBinEntries", body: [{ bin: "000123", watchlistid: "grp-1" }] }] },
  ],
  [
    "without bin. They have the keys id, number, watchlistid. Run threat-intel profile learn",
    { faults: [{ operation: "listBinEntries", body: [{ id: 1, number: "000123", watchlistid: "grp-1" }] }] },
  ],
  [
    "that share an id",
    {
      faults: [
        {
          operation: "listBinEntries",
          body: ["000123", "000456"].map((bin) => ({ id: 1, bin, watchlistid: "grp-1" })),
        },
      ],
    },
  ],
  ["without watchlistid", { faults: [{ operation: "listBinEntries", body: [{ id: 1, bin: "000123" }] }] }],
  [
    "Several groups",
    {
      empty: true,
      data: {
        groups: [
          { id: "a", name: "Retail" },
          { id: "b", name: "Retail" },
        ],
      },
    },
  ],
])("an account that cannot be compared (%s) is left alone", async (cause, scenario) => {
  const { call, writes } = await account(scenario);
  expect(await call("watchlist", "sync", EXAMPLE)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
  expect(await writes()).toEqual([]);
});

test.each([
  ["quota_domains_reached", { quotas: { domains: 0 } }, ["example.org", "shop.example"]],
  ["billing", { billing: "denied" }, ["example.org", "shop.example", "000789", "project-falcon"]],
])("at %s it goes on with the other kinds, and lists what was left out", async (cause, scenario, left) => {
  const { call, ti, writes } = await account({ empty: true, ...scenario });
  const { code, stdout } = await call("watchlist", "sync", EXAMPLE);
  const report = stdout.slice(stdout.indexOf("Left out"));
  expect(code).toBe(1);
  expect(report).toContain(cause);
  expect([...report.matchAll(/^\+ \w+ +(\S+)/gm)].map(([, value]) => value)).toEqual(left);
  expect((await ti.watchlists.stats()).ransomes).toBe(1);
  expect((await writes()).filter((name) => name === "createDomainEntry")).toHaveLength(1);
});
