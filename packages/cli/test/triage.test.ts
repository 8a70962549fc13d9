import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { account, runInProcess, scratch } from "./harness.ts";

const SCENARIO = readFileSync(new URL("../../../examples/scenario.yaml", import.meta.url), "utf8");

async function exampleFolder(...flags) {
  const { call, env } = await account();
  await fetch(`${env.THREAT_INTEL_BASE_URL}/__mock/scenario`, { method: "PUT", body: SCENARIO });
  const out = scratch();
  const exportAll = (...more) => call("export", "all", "--out", out, ...more);
  expect(await exportAll(...flags)).toMatchObject({ code: 0 });
  const run = (command, ...args) => runInProcess([command, out, ...args]);
  const json = async (...args) => JSON.parse((await run(...args, "--format", "json")).stdout);
  return { out, exportAll, run, json };
}

test("findings are listed by priority with a short id, shown, and marked by that id or by filters", async () => {
  const kev = join(scratch(), "kev.csv");
  writeFileSync(kev, "\ufeffcveID,dateAdded\r\nCVE-2099-1002,2026-01-05\r\n", "utf16le");
  const { run, json, exportAll } = await exampleFolder("--kev", kev);
  const [, first, second] = (await run("findings")).stdout.split("\n");
  expect(first).toMatch(/^[\da-f]{10} +medium +known-exploited .* CVE-2099-1002 on www.example.com$/);
  expect(second).toMatch(/ critical /);
  expect(
    (await run("findings", "--dataset", "cards", "--columns", "scope,cardnumber", "--format", "csv")).stdout,
  ).toBe("scope,cardnumber\n000123,00012345****6789\n");
  expect((await run("findings", "--columns", "nope")).stderr).toContain(
    "None of these findings has the field nope",
  );
  expect((await json("findings", "--sort", "priority"))[0].id).toContain(first.slice(0, 10));

  const marked = await run(
    "mark",
    first.slice(0, 10),
    "--as",
    "accepted",
    "--until",
    "2999-01-01",
    "--note",
    "Soon\u001b[2J",
  );
  expect(marked).toMatchObject({ code: 0, stdout: "Marked 1 finding as accepted, until 2999-01-01.\n" });
  const { stdout } = await run("show", "cve-2099-1002");
  expect(stdout).toMatch(/marked accepted, until 2999-01-01, by .*: Soon/);
  expect(stdout).not.toContain("\u001b");
  expect(await json("show", "LAPTOP-SAM")).toMatchObject({
    findings: [{ dataset: "credentials", history: [{ event: "new" }] }],
  });
  expect(await json("show", "nobody@example.com")).toEqual({ findings: [] });

  const [, command] = /To close them: threat-intel (.*)/.exec((await run("show", "vpn.example.com")).stdout);
  await runInProcess(command.replace("handled", "false-positive").split(" "));
  expect((await run("show", "vpn.example.com")).stdout).toMatch(/, 0 open and not marked.\n$/);

  const byFilter = ["mark", "--match", "lee@", "--as", "handled"];
  expect(await run(...byFilter)).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("lee@example.com on forum"),
    stderr: expect.stringMatching(/2 findings.*--yes/),
  });
  for (const words of [[], ["--match", ""], [first.slice(0, 10), "--tag", "executive"]]) {
    expect(await run("mark", ...words, "--as", "handled", "--yes")).toMatchObject({ code: 2 });
  }
  expect((await run("mark", "--group", "Nobody", "--as", "handled", "--yes")).stderr).toContain(
    "no entry of such a group",
  );
  expect(await run("findings", "--columns", ",")).toMatchObject({ code: 2 });
  expect(await json("findings", "--triage", "handled")).toEqual([]);
  await run(...byFilter, "--yes");
  expect(await json("findings", "--triage", "handled")).toHaveLength(2);
  expect(await exportAll("--kev", `${kev}.gone`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("kev.csv.gone"),
  });
});

test("forget says what it would do, does it with --yes, and exits 1 for what it could not rewrite", async () => {
  const { out, run, json, exportAll } = await exampleFolder();
  const forget = (...flags) => run("forget", "sam@example.com", ...flags);
  const raw = join(out, "credentials.ndjson");
  expect(await forget("--outputs")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Would rewrite .*\n.*add --yes/),
  });
  expect((await json("show", "sam@example.com")).findings).toHaveLength(1);

  expect(await forget("--yes")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`Still in ${raw}\nTo rewrite`),
  });
  expect((await json("show", "robin@example.org")).findings).toHaveLength(1);
  writeFileSync(join(out, "old.html"), "<td>sam@example.com</td>");
  const { code, stdout, stderr } = await forget("--yes", "--outputs");
  expect([code, stderr]).toEqual([1, expect.stringContaining("may send a rewritten file again")]);
  expect(stdout).toMatch(/Rewrote .*credentials.ndjson\nStill in .*old.html: It is not an output/);
  expect(stdout + readFileSync(raw, "utf8")).not.toContain("sam@");

  const summary = join(scratch(), "summary.json");
  expect((await exportAll("--json", summary)).stdout).toContain("Withheld 1 record");
  expect(JSON.parse(readFileSync(summary, "utf8"))).toMatchObject({ withheld: 1, written: 0 });
  expect((await forget("--undo")).stdout).toContain("add --yes");
  await forget("--undo", "--yes");
  expect((await exportAll()).stdout).not.toContain("Withheld");
  expect((await json("show", "sam@example.com")).findings).toHaveLength(1);
});

test("a colleague who may not read the store is told so", async () => {
  const { out } = await exampleFolder("--file-mode", "644");
  chmodSync(out, 0o755);
  const isRoot = process.getuid() === 0;
  // Root may read anything, so it becomes another user once the command has loaded.
  const script = `
    const { readFindings } = await import("@threat-intel/findings");
    ${isRoot ? "process.setuid(65534);" : ""}
    [...readFindings(${JSON.stringify(out)})];`;
  if (!isRoot) chmodSync(join(out, ".threat-intel"), 0);
  const { stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: import.meta.dirname,
    encoding: "utf8",
  });
  chmodSync(join(out, ".threat-intel"), 0o700);
  expect(stderr).toMatch(/You have no permission to read .*findings.sqlite.*Share a folder with a team/);
});
