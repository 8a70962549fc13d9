import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { command, serve, start } from "./support/command.ts";
import { operation } from "./support/contract.ts";
import { total } from "./support/expected.ts";
import { assign, authorization, edit, on, refusal, replace } from "./support/proxy.ts";
import { is } from "./support/tampers.ts";
import { everyCheck, runAgainst } from "./support/trials.ts";

const isWrite = ({ operation }) => operation.method !== "GET" && operation.id !== "getRansomStats";
const failuresOf = (report) => report.checks.filter(({ status }) => status === "failed").map(({ id }) => id);

test("a default run only reads", async () => {
  const { report, requests, before, after } = await runAgainst({});
  expect(requests.filter(isWrite)).toEqual([]);
  expect(after).toEqual(before);
  expect(report.summary).toMatchObject({ failed: 0, warned: 0 });
  // All but the create, update and delete of the groups and the six kinds.
  expect(report.operations).toMatchObject({ exercised: total - 21, total });
});

test("a write run uses reserved values, names none of the account's ids, and fills no quota", async () => {
  const { report, requests, before, after } = await runAgainst({}, { allowWrites: true });
  expect(after).toEqual(before);
  expect(report.operations.exercised).toBe(total);
  const reasons = report.checks.filter(({ status }) => status !== "passed").map(({ message }) => message);
  expect([...new Set(reasons)]).toEqual([
    "needs --exhaust-quota",
    "needs --bad-input",
    "needs THREAT_INTEL_OTHER_API_KEY",
    "needs THREAT_INTEL_OTHER_API_KEY and --exhaust-quota",
  ]);
  const kinds = ["group", "asset", "domain", "bin", "executive", "keyword", "ransom"];
  for (const { operation, id, body } of requests.filter(isWrite)) {
    const { ids = [], watchlistid, ...value } = body;
    const theirs = before[kinds.indexOf(operation.kind)].map((each) => `${each.id}`);
    expect([id, ...ids].filter((each) => theirs.includes(`${each}`))).toEqual([]);
    expect(before[0].map((group) => group.id)).not.toContain(watchlistid);
    for (const text of Object.values(value))
      expect(text).toMatch(
        /^(ti-conformance-\w{8}-n\d{5}(\.example\.com|-Zoë.*)?|009\d{3}|203\.0\.113\.\d+)$/,
      );
  }
});

test.each([
  ["createBinEntry", replace(200, refusal(500))],
  ["createWatchlistGroup", replace(200, refusal(500))],
  ["updateDomainEntry", () => refusal(500)],
  ["deleteKeywordEntries", () => refusal(500)],
])("a write run that meets a 500 on %s leaves the account as it was", async (id, tamper) => {
  const only = [id, "*Group", `*${operation(id).kind}Entr*`].filter((pattern) => pattern !== "*groupEntr*");
  const { report, before, after } = await runAgainst(
    { tamper: on(is(id), tamper) },
    { exhaustQuota: true, only },
  );
  expect(failuresOf(report)).toContain(`route/answers/${id}`);
  expect(report.leftovers).toEqual([]);
  expect(after).toEqual(before);
});

test("a create that answers with another's id does not get that record changed", async () => {
  const tamper = on(
    ({ action }) => action === "create",
    edit((body) => assign(body, { id: body.name ? "grp-1" : 1 })),
  );
  const { before, after } = await runAgainst(
    { tamper },
    { ...everyCheck, only: ["*Group", "*Groups", "*BinEntr*"] },
  );
  expect(after).toEqual(before);
});

test.each([
  ["a gateway gave up on", refusal(504)],
  ["was only queued", { status: 202, body: {} }],
])("removes a create that %s, and that lands late", async (_, reply) => {
  let landed: Promise<unknown> | undefined;
  const tamper = on(is("createRansomEntry"), (asked, send) => {
    if (landed || asked.authorization !== authorization) return send();
    landed = sleep(900).then(() => send());
    return reply;
  });
  const server = await serve({ tamper });
  const before = await server.account();
  await command(["--base-url", server.baseUrl, "--allow-writes", "--only", "writes/shown/createRansomEntry"]);
  expect(await landed).toMatchObject({ status: 200 });
  const deleted = server.requests.flatMap(({ body }) => body?.ids ?? []);
  expect(deleted).toContain((await landed).body.id);
  expect(await server.account()).toEqual(before);
});

test("stops writing when the key may create but not delete", async () => {
  const tamper = on(
    ({ action }) => action === "delete",
    () => refusal(403),
  );
  const { report, before, after } = await runAgainst({ tamper }, { exhaustQuota: true });
  expect(report.leftovers).toHaveLength(after.flat().length - before.flat().length);
  expect(report.leftovers.length).toBeLessThanOrEqual(7);
});

test("--cleanup knows its values in upper case, and a BIN that is listed as a number", async () => {
  const tamper = on(
    ({ action }) => action === "list",
    edit((list) =>
      list.map((each) => ({ ...each, name: each.name?.toUpperCase(), bin: each.bin && +each.bin })),
    ),
  );
  const server = await serve({ tamper });
  const before = await server.account();
  const { body } = await server.ask(operation("group", "create"), {
    body: { name: "ti-conformance-0a1b2c3d-n00001" },
  });
  await server.ask(operation("bin", "create"), { body: { bin: "009123", watchlistid: body.id } });
  expect((await command(["--base-url", server.baseUrl, "--cleanup"])).code).toBe(0);
  expect(await server.account()).toEqual(before);
});

/** Runs the command, and signals it while the server holds back a create that has yet to be stored. */
async function interrupted(signal) {
  let creates = 0;
  const server = await serve({
    tamper: on(is("createBinEntry"), async (asked, send) => {
      if (asked.authorization === authorization && ++creates === 2) {
        run.child.kill(signal);
        await sleep(signal === "SIGKILL" ? 0 : 300);
      }
      return send();
    }),
  });
  const before = await server.account();
  const run = start(["--base-url", server.baseUrl, "--allow-writes", "--only", "writes"]);
  return { server, before, ...(await run.ended) };
}

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("a run that gets %s in mid-write leaves the account as it was", async (signal, exitCode) => {
  const { server, before, code, stderr } = await interrupted(signal);
  expect({ code, stderr }).toEqual({ code: exitCode, stderr: expect.stringContaining("no verdict") });
  expect(await server.account()).toEqual(before);
});

test("--cleanup removes what a killed run left, and nothing that only looks like it", async () => {
  const { server } = await interrupted("SIGKILL");
  await server.ask(operation("group", "create"), { body: { name: "ti-conformance notes" } });
  await server.ask(operation("bin", "create"), { body: { bin: "00912345", watchlistid: "grp-1" } });
  const { code, stdout } = await command(["--base-url", server.baseUrl, "--cleanup"]);
  expect({ code, stdout }).toEqual({
    code: 0,
    stdout: expect.stringMatching(/^(Removed bin .*\n)+Removed group .*\n$/),
  });
  const [groups, , , bins] = await server.account();
  expect(groups.map(({ name }) => name)).toEqual(["Corporate", "Brands", "ti-conformance notes"]);
  expect(bins.map(({ bin }) => bin)).toEqual(["000123", "000456", "00912345"]);
});

test("--cleanup keeps a group of the suite's that holds another's entry, and says so", async () => {
  const { server } = await interrupted("SIGKILL");
  const watchlistid = (await server.account())[0].at(-1).id;
  await server.ask(operation("keyword", "create"), { body: { keyword: "theirs", watchlistid } });
  const { code, stdout } = await command(["--base-url", server.baseUrl, "--cleanup"]);
  expect({ code, stdout }).toEqual({
    code: 1,
    stdout: expect.stringContaining("entries that the suite did not make"),
  });
  expect(JSON.stringify(await server.account())).toContain("theirs");
});

test("lists what it could not remove, makes no heap of it, and --cleanup removes it later", async () => {
  let isBroken = true;
  const server = await serve({
    tamper: ({ operation }, send) => (isBroken && operation.action === "delete" ? refusal(405) : send()),
  });
  const before = await server.account();
  const { stdout } = await command([
    "--base-url",
    server.baseUrl,
    "--exhaust-quota",
    "--only",
    "quota/refusal/createDomainEntry",
  ]);
  expect(stdout).toMatch(
    /--cleanup.*\n {2}domain with id 3 \(ti-conformance.*\n {2}group with id grp-3 .*\n\n/,
  );
  isBroken = false;
  expect((await command(["--base-url", server.baseUrl, "--cleanup"])).code).toBe(0);
  expect(await server.account()).toEqual(before);
});

test("--skip auth sends no bad key", async () => {
  const { requests } = await runAgainst({}, { allowWrites: true, skip: ["auth", "writes"] });
  const unkeyed = requests.filter((asked) => asked.authorization !== authorization);
  expect(unkeyed.filter(({ operation }) => operation.id !== "getHealth")).toEqual([]);
});
