import { expect, test } from "vitest";
import { coverageOf } from "../src/coverage/gaps.ts";
import { readStatus } from "../src/index.ts";
import { openStoreToRead } from "../src/store/open.ts";
import { killedAt } from "./kill.ts";
import { setDay } from "./planted.ts";
import { cve, cves, exportFolder, fakeService, many, refusal, tracking } from "./service.ts";

const leak = { email: "a@example.com", password: "secret-1" };
const statuses = ({ datasets }) =>
  Object.fromEntries(datasets.map(({ dataset, status }) => [dataset, status]));

test("a failed list is a problem until it is read, whatever another job does", async () => {
  setDay("2026-03-01");
  const { service, folder } = await tracking({ cves: cves(1), credentials: [leak] });
  expect(readStatus(folder.out)).toMatchObject({ ok: true, problems: [], warnings: [] });

  setDay("2026-03-02");
  service.intercept = ({ dataset }) => (dataset === "credentials" ? refusal(403) : undefined);
  await folder.run();
  const failed = readStatus(folder.out);
  expect(failed.problems).toEqual([expect.stringMatching(/failed: credentials example.com: .*403/)]);
  expect(failed.datasets[1].lists).toMatchObject([
    {
      scope: "example.com",
      failure: expect.stringContaining("403"),
      readInFullAt: "2026-03-01T03:00:00.000Z",
    },
  ]);

  await folder.run({ datasets: ["cves"] });
  expect(readStatus(folder.out).problems).toEqual([expect.stringContaining("credentials failed")]);
  setDay("2026-03-04");
  await folder.run({ datasets: ["cves"] });
  expect(readStatus(folder.out)).toMatchObject({
    ok: true,
    warnings: [expect.stringContaining("credentials failed")],
  });
});

test("a run that is too old, or dated in the future, is a problem", async () => {
  setDay("2026-03-01");
  const { folder } = await tracking({ cves: cves(1) });
  setDay("2026-03-21");
  expect(readStatus(folder.out).problems).toEqual(["The last export was 20 days ago."]);
  expect(readStatus(folder.out, { maxAgeMs: 21 * 86_400_000 }).ok).toBe(true);
  setDay("2026-02-01");
  expect(readStatus(folder.out).problems).toEqual([expect.stringContaining("Check the clock")]);
});

test("a run that is going is judged by the one before it, and one that was killed is a problem", async () => {
  const { service, folder } = await tracking({ cves: cves(1) });
  const seen = [];
  service.intercept = () => void seen.push(readStatus(folder.out));
  await folder.run();
  expect(seen).toMatchObject([{ ok: true, isRunning: true }]);

  service.intercept = () => undefined;
  for (let step = 10; readStatus(folder.out).ok; step += 10) expect(await killedAt(step, folder)).toBe(true);
  expect(readStatus(folder.out)).toMatchObject({
    isRunning: false,
    problems: [expect.stringContaining("killed")],
  });
});

test("a dataset that loses its last input is a problem, and one that never had any is not", async () => {
  const { service, folder } = await tracking({ credentials: [leak], cards: [] });
  expect(readStatus(folder.out).ok).toBe(true);
  service.domains = [];
  await folder.run();
  const status = readStatus(folder.out);
  expect([status.ok, statuses(status)]).toEqual([false, { credentials: "lost-inputs", cards: "no-inputs" }]);
});

test("what the latest run did not read in full is a gap, with the reason", async () => {
  const { service, folder } = await tracking({ cves: cves(1), ports: [] });
  service.domains = undefined;
  await folder.run({ datasets: ["cves"], since: "2026-01-01" });
  const store = openStoreToRead(folder.out);
  const { dataset, watchlist } = coverageOf(store);
  const gaps = [
    dataset("cves"),
    dataset("ports"),
    dataset("hosts"),
    watchlist("domain"),
    watchlist("keyword"),
  ];
  store.close();
  expect(gaps.map((gap) => gap?.reason)).toEqual(["partial", "left-out", "never", "failed", undefined]);
});

test("a run that cannot start is a problem, and leaves the last run's findings as the last", async () => {
  const { service, folder } = await tracking({ cves: cves(2) });
  await expect(folder.run({ revealSecrets: true })).rejects.toThrow("cannot change");
  expect(readStatus(folder.out).problems).toEqual([
    expect.stringMatching(/could not start: .*cannot change/),
  ]);
  service.groups = () => refusal(401);
  await expect(folder.run()).rejects.toThrow("401");
  expect(statuses(readStatus(folder.out))).toEqual({ cves: "failed" });
  expect(folder.findings({ since: "last-run" })).toHaveLength(2);
});

test("a folder belongs to one workspace, until a flag moves it", async () => {
  const showing =
    (...ids) =>
    () =>
      Response.json(ids.map((entrepriseid) => ({ id: "a", name: "a", entrepriseid })));
  const { service, folder } = await tracking({ cves: [cve(1)] }, { groups: showing(7) });
  for (service.groups of [showing(), showing(null), showing("7"), () => refusal(403)]) {
    expect((await folder.run()).failures).toEqual([]);
  }

  Object.assign(service, { groups: showing(8), lists: { cves: [cve(1, "HIGH")] } });
  await expect(folder.run()).rejects.toThrow(/entrepriseid "7".*"8".*--allow-workspace-change/);
  expect(folder.findings()).toMatchObject([{ event: "new", severity: "low" }]);
  await folder.run({ allowWorkspaceChange: true });
  expect((await folder.run()).failures).toEqual([]);
  service.groups = showing(7);
  await expect(folder.run()).rejects.toThrow("belongs to the workspace");
});

/** Ports by a cursor, ten a page. `envelope` gives what stands beside a page's records. */
function portsByCursor() {
  const state = { count: 30, envelope: (next) => (next ? { next_cursor: next } : {}) };
  const service = fakeService({ ports: [] });
  service.intercept = ({ page }) => {
    const ports = many(state.count, (port) => ({ host: "www.example.com", port }));
    if (state.isNewestFirst) ports.reverse();
    const next = page * 10 < state.count ? `${page + 1}` : null;
    return Response.json({ data: ports.slice(page * 10 - 10, page * 10), ...state.envelope(next) });
  };
  const paging = { style: "cursor", parameter: "page", next: "next_cursor" };
  const profile = { version: 1, operations: { listPorts: { recordPath: "data", paging } } };
  return { state, folder: exportFolder(service, { profile }) };
}

test.each([
  ["renames its cursor", { envelope: (next) => ({ nextCursor: next }) }, false],
  ["gives its cursor a name that says nothing", { envelope: (next) => ({ bookmark: next }) }, false],
  ["drops its cursor, and counts the page", { envelope: () => ({ count: 10 }) }, false],
  ["has less than a page left", { count: 9 }, true],
  ["has a page left, and a null cursor", { count: 10, envelope: () => ({ next_cursor: null }) }, true],
  ["has a page left, and says so", { count: 10, envelope: () => ({ has_more: false }) }, true],
  ["has a page left, and gives the total", { count: 10, envelope: () => ({ total: 10 }) }, true],
])("a list that shrinks to one page, when the server %s", async (_, change, isBelieved) => {
  const { state, folder } = portsByCursor();
  await folder.run();
  Object.assign(state, change);
  await folder.run();
  const { failures } = await folder.run();
  const advice = { isTemporary: false, error: { message: expect.stringContaining("profile learn") } };
  expect(failures).toMatchObject(isBelieved ? [] : [advice]);
  expect(folder.findings({ status: "open" })).toHaveLength(isBelieved ? state.count : 30);
});

test("a first reading of one page that seems to say that more follow gets a warning", async () => {
  const { state, folder } = portsByCursor();
  state.envelope = (next) => ({ nextCursor: next });
  expect((await folder.run()).warnings).toEqual([expect.stringContaining("profile learn")]);
});

test.each(["1970-01-01", "2099-01-01"])(
  "a run with the clock at %s hides no event from --since or --replay, and adds none",
  async (wrong) => {
    const service = fakeService();
    const folder = exportFolder(service);
    for (const [index, day] of ["2026-03-01", "2026-03-02", wrong, "2026-03-04", "2026-03-05"].entries()) {
      setDay(day);
      service.lists.cves = many(index + 1, (number) => cve(number - 1));
      await folder.run();
    }
    const ids = (records) => records.map(({ cve_id }) => Number(cve_id.slice(4)));
    const since = (day) => ids(folder.findings({ since: day }).map(({ record }) => record));
    expect([since("2026-03-02"), since("2026-03-03"), since("2026-03-05")]).toEqual([
      [1, 2, 3, 4],
      [2, 3, 4],
      [4],
    ]);
    await folder.run({ replay: "2026-03-02" });
    expect(ids(folder.lines("cves").slice(5))).toEqual([1, 2, 3, 4]);
  },
);

test("a list that has not shrunk, but whose only page seems to say that more follow, is a gap and resolves nothing", async () => {
  const { state, folder } = portsByCursor();
  state.count = 10;
  await folder.run();
  Object.assign(state, { count: 13, isNewestFirst: true, envelope: (next) => ({ nextCursor: next }) });
  expect((await folder.run()).events).toEqual({ new: 3 });
  expect(readStatus(folder.out)).toMatchObject({
    warnings: [expect.stringContaining("profile learn")],
    datasets: [{ status: "partial" }],
  });
});
