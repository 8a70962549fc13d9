import fs from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { killedAt } from "./kill.ts";
import {
  commitNow,
  cve,
  cves,
  exportFolder,
  fakeService,
  linesIn,
  scratch,
  tracking,
  useFakeTimers,
} from "./service.ts";

const idsOf = (lines) => lines.map((line) => line.cve_id);
const modeOf = (path) => (fs.statSync(path).mode & 0o777).toString(8);
const actionsIn = (folder) => folder.lines("cves.ecs").map(({ event }) => event.action);

/** Nine CVEs on three pages. Each step runs once the pages before it are written. */
function rotatedExport(steps, options = {}) {
  useFakeTimers();
  const service = Object.assign(fakeService({ cves: cves(9) }), { pageSize: 3, hasTotals: false });
  const folder = exportFolder(service, options);
  const taken = join(scratch(), "taken");
  service.intercept = async ({ page }) => {
    await commitNow();
    steps[page]?.(folder.path("cves.ndjson"), taken);
  };
  return { service, folder, everywhere: () => idsOf([...linesIn(taken), ...folder.lines("cves")]) };
}

test.each([false, true])(
  "a file that is renamed during a run loses and doubles nothing (%s)",
  async (reveal) => {
    const { folder, everywhere } = rotatedExport({ 2: fs.renameSync }, { revealSecrets: reveal });
    expect((await folder.run()).warnings).toEqual([]);
    expect(everywhere()).toEqual(idsOf(cves(9)));
    expect(folder.lines("cves")).toHaveLength(6);
  },
);

test.each([
  ["deleted", (path) => fs.rmSync(path), false],
  ["deleted", (path) => fs.rmSync(path), true],
  ["truncated", (path) => fs.truncateSync(path), false],
  ["truncated", (path) => fs.truncateSync(path, 200), false],
])("a file that is copied, and later %s, loses nothing", async (how, remove, revealSecrets) => {
  const { folder, everywhere } = rotatedExport({ 2: fs.copyFileSync, 3: remove }, { revealSecrets });
  expect((await folder.run()).warnings).toEqual([expect.stringContaining(`was ${how} during the run`)]);
  expect(new Set(everywhere())).toEqual(new Set(idsOf(cves(9))));
});

test("a file of revealed secrets that is truncated gets a warning, since its lines exist nowhere else", async () => {
  const { folder } = rotatedExport({ 2: (path) => fs.truncateSync(path) }, { revealSecrets: true });
  expect((await folder.run()).warnings).toEqual([expect.stringContaining("are lost")]);
  expect(folder.lines("cves")).toHaveLength(6);
});

/** The folder as a kill would leave it, after two pages. */
async function cutOffExport() {
  const copy = scratch();
  const keep = (path) => fs.cpSync(join(path, ".."), copy, { recursive: true });
  const { service, folder } = rotatedExport({ 3: keep });
  await folder.run();
  service.intercept = () => undefined;
  return Object.assign(folder, { out: copy });
}

test.each([
  ["a torn line", (path) => fs.appendFileSync(path, '{"_id":"0123')],
  ["a file cut short within its first line", (path) => fs.truncateSync(path, 20)],
  ["a file cut short later", (path) => fs.truncateSync(path, 400)],
  ["a missing line break", (path) => fs.truncateSync(path, fs.statSync(path).size - 1)],
])("after a kill, the next run mends %s", async (_, damage) => {
  const folder = await cutOffExport();
  damage(folder.path("cves.ndjson"));
  await folder.run();
  expect(idsOf(folder.lines("cves"))).toEqual(idsOf(cves(9)));
  expect((await folder.run()).written).toBe(0);
});

test("a file that is shipped after a kill is not written again, and the run says what to do", async () => {
  const folder = await cutOffExport();
  fs.truncateSync(folder.path("cves.ndjson"));
  expect(await folder.run()).toMatchObject({ written: 3, warnings: [expect.stringContaining("--replay")] });
  expect(idsOf(folder.lines("cves"))).toEqual(idsOf(cves(9)).slice(6));
});

test.each([false, true])(
  "a kill at any step of a first run doubles and loses nothing (%s)",
  async (reveal) => {
    const service = fakeService({ cves: cves(3) });
    for (let step = 1, wasKilled = true; wasKilled; step++) {
      const folder = exportFolder(service, { revealSecrets: reveal });
      wasKilled = await killedAt(step, folder);
      await folder.run();
      expect(idsOf(folder.lines("cves")), `step ${step}`).toEqual(idsOf(cves(3)));
    }
  },
);

test("a full disk stops the run with whole lines, and the next run writes and counts the rest", async () => {
  const { folder } = rotatedExport({});
  const write = fs.writeFileSync;
  const spy = vi.spyOn(fs, "writeFileSync").mockImplementation((file, data) => {
    if (!data.includes("CVE-4")) return write(file, data);
    write(file, data.subarray(0, 30));
    throw Object.assign(new Error("no space"), { code: "ENOSPC" });
  });
  onTestFinished(() => spy.mockRestore());
  const { written, failures } = await folder.run();
  expect([written, folder.lines("cves").length]).toEqual([3, 3]);
  expect(failures.map(({ error }) => error.message)).toEqual([expect.stringContaining("The disk is full")]);

  spy.mockRestore();
  expect((await folder.run()).written).toBe(6);
  expect(idsOf(folder.lines("cves"))).toEqual(idsOf(cves(9)));
});

test("an output that cannot be opened fails its own dataset only", async () => {
  const folder = exportFolder(fakeService({ cves: cves(1), ports: [{ port: 80 }] }));
  fs.mkdirSync(folder.path("cves.ecs.ndjson"));
  expect(await folder.run({ formats: ["ecs"] })).toMatchObject({
    written: 1,
    failures: [{ dataset: "cves", scope: null }],
  });
});

test("a format that is first asked for later starts with every open finding, and catches up after a gap", async () => {
  const { folder, night } = await tracking({ cves: cves(3) });
  const lists = { cves: [cve(1), cve(2, "HIGH")] };
  await night(lists);
  await night(lists, { formats: ["ecs"] });
  expect(actionsIn(folder)).toEqual(["new", "new"]);
  await night({ cves: [cve(1)] });
  await night({ cves: cves(2) }, { formats: ["raw", "ecs"] });
  expect(actionsIn(folder)).toEqual(["new", "new", "resolved", "reopened"]);
});

test("a replay appends the same lines again, from that day on, and counts none as new", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-03-01T23:59:00Z") });
  onTestFinished(() => vi.useRealTimers());
  const { folder, night } = await tracking({ cves: cves(3) }, { options: { formats: ["raw", "ecs"] } });
  vi.setSystemTime(new Date("2026-03-02T00:00:00Z"));
  await night({ cves: [cve(1, "HIGH"), cve(2)] });
  const [raw, ecs] = [folder.lines("cves"), folder.lines("cves.ecs")];

  expect((await folder.run({ replay: "2026-03-02" })).written).toBe(0);
  await folder.run({ replay: "2026-03-03" });
  expect(folder.lines("cves")).toEqual([...raw, raw[3]]);
  expect(folder.lines("cves.ecs")).toEqual([...ecs, ...ecs.slice(3)]);
});

test("a folder that reveals secrets replays its other formats, and refuses to replay raw lines", async () => {
  const options = { revealSecrets: true, formats: ["ecs"] };
  const { folder } = await tracking({ cves: cves(1) }, { options });
  await expect(folder.run({ replay: "2020-01-01", formats: ["raw"] })).rejects.toThrow("--replay cannot");
  await folder.run({ replay: "2020-01-01" });
  expect([folder.lines("cves").length, actionsIn(folder).length]).toEqual([1, 2]);
});

test("new files get the mode that was asked for, and a mode that the user set stays", async () => {
  const folder = exportFolder(fakeService({ cves: cves(1) }), { csv: true });
  folder.out = folder.path("new");
  await folder.run({ fileMode: 0o640 });
  const names = [".", "cves.ndjson", "cves.csv", ".threat-intel", ".threat-intel/findings.sqlite"];
  expect(names.map((name) => modeOf(folder.path(name)))).toEqual(["750", "640", "640", "700", "600"]);

  for (const name of ["cves.ndjson", "cves.csv"]) fs.chmodSync(folder.path(name), 0o664);
  await folder.run();
  expect(names.map((name) => modeOf(folder.path(name)))).toEqual(["750", "664", "664", "700", "600"]);
});

test("no file is truncated through a handle, which Windows refuses for one that appends", async () => {
  const folder = await cutOffExport();
  fs.appendFileSync(folder.path("cves.ndjson"), "{");
  const spy = vi.spyOn(fs, "openSync");
  const truncate = vi.spyOn(fs, "ftruncateSync");
  onTestFinished(() => vi.restoreAllMocks());
  await folder.run();
  const flagsOf = (file, order) =>
    spy.mock.calls.findLast(
      (_, index) => spy.mock.results[index].value === file && spy.mock.invocationCallOrder[index] < order,
    )[1];
  const flags = truncate.mock.calls.map(([file], index) =>
    flagsOf(file, truncate.mock.invocationCallOrder[index]),
  );
  expect(flags).toEqual(["r+"]);
});

test("the CSV has a column for a late field, and no formula", async () => {
  const records = [
    { user: "=1+1", n: -5 },
    { user: "a;=b", tags: ["a"], "+late": "-x", constructor: "c" },
  ];
  const { folder } = await tracking({ documents: records }, { options: { csv: true } });
  const rows = fs.readFileSync(folder.path("documents.csv"), "utf8").trim().split("\n");
  expect(rows.map((row) => row.split(",").slice(4).join())).toEqual([
    "n,user,'+late,constructor,tags",
    "-5,'=1+1,,,",
    `,"a;=b",'-x,c,"[""a""]"`,
  ]);
});

test("the CSV refuses more than 1,000 columns, and the raw file has every record", async () => {
  const documents = Array.from({ length: 1000 }, (_, index) => ({ [`key${index}`]: index }));
  const folder = exportFolder(fakeService({ documents }), { csv: true });
  const { failures } = await folder.run();
  expect(failures).toMatchObject([{ error: { message: expect.stringContaining("1000 columns") } }]);
  expect(folder.lines("documents")).toHaveLength(1000);
});
