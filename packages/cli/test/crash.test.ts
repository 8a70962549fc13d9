import {
  appendFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { account, recordsIn, scratch, start } from "./harness.ts";

const sizeOf = (path) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
/** A file's records without what differs from folder to folder. */
const contentOf = (path) =>
  recordsIn(path).map(({ _id, _fetchedAt, password, ...rest }) => JSON.stringify(rest));

async function killed(running) {
  running.child.kill("SIGKILL");
  return (await running).signal === "SIGKILL";
}

/** An export of CVEs that has written its first page, and waits for the second. */
async function stuckExport() {
  const mock = await account({ faults: [{ operation: "listCves", delayMs: 600_000, skip: 1, times: 1 }] });
  const out = scratch();
  const args = ["export", "cves", "--out", out];
  const running = mock.run(...args);
  const [lines, ids] = [join(out, "cves.ndjson"), join(out, ".threat-intel/cves.ids")];
  await vi.waitUntil(
    async () =>
      sizeOf(ids) > 0 &&
      (await mock.requests()).filter(({ operation }) => operation === "listCves").length === 2,
    60_000,
  );
  return { running, out, lines, ids, again: () => mock.run(...args) };
}

test("exports killed at seeded random moments end as an unbroken one does", async () => {
  const { run } = await account({ records: 3000, pageSize: 100 });
  const datasets = ["credentials", "cves"];
  const exportInto = (out) => run("export", ...datasets, "--out", out, "--csv");
  const progressOf = (out) => datasets.reduce((sum, name) => sum + sizeOf(join(out, `${name}.ndjson`)), 0);
  const unbroken = scratch();
  await exportInto(unbroken);

  let kills = 0;
  const moment = fc.record({ share: fc.integer({ min: 0, max: 100 }), afterMs: fc.nat(8) });
  for (const moments of fc.sample(fc.array(moment, { minLength: 6, maxLength: 6 }), {
    seed: 11,
    numRuns: 3,
    unbiased: true,
  })) {
    const out = scratch();
    for (const { share, afterMs } of moments.sort((a, b) => a.share - b.share)) {
      const running = exportInto(out);
      const isDue = () =>
        running.child.exitCode !== null || progressOf(out) * 100 >= progressOf(unbroken) * share;
      await vi.waitUntil(isDue, { timeout: 60_000, interval: 1 });
      await sleep(afterMs);
      if (await killed(running)) kills++;
    }
    expect((await exportInto(out)).code).toBe(0);
    for (const name of datasets) {
      expect(contentOf(join(out, `${name}.ndjson`))).toEqual(contentOf(join(unbroken, `${name}.ndjson`)));
      expect(sizeOf(join(out, `${name}.csv`))).toBe(sizeOf(join(unbroken, `${name}.csv`)));
    }
    expect(readdirSync(out, { recursive: true }).sort()).toEqual(
      readdirSync(unbroken, { recursive: true }).sort(),
    );
  }
  expect(kills).toBeGreaterThan(9);
});

// A kill lands within a write too rarely to wait for, so each state that it can leave is made by hand.
test.each([
  ["a torn line", ({ lines }) => appendFileSync(lines, '{"_id":"0123')],
  ["lines without their ids", ({ ids }) => truncateSync(ids, 0)],
  ["a torn id", ({ ids }) => truncateSync(ids, 16 * 7 + 5)],
  ["ids whose lines a power cut lost", ({ lines }) => truncateSync(lines, 1000)],
  ["no ids at all", ({ ids }) => rmSync(ids)],
])("the next run mends %s", async (_, damage) => {
  const stuck = await stuckExport();
  await killed(stuck.running);
  damage(stuck);
  expect((await stuck.again()).code).toBe(0);
  const ids = recordsIn(stuck.lines).map(({ cve_id }) => cve_id);
  expect([ids.length, new Set(ids).size]).toEqual([120, 120]);
  expect((await stuck.again()).stdout).toContain("120 records, 0 new");
});

test("a file that is shipped after a kill is not exported again", async () => {
  const { running, lines, again } = await stuckExport();
  await killed(running);
  expect(recordsIn(lines)).toHaveLength(50);
  rmSync(lines);
  expect((await again()).stdout).toContain("120 records, 70 new");
});

test("a full disk leaves whole lines, and the same command finishes the job", async () => {
  const { run, env } = await account({ records: 3000 });
  const out = scratch();
  const args = ["export", "cves", "--out", out];
  const full = await start(args, env, "ulimit -f 600");
  expect(full).toMatchObject({ code: 1, stdout: expect.stringContaining("The disk is full") });
  const before = recordsIn(join(out, "cves.ndjson")).length;
  expect(before).toBeGreaterThan(0);
  expect((await run(...args)).stdout).toContain(`3,000 records, ${(3000 - before).toLocaleString("en")} new`);
  expect(recordsIn(join(out, "cves.ndjson"))).toHaveLength(3000);
});

test("a second run is refused while the first lives", async () => {
  const { running, lines, again } = await stuckExport();
  const before = readFileSync(lines, "utf8");
  expect(await again()).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`process ${running.child.pid}`),
  });
  expect(readFileSync(lines, "utf8")).toBe(before);
});

test("runs that start together write each record once", async () => {
  const { run } = await account();
  const out = scratch();
  const results = await Promise.all([1, 2, 3].map(() => run("export", "cves", "--out", out)));
  expect(results.map(({ code }) => code)).toContain(0);
  expect(recordsIn(join(out, "cves.ndjson"))).toHaveLength(120);
});

test("a lock from another machine holds until its heartbeat stops", async () => {
  const { run } = await account();
  const out = scratch();
  await run("export", "cves", "--out", out);
  const lock = join(out, ".threat-intel/lock.elsewhere.1.1");
  writeFileSync(lock, "");
  expect((await run("export", "cves", "--out", out)).code).toBe(2);
  utimesSync(lock, 0, 0);
  expect((await run("export", "cves", "--out", out)).code).toBe(0);
});
