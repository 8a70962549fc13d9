import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { account, runInProcess, scratch } from "./harness.ts";

const scenario = parse(readFileSync(new URL("../../../examples/scenario.yaml", import.meta.url), "utf8"));

async function exampleFolder() {
  const out = scratch();
  expect((await (await account(scenario)).call("export", "all", "--out", out)).code).toBe(0);
  return out;
}

test("with no flag it prints the example's story, and needs no key", async () => {
  const { code, stdout } = await runInProcess(["report", await exampleFolder()]);
  expect(code).toBe(0);
  expect(stdout.split("\n").slice(0, 8)).toEqual([
    "Reused passwords: 2",
    "  dana@example.com, omar@example.com",
    "  lee@example.com, on several sites",
    "Exposed hosts: 1",
    "  vpn.example.com: critical, open on 443, 8443",
    "Ransomware matches: 1",
    "  Harbor Freightways Ltd (matches Harbor Freightways)",
    "Victims of watched ransomware groups: sample-crypt 2",
  ]);
  expect(stdout).toMatch(/^credentials +6 +6 +0 +\d{4}-/m);
});

test("--html and --json write private files with no password in them", async () => {
  const out = await exampleFolder();
  const [html, json] = [join(out, "r.html"), join(out, "r.json")];
  expect(await runInProcess(["report", out, "--html", html, "--json", json])).toMatchObject({
    code: 0,
    all: "",
  });
  expect(JSON.parse(readFileSync(json, "utf8"))).toMatchObject({ version: 1, gaps: [] });
  for (const file of [html, json]) {
    expect(readFileSync(file, "utf8")).toContain("vpn.example.com");
    expect(readFileSync(file, "utf8")).not.toMatch(/Winter-Sale|redacted:/);
    expect(statSync(file).mode & 0o777).toBe(0o600);
  }
});

test.each([
  [[], "is not an export folder"],
  [["--since", "yesterday"], "--since takes a day"],
  [["--since", "2999-01-01"], "Give an earlier day"],
  [["--html", "r", "--json", "./r"], "the same file"],
])("with %j it cannot run", async (flags, message) => {
  const { code, stderr } = await runInProcess(["report", scratch(), ...flags]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
