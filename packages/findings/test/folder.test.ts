import fs from "node:fs";
import { expect, test } from "vitest";
import { Database } from "../src/store/database.ts";
import { killedAt } from "./kill.ts";
import { cve, cves, exportFolder, fakeService, tracking } from "./service.ts";

const STATE = ".threat-intel/state.json";
const STORE = ".threat-intel/findings.sqlite";

test.each([
  ["a later state", "later release", (path) => fs.writeFileSync(path(STATE), '{"version":4}')],
  ["a later store", "later release", (path) => new Database(path(STORE)).execute("PRAGMA user_version = 4")],
  ["a state that is cut short", "is damaged", (path) => fs.truncateSync(path(STATE), 40)],
  ["a store that is cut short", "is damaged", (path) => fs.truncateSync(path(STORE), 9000)],
  ["an empty store", "is damaged", (path) => fs.truncateSync(path(STORE))],
  ["no store", "is gone", (path) => fs.rmSync(path(STORE))],
  ["no state", "state.json is gone", (path) => fs.rmSync(path(STATE))],
  ["neither", "state.json is gone", (path) => fs.rmSync(path(".threat-intel"), { recursive: true })],
])("a folder with %s is refused, and nothing is doubled", async (_, cause, damage) => {
  const { folder } = await tracking({ cves: cves(3) });
  const original = folder.out;
  folder.out = exportFolder().out;
  fs.cpSync(original, folder.out, { recursive: true });
  damage(folder.path);
  await expect(folder.run()).rejects.toThrow(cause);
  expect(folder.lines("cves")).toHaveLength(3);
});

test("a folder keeps its choice of --reveal-secrets", async () => {
  for (const revealSecrets of [false, true]) {
    const { folder } = await tracking({ cves: [] }, { options: { revealSecrets } });
    await expect(folder.run({ revealSecrets: !revealSecrets })).rejects.toThrow("cannot change");
  }
});

test("a second run is refused while the first lives, and a reader is not", async () => {
  const { service, folder } = await tracking({ cves: cves(1) });
  let second;
  service.intercept = async () => {
    second = await folder.run().catch((error) => error.message);
    expect(folder.findings()).toHaveLength(1);
  };
  expect((await folder.run()).failures).toEqual([]);
  expect(second).toContain(`another export is using it (process ${process.pid})`);
});

test("a dead run's process id, in use again, locks nothing", async () => {
  const { folder } = await tracking({ cves: cves(1) });
  fs.writeFileSync(folder.path(".threat-intel/run.pid"), `${process.pid}\n`);
  expect((await folder.run()).failures).toEqual([]);
});

/** A folder of format version 1 that has exported these lists, one after the other. */
async function version1Folder(history, revealSecrets = false) {
  const { service, folder, night } = await tracking({ cves: history[0] });
  for (const list of history.slice(1)) await night({ cves: list });
  const old = exportFolder(service, { revealSecrets });
  const { key } = JSON.parse(fs.readFileSync(folder.path(STATE), "utf8"));
  fs.mkdirSync(old.path(".threat-intel"));
  fs.writeFileSync(old.path(STATE), JSON.stringify({ version: 1, key, revealSecrets, redactFields: [] }));
  const ids = folder.lines("cves").map(({ _id }) => _id);
  fs.writeFileSync(old.path(".threat-intel/cves.ids"), Buffer.from(ids.join(""), "hex"));
  fs.copyFileSync(folder.path("cves.ndjson"), old.path("cves.ndjson"));
  return { service, folder: old };
}

test("an upgrade writes only what version 1 had not, even if its files were shipped", async () => {
  const { service, folder } = await version1Folder([cves(2), [cve(1, "HIGH"), cve(2)]]);
  fs.rmSync(folder.path("cves.ndjson"));
  service.lists = { cves: [cve(1, "HIGH"), cve(2), cve(3)] };
  expect(await folder.run({ formats: ["raw", "ecs"] })).toMatchObject({ written: 1, warnings: [] });
  expect(folder.lines("cves")).toMatchObject([cve(3)]);
  expect(folder.lines("cves.ecs")).toHaveLength(3);
  expect(fs.existsSync(folder.path(".threat-intel/cves.ids"))).toBe(false);

  // A change back to what version 1 once wrote is written.
  service.lists = { cves: cves(3) };
  await folder.run();
  expect(folder.lines("cves")).toMatchObject([cve(3), cve(1)]);
});

test.each([false, true])(
  "a change back to a line of version 1 is written, though no run has read the whole list (revealing: %s)",
  async (revealSecrets) => {
    const { service, folder } = await version1Folder([[cve(1)], [cve(1, "HIGH")]], revealSecrets);
    expect((await folder.run({ since: "2020-01-01" })).written).toBe(0);
    service.lists = { cves: [cve(1)] };
    expect((await folder.run({ since: "2020-01-01" })).written).toBe(1);
    expect(folder.lines("cves").map((line) => line.base_severity)).toEqual(["LOW", "HIGH", "LOW"]);
  },
);

test("an upgrade that is killed at any step writes nothing again", async () => {
  const { service, folder: original } = await version1Folder([cves(3)]);
  for (let step = 1, wasKilled = true; wasKilled; step++) {
    const folder = exportFolder(service);
    fs.cpSync(original.out, folder.out, { recursive: true });
    fs.rmSync(folder.path("cves.ndjson"));
    wasKilled = await killedAt(step, folder);
    await folder.run();
    expect([folder.lines("cves").length, folder.findings().length], `step ${step}`).toEqual([0, 3]);
  }
});

const IDS = ".threat-intel/cves.ids";
const cutOff = (path) => fs.writeFileSync(path(".threat-intel/cves.mark"), "0 0\n");

test.each([
  ["a torn line", (path) => [cutOff(path), fs.appendFileSync(path("cves.ndjson"), '{"_id":"01')]],
  ["lines without their ids", (path) => [cutOff(path), fs.truncateSync(path(IDS), 21)]],
  ["ids without their lines", (path) => [cutOff(path), fs.truncateSync(path("cves.ndjson"), 200)]],
  ["ids that were cut short", (path) => fs.truncateSync(path(IDS), 16)],
  ["no ids", (path) => fs.rmSync(path(IDS))],
])("an upgrade mends %s", async (_, damage) => {
  const { folder } = await version1Folder([cves(3)]);
  damage(folder.path);
  await folder.run();
  expect(folder.lines("cves")).toMatchObject(cves(3));
});

test("an upgrade waits for a run of the earlier release, until its lock lapses", async () => {
  const { folder } = await version1Folder([cves(1)]);
  const lock = folder.path(".threat-intel/lock.elsewhere.1.1");
  fs.writeFileSync(lock, "");
  await expect(folder.run()).rejects.toThrow("is locked");
  fs.utimesSync(lock, 0, 0);
  expect((await folder.run()).failures).toEqual([]);
});

test("findings are read only from a folder that has a store", async () => {
  expect(() => exportFolder(fakeService()).findings()).toThrow("is not an export folder");
  const { folder } = await version1Folder([cves(1)]);
  expect(() => folder.findings()).toThrow("Run threat-intel export");
});

test("a store that is older than the outputs gets a warning", async () => {
  const { folder, night } = await tracking({ cves: cves(1) });
  const restored = exportFolder(fakeService({ cves: cves(2) }));
  fs.cpSync(folder.out, restored.out, { recursive: true });
  await night({ cves: cves(2) });
  fs.copyFileSync(folder.path("cves.ndjson"), restored.path("cves.ndjson"));
  expect((await restored.run()).warnings).toEqual([expect.stringContaining("restored from a backup")]);
  expect((await restored.run()).warnings).toEqual([]);
});
