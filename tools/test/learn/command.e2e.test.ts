import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { startMock } from "@threat-intel/mock";
import { expect, onTestFinished, test } from "vitest";
import { runCommand } from "../../support/dialects/commands.ts";
import { fromRoot } from "../../support/servers.ts";
import { at, dialect, learnt, learntOfPorts, ports, profileFile } from "./support.ts";

const COMMANDS = [
  { name: "conformance", words: ["--learn"] },
  { name: "cli", words: ["profile", "learn"] },
];

function start({ url, apiKey }, args, env = {}, name = "conformance") {
  const child = spawn(process.execPath, [fromRoot(`packages/${name}/bin.js`), ...args], {
    env: { THREAT_INTEL_BASE_URL: url, THREAT_INTEL_API_KEY: apiKey, ...env },
  });
  const ended = Promise.all([once(child, "exit"), text(child.stdout), text(child.stderr)]);
  return { child, ended: ended.then(([[code], stdout, stderr]) => ({ code, output: stdout + stderr })) };
}

test.each(COMMANDS)(
  "$words only reads, exits 0 with gaps, and names the line to edit",
  async ({ name, words }) => {
    const [server, file] = [await dialect({ framework: undefined, twinIn: "ports" }), profileFile()];
    const { code, output } = await start(server, [...words, file], { THREAT_INTEL_PROFILE: file }, name)
      .ended;
    expect(code).toBe(0);
    expect(server.requests.filter((request) => !/^GET|ransom\/stats/.test(request))).toEqual([]);
    expect(output).toContain("Learn again with --allow-writes.");
    const line = /:(\d+) {2}listPorts\n.*could each be the list/.exec(output)[1];
    expect(readFileSync(file, "utf8").split("\n")[line - 1]).toContain('"listPorts": {}');
  },
);

test.each(COMMANDS)(
  "after Ctrl-C, $words leaves the account as it was, and no file",
  async ({ name, words }) => {
    let running;
    const intercept = at("watchlists/keyword", () => {
      if (server.watchlists.entries.length > before.entries.length) running.child.kill("SIGINT");
    });
    const [server, file] = [await dialect({ intercept }), profileFile()];
    const account = () => ({ groups: server.watchlists.groups, entries: server.watchlists.entries });
    const before = structuredClone(account());
    running = start(server, [...words, file, "--allow-writes"], {}, name);
    expect((await running.ended).code).toBe(130);
    expect(account()).toEqual(before);
    expect(existsSync(file)).toBe(false);
  },
);

test.each([
  ['{ "version": 1, "operation": {} }', [], 'Did you mean "operations"?'],
  ["{ broken", [], "JSON"],
  ['{ "version": 1 }', ["--only", "paging"], "--only does not go with --learn"],
])("%s is left alone when it cannot run", async (content, flags, message) => {
  const [server, file] = [await dialect(), profileFile()];
  writeFileSync(file, content);
  const { code, output } = await start(server, ["--learn", file, ...flags]).ended;
  expect([code, readFileSync(file, "utf8"), server.requests]).toEqual([2, content, []]);
  expect(output).toContain(message);
});

test("learning again keeps edits, and what it cannot see this time", async () => {
  const { profile, file } = await learnt(await dialect(), { allowWrites: true });
  const { fields } = profile.operations.listCredentials;
  fields.source = { type: "string", role: "none", note: "Not a secret" };
  profile.operations.listPorts.recordPath = "mine";
  writeFileSync(file, `\uFEFF${JSON.stringify(profile)}`, "utf16le");

  const again = await learnt(await dialect(), {}, file);
  expect(again.profile).toEqual(profile);
  expect(again.output).toMatch(/"recordPath" was kept.*\n.*"recordPath": "data"/);
  expect((await learnt(await dialect({ isEmpty: true }), {}, file)).profile).toMatchObject(profile);
});

test("names that a user writes in are tried, and then proved", async () => {
  const intercept = at("exposure/ports", (query) => ({
    body: { rows: ports(Number(query.get("seite") ?? 0) * 5, 12), total: 12 },
  }));
  const server = await dialect({ intercept });
  const { profile, file } = await learnt(server);
  expect(profile.operations.listPorts.paging).toEqual({
    style: "none",
    totalRecords: "total",
    unproven: true,
  });
  profile.operations.listPorts.paging = { style: "page", parameter: "seite", firstPage: 0, unproven: true };
  writeFileSync(file, JSON.stringify(profile));
  const { paging } = (await learnt(server, {}, file)).profile.operations.listPorts;
  expect(paging).toEqual({ style: "page", parameter: "seite", firstPage: 0, totalRecords: "total" });
});

test("what contradicts the specification is reported, and stays out of the profile", async () => {
  const intercept = at("dataleaks/credentials", () => ({ body: [{ email: "a@b.example", x: "hunter2" }] }));
  const { profile, output } = await learnt(await dialect({ intercept }));
  expect(profile.operations.listCredentials.recordPath).toBeUndefined();
  expect(output).toContain('"recordPath" contradicts the specification');
});

test("profile learn writes what --learn does, and takes its inputs and limits", async () => {
  const [server, file] = [await dialect(), profileFile()];
  expect((await runCommand(["profile", "learn", file, "--allow-writes"], server)).code).toBe(0);
  expect(readFileSync(file, "utf8")).toBe((await learnt(await dialect(), { allowWrites: true })).text);

  await runCommand(["profile", "learn", file, "--domain", "given.example"], server);
  expect(server.requests.join("\n")).toContain("domain=given.example");
  expect(await runCommand(["profile", "learn", file, "--max-pages", "0"], server)).toEqual({
    code: 2,
    output: expect.stringContaining("--max-pages takes a whole number"),
  });
});

test.each(["pg", "since_id"])("the learner finds paging by %s, as the import does", async (parameter) => {
  const { paging } = await learntOfPorts((query) => {
    const given = Number(query.get(parameter) ?? 0);
    const start = parameter === "pg" ? Math.max(0, given - 1) * 5 : given;
    return { body: { rows: ports(start, 12).map((port, index) => ({ id: start + index + 1, ...port })) } };
  });
  expect(paging.parameter).toBe(parameter);
});

test("learning again remembers that the request bodies worked", async () => {
  const mock = await startMock({ scenario: { empty: true, records: 2 } });
  onTestFinished(() => mock.close());
  const { file } = await learnt(mock, { allowWrites: true });
  expect((await learnt(mock, {}, file)).output).not.toMatch(/bodies were not tried|no entries/);
});

test("lists with the same gap share its text", async () => {
  const mock = await startMock({ scenario: { records: 2 } });
  onTestFinished(() => mock.close());
  const { output } = await learnt(mock);
  expect(output).toMatch(/(:\d+ {2}list\w+\n.*){8}No second page was found/);
  expect(output.match(/No second page was found/g).length).toBeLessThan(3);
});

test("an empty list that counts one page is unproven, and does not say that more follow", async () => {
  const { paging, output } = await learntOfPorts((query) =>
    Number(query.get("page")) > 1
      ? { status: 404, body: { error: "No page" } }
      : { body: { rows: [], totalPages: 1 } },
  );
  expect(paging.unproven).toBe(true);
  expect(output).not.toContain("more records follow");
});
