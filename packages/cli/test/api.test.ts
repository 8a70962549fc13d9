import { contractModel } from "@threat-intel/model/contract";
import { expect, test } from "vitest";
import { exampleOf } from "../src/api/inputs.ts";
import { account, fileWith, runInProcess } from "./harness.ts";

const { operations } = contractModel();
const recordsOf = ({ stdout }) =>
  stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const credentials = ["api", "dataleaks.credentials", "--domain", "example.com"];

test("alone, it lists every method and needs no connection", async () => {
  const { code, stdout } = await runInProcess(["api"]);
  expect(code).toBe(0);
  for (const { clientMethod, isRead } of operations) {
    expect(stdout).toMatch(new RegExp(`^${clientMethod} +${isRead ? "read" : "write"} `, "m"));
  }
});

test("a method's help has its description, parameters and an example", async () => {
  const { stdout } = await runInProcess(["api", "exposure.hosts", "--help"]);
  expect(stdout).toContain("GET /api/v1/exposure/hosts");
  expect(stdout).toMatch(/--domainId <value>[^-]+\(required\)/);
  expect(stdout).toContain("threat-intel api exposure.hosts --domainId 1");
  expect(stdout).not.toContain("--yes");
});

test("the example of every method runs, and reaches its operation", async () => {
  const { call, requests } = await account();
  for (const operation of operations) {
    const words = exampleOf(operation).match(/'[^']*'|\S+/g);
    const result = await call(...words.map((word) => word.replaceAll("'", "")));
    expect(result, operation.id).toMatchObject({ code: 0, stderr: "" });
    expect((await requests()).at(-1).operation).toBe(operation.id);
  }
});

test("an id follows the method, even where the service takes it in the query", async () => {
  const { call, requests } = await account();
  expect(await call("api", "dataleaks.victim", "usr-000123-1")).toMatchObject({ code: 0, stderr: "" });
  for (const words of [[], ["a", "--id", "b"]]) {
    expect((await call("api", "dataleaks.victim", ...words)).stderr).toContain("Give one id");
  }
  expect(await requests()).toMatchObject([{ query: { id: "usr-000123-1" } }]);
});

test("it walks every page, and --limit requests no more pages than it needs", async () => {
  const { call, requests } = await account();
  expect(recordsOf(await call("api", "exposure.cves", "--limit", "50"))).toHaveLength(50);
  expect(await requests()).toHaveLength(1);
  expect(recordsOf(await call("api", "exposure.cves"))).toHaveLength(120);
  expect(recordsOf(await call("api", "exposure.cves", "--page", "3"))).toHaveLength(20);
  expect(recordsOf(await call("api", "watchlists.domains.list", "--limit", "1"))).toHaveLength(1);
});

test("parameters are sent as typed, under either spelling", async () => {
  const { call, requests } = await account();
  const window = ["--from-date", "2025-01-01", "--toDate", "2026-01-01"];
  await call(
    "api",
    "dataleaks.paymentCards",
    "--bin",
    "000123",
    ...window,
    "--query",
    "tier=a=b",
    "--limit",
    "1",
  );
  expect((await requests())[0].query).toEqual({
    bin: "000123",
    fromDate: "2025-01-01",
    toDate: "2026-01-01",
    tier: "a=b",
  });
});

test("a terminal gets a table, and --format chooses another", async () => {
  const { call, env } = await account();
  const onTerminal = async (...args) => (await runInProcess(["api", ...args], env, { isTTY: true })).stdout;
  expect(await onTerminal("watchlists.groups.list")).toMatch(/^ID +NAME .*\ngrp-1 +Corporate/);
  expect(await onTerminal("watchlists.stats")).toMatch(/^FIELD +VALUE\n(.*\n)*domains +2\n/);
  const inFormat = async (method, format) => (await call("api", method, "--format", format)).stdout;
  expect(JSON.parse(await inFormat("watchlists.groups.list", "json"))).toHaveLength(2);
  expect(JSON.parse(await inFormat("health", "json"))).toEqual({ status: "ok" });
  expect(await inFormat("health", "csv")).toBe("status\nok\n");
});

test("secrets are redacted in every format, unless they are revealed", async () => {
  const { call, ti } = await account();
  const { password, email } = (await ti.dataleaks.credentials({ domain: "example.com" }).page()).data[0];
  for (const format of ["table", "json", "ndjson", "csv"]) {
    const { stdout } = await call(...credentials, "--limit", "1", "--format", format);
    expect(stdout).toContain(email);
    expect(stdout).not.toContain(password);
  }
  expect((await call(...credentials, "--limit", "1", "--redact", "email")).stdout).not.toContain(email);
  expect(recordsOf(await call(...credentials, "--reveal-secrets"))[0]).toMatchObject({ password });
});

test("a profile gives the paging, and says which field is the password", async () => {
  const profile = {
    version: 1,
    operations: {
      listCredentials: {
        recordPath: "results",
        paging: { style: "cursor", parameter: "after", next: "next" },
        fields: { who: { type: "string", role: "account" }, loot: { type: "string", role: "password" } },
      },
    },
  };
  const { call } = await account({}, { profile });
  const refused = await call(...credentials);
  expect(refused).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("profile learn") });
  const records = recordsOf(await call(...credentials, "--profile", fileWith(JSON.stringify(profile))));
  expect(records).toEqual(
    Array(120).fill({ who: expect.stringContaining("@"), loot: expect.stringMatching(/^redacted/) }),
  );
});

test("a write needs --yes, and a delete takes its ids as words or as a body", async () => {
  const { call, writes, ti } = await account();
  const body = '{"domain":"example.org","watchlistid":"grp-1"}';
  const unconfirmed = await call("api", "watchlists.domains.create", "--body", body);
  expect(unconfirmed).toMatchObject({ code: 2, stderr: expect.stringContaining("--yes") });
  expect(await writes()).toEqual([]);

  const [{ id }] = recordsOf(
    await call("api", "watchlists.domains.create", "--body", `@${fileWith(body)}`, "--yes"),
  );
  expect(recordsOf(await call("api", "watchlists.domains.delete", `${id}`, "1", "--yes"))).toEqual([
    { count: 2 },
  ]);
  expect(recordsOf(await call("api", "watchlists.domains.delete", "--body", "[2]", "--yes"))).toEqual([
    { count: 1 },
  ]);
  expect(await ti.watchlists.domains.list()).toEqual([]);
});

test("bad input exits 2 with its cause, and sends nothing", async () => {
  const { call, requests } = await account();
  const remove = ["watchlists.bins.delete", "--yes"];
  for (const [args, cause] of [
    [["exposure.cvs"], "Did you mean exposure.cves?"],
    [["listCves"], "Did you mean exposure.cves?"],
    [["--limit", "1", "exposure.cves"], "Name the method before"],
    [["exposure.cve"], "'id'"],
    [["exposure.cve", ".."], "id must be given"],
    [["dataleaks.credentials"], "--domain"],
    [["exposure.cves", "--serch", "a"], "Did you mean --search?"],
    [["exposure.cves", "--fromDate", "01/02/2025"], "YYYY-MM-DD"],
    [["exposure.cves", "--query", "tier"], "NAME=VALUE"],
    [["exposure.cves", "--limit", "0"], "1 or more"],
    [["watchlists.groups.create", "--yes"], "--body"],
    [["watchlists.groups.create", "--yes", "--body", "{name: 1}"], "not valid JSON"],
    [["watchlists.groups.create", "--yes", "--body", "[]"], "must be an object"],
    [remove, "Give the ids"],
    [[...remove, "1,2"], "whole number"],
    [[...remove, "1", "--body", "[2]"], "Give the ids"],
    [[...remove, "--body", "[9007199254740993]"], "too many digits"],
  ]) {
    expect(await call("api", ...args), args.join(" ")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(cause),
    });
  }
  expect(await requests()).toEqual([]);
});

test("a refusal exits 1, a refused key 2, and a list that breaks off says so", async () => {
  const { call, become } = await account();
  expect(await call("api", "exposure.cve", "CVE-1999-1")).toMatchObject({ code: 1, stdout: "" });
  expect((await call("api", "--api-key", "wrong-key", "watchlists.stats")).code).toBe(2);
  await become({ faults: [{ operation: "listCves", status: 400, skip: 1 }] });
  const partial = await call("api", "exposure.cves");
  expect(recordsOf(partial)).toHaveLength(50);
  expect(partial).toMatchObject({ code: 1, stderr: expect.stringContaining("stopped after 50 records") });
});

test("dates that the profile says are ignored give a warning", async () => {
  const { call } = await account();
  const profile = fileWith(JSON.stringify({ version: 1, operations: { listPorts: { dates: "ignored" } } }));
  const ports = ["api", "exposure.ports", "--limit", "1", "--profile", profile];
  expect((await call(...ports, "--fromDate", "2026-01-01")).stderr).toContain("ignores dates");
  expect((await call(...ports)).stderr).toBe("");
});
