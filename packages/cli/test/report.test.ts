import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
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
  expect(stdout.split("\n\n")[0]).toMatchInlineSnapshot(`
    "Accounts to reset: 6
      lee@example.com: forum.example.net, mail.example.com
      sam@example.com: mail.example.com, vpn.example.com
      dana@example.com: vpn.example.com
      omar@example.com: mail.example.com
      priya@example.com: shop.example.com
      robin@example.org: games.example.net
    Infected devices: 1
      LAPTOP-SAM: sam@example.com, robin@example.org
    Hosts to patch: 3
      vpn.example.com: critical; CVE-2099-1001, Default administrator login
      www.example.com: medium; CVE-2099-1002, Missing security headers
      shop.example.com: medium; Directory listing
    Leaked cards: 1
      BIN 000123: 1 card
    Ransomware matches: 1
      Harbor Freightways Ltd (matches Harbor Freightways)
    Victims of watched ransomware groups: sample-crypt 2
    Reused passwords: 2
      dana@example.com, omar@example.com
      lee@example.com, on several sites
    Exposed hosts: 1
      vpn.example.com: critical, open on 443, 8443"
  `);
  expect(stdout).toMatch(/^credentials +6 +6 +0 +\d{4}-/m);
});

test("every command on the page runs as pasted, and lists as many findings as the page says", async () => {
  const out = join(scratch(), "Zoë's  $findings");
  const { call, become } = await account(scenario);
  const { listCves, listPorts, listCredentials } = scenario.data.records;
  const exportWith = async (records) => {
    await become({
      ...scenario,
      data: { ...scenario.data, records: { ...scenario.data.records, ...records } },
    });
    expect((await call("export", "all", "--out", out)).code).toBe(0);
  };
  vi.setSystemTime(Date.now() - 10 * 86_400_000);
  onTestFinished(() => void vi.useRealTimers());
  await exportWith({ listCredentials: listCredentials.slice(2) });
  vi.useRealTimers();
  await exportWith({ listPorts: listPorts.slice(2) });
  await exportWith({
    listPorts: listPorts.slice(1),
    listCves: listCves.map((cve) => ({ ...cve, base_severity: "CRITICAL" })),
  });
  await call("mark", out, "--match", "omar@", "--as", "handled", "--yes");
  await call("report", out, "--html", join(out, "r.html"));

  const page = readFileSync(join(out, "r.html"), "utf8");
  const printed = [...page.matchAll(/class="command">\D*(\d+).*?<code>(.*?)<\/code>/g)].map(
    ([, count, line]) => ({
      count: Number(count),
      line: line.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
    }),
  );
  expect(printed).toHaveLength(page.split("<code>").length - 1);
  expect(printed).toHaveLength(9);
  for (const { count, line } of printed) {
    const [, ...args] = execFileSync("sh", ["-c", `printf '%s\\n' ${line}`], { encoding: "utf8" })
      .trim()
      .split("\n");
    const { code, stdout } = await runInProcess([...args, "--format", "ndjson"]);
    expect([code, stdout.split("\n").length - 1], line).toEqual([0, count]);
  }

  const [, ...inText] = /(\d+) new or reopened, (\d+) worse, (\d+) resolved, (\d+) marked/.exec(
    (await call("report", out)).stdout,
  );
  expect(page.match(/(?<=<dd>)\d+/g).slice(1)).toEqual(inText);
  expect(inText).toEqual(["2", "1", "1", "1"]);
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
