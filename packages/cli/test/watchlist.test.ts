import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { account, EXAMPLE, fileWith } from "./harness.ts";

const csv = (...rows) => fileWith(["kind,value,group", ...rows].join("\n"));
const rowsOf = (text) => text.trim().split("\n").sort();
const values = async (resource, field) => (await resource.list()).map((entry) => entry[field]);

test("sync creates what is missing, and a second run changes nothing", async () => {
  const { run, writes } = await account({ empty: true });
  const plan = await run("watchlist", "sync", EXAMPLE, "--dry-run");
  expect(plan).toMatchObject({ code: 0, stdout: expect.stringContaining("create 2 groups and 7 entries") });
  expect(await writes()).toEqual([]);

  expect((await run("watchlist", "sync", EXAMPLE)).code).toBe(0);
  expect(rowsOf((await run("watchlist", "list", "--format", "csv")).stdout)).toEqual(
    rowsOf(readFileSync(EXAMPLE, "utf8")),
  );
  expect((await run("watchlist", "sync", EXAMPLE, "--prune")).stdout).toContain("No changes");
  expect(await writes()).toHaveLength(9);
});

test("repeated rows and other letter cases are one entry", async () => {
  const { run, writes } = await account();
  await run(
    "watchlist",
    "sync",
    csv("domain,EXAMPLE.com,corporate", "keyword,a,New", "keyword,A,NEW", "keyword,a,New"),
  );
  expect(await writes()).toEqual(["createWatchlistGroup", "createKeywordEntry"]);
});

test("every bad row is reported, and nothing is sent", async () => {
  const { run, requests } = await account();
  const { code, stderr } = await run(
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
    const { run, ti } = await account({ quotas: { domains: 2 } });
    const file = csv("domain,example.org,Corporate");
    expect((await run("watchlist", "sync", file)).code).toBe(1);
    expect(await values(ti.watchlists.domains, "domain")).toEqual(["example.com", "example.net"]);

    expect((await run("watchlist", "sync", file, "--prune")).code).toBe(0);
    expect(await values(ti.watchlists.domains, "domain")).toEqual(["example.net", "example.org"]);
    expect(await values(ti.watchlists.bins, "watchlistid")).toEqual(["grp-2"]);
  });

  test("never follows from a file with no rows", async () => {
    const { run, writes } = await account();
    expect((await run("watchlist", "sync", csv(), "--prune")).code).toBe(0);
    expect(await writes()).toEqual([]);
  });

  test("is refused above --max-deletes, which is 10", async () => {
    const { run, writes } = await account();
    const file = csv("domain,example.com,Corporate", "keyword,new,Brands");
    const refused = await run("watchlist", "sync", file, "--prune");
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("--max-deletes 11") });
    expect(await writes()).toEqual([]);
    expect((await run("watchlist", "sync", file, "--prune", "--max-deletes", "11")).stdout).toContain(
      "12 changes made",
    );
  });

  test("waits while a group cannot be created, since it may be half of a move", async () => {
    const { run, writes } = await account({ faults: [{ operation: "createWatchlistGroup", status: 400 }] });
    const { code } = await run(
      "watchlist",
      "sync",
      csv("domain,example.com,New", "bin,000123,Corporate"),
      "--prune",
    );
    expect(code).toBe(1);
    expect(await writes()).toEqual(["createWatchlistGroup"]);
  });

  test("does not trust a delete that removed nothing", async () => {
    const { run } = await account({ faults: [{ operation: "deleteBinEntries", body: { count: 0 } }] });
    const { code, stdout } = await run("watchlist", "sync", csv("domain,example.com,Corporate"), "--prune");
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
    "without bin",
    { faults: [{ operation: "listBinEntries", body: [{ id: 1, number: "000123", watchlistid: "grp-1" }] }] },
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
  const { run, writes } = await account(scenario);
  expect(await run("watchlist", "sync", EXAMPLE)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
  expect(await writes()).toEqual([]);
});

test.each([
  ["quota_domains_reached", { quotas: { domains: 0 } }, ["example.org", "shop.example"]],
  ["billing", { billing: "denied" }, ["example.org", "shop.example", "000789", "project-falcon"]],
])("at %s it goes on with the other kinds, and lists what was left out", async (cause, scenario, left) => {
  const { run, ti, writes } = await account({ empty: true, ...scenario });
  const { code, stdout } = await run("watchlist", "sync", EXAMPLE);
  const report = stdout.slice(stdout.indexOf("Left out"));
  expect(code).toBe(1);
  expect(report).toContain(cause);
  expect([...report.matchAll(/^\+ \w+ +(\S+)/gm)].map(([, value]) => value)).toEqual(left);
  expect((await ti.watchlists.stats()).ransomes).toBe(1);
  expect((await writes()).filter((name) => name === "createDomainEntry")).toHaveLength(1);
});

test.each([
  ["after", 1],
  ["before", 2],
])("a connection dropped %s each kind of write leads to %i of them", async (drop, times) => {
  const operations = ["createWatchlistGroup", "deleteDomainEntries", "createDomainEntry"];
  const { run, ti, writes } = await account({
    faults: operations.map((operation) => ({ operation, drop, times: 1 })),
  });
  const { code } = await run(
    "watchlist",
    "sync",
    csv("domain,example.org,New", "bin,000123,Corporate"),
    "--prune",
  );
  expect(code).toBe(0);
  expect((await writes()).filter((name) => operations.includes(name))).toEqual(
    operations.flatMap((name) => Array(times).fill(name)),
  );
  expect(await values(ti.watchlists.domains, "domain")).toEqual(["example.net", "example.org"]);
});

test.for([
  [
    "lands late after a 504",
    0,
    [
      { operation: "createBinEntry", status: 504 },
      { operation: "listBinEntries", body: [{ id: 9, bin: "000789", watchlistid: "grp-1" }], skip: 2 },
    ],
  ],
  ["times out and does not show", 1, [{ operation: "createBinEntry", status: 500, delayMs: 60_000 }]],
])("a write that %s is not sent again", async ([, code, faults]) => {
  const { run, writes } = await account({ faults });
  expect((await run("watchlist", "sync", csv("bin,000789,Corporate"), "--timeout-ms", "3000")).code).toBe(
    code,
  );
  expect(await writes()).toEqual(["createBinEntry"]);
});

test.each([
  ["Łukasz Żak", "?ukasz ?ak"],
  ["Zoë Müller", "ZoÃ« MÃ¼ller"],
])("%s is not replaced by %s, which a wrong encoding made of it", async (name, damaged) => {
  const { run, writes } = await account({
    empty: true,
    data: { groups: ["A"], entries: { executive: [name] } },
  });
  const result = await run("watchlist", "sync", csv(`executive,${damaged},A`), "--prune");
  expect(result).toMatchObject({ code: 2, stderr: expect.stringMatching(/line 2: .*CSV UTF-8/) });
  expect(await writes()).toEqual([]);
});

test("a write in doubt is not repeated while the read fails", async () => {
  const faults = [
    { operation: "createBinEntry", drop: "after" },
    { operation: "listBinEntries", status: 400, skip: 1 },
  ];
  const { run, writes } = await account({ faults });
  const { code, stdout } = await run("watchlist", "sync", csv("bin,000789,Corporate"));
  expect(code).toBe(1);
  expect(stdout).toContain("may have been applied");
  expect(await writes()).toEqual(["createBinEntry"]);
});

describe("list", () => {
  const odd = {
    empty: true,
    data: {
      groups: ["=Ops; EU"],
      entries: { keyword: ['@home, "x"', "'tis", "twice", "twice"], bin: ["4571"], domain: ["LOCALHOST"] },
    },
  };

  test("prints CSV that syncs back with no change", async () => {
    const { run, writes } = await account(odd);
    const { stdout } = await run("watchlist", "list", "--format", "csv");
    expect(stdout).toContain(`keyword,"'@home, ""x""","'=Ops; EU"`);
    expect((await run("watchlist", "sync", fileWith(stdout), "--prune")).stdout).toContain("No changes");
    expect(await writes()).toEqual([]);
  });

  test("an odd value in that CSV keeps an entry, but cannot create one", async () => {
    const { run, writes } = await account();
    expect(await run("watchlist", "sync", csv("bin,'4571,A"))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("line 2"),
    });
    expect(await writes()).toEqual([]);
  });

  test("prints JSON, and a table in which the server's text is only text", async () => {
    const { run } = await account({
      empty: true,
      data: { groups: ["Ops", "Idle"], entries: { keyword: ["a\u001b[2J\u009bb"] } },
    });
    const json = (await run("watchlist", "list", "--format", "json")).stdout;
    expect(json).not.toContain("\u009b");
    expect(JSON.parse(json)).toEqual([
      { kind: "keyword", value: "a\u001b[2J\u009bb", group: "Ops", id: 1, watchlistid: "grp-1" },
    ]);
    expect((await run("watchlist", "list")).stdout).toBe(
      "KIND     VALUE    GROUP\nkeyword  a\ufffd[2J\ufffdb  Ops\n         (empty)  Idle\n",
    );
  });
});
