import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import {
  cves,
  exportFolder,
  fakeService,
  many,
  refusal,
  useFakeTimers,
  withClockRunning,
} from "./service.ts";

const withDomains = (count, lists) =>
  Object.assign(fakeService(lists), { domains: many(count, (id) => ({ id, domain: `d${id}.example` })) });
const messagesOf = ({ failures }) => failures.map(({ error }) => error.message);

/** Allows so many requests in each window. Gives the times of those that it refused. */
function limitRate(service, { requests, windowMs, headers }) {
  const refused = [];
  let window = { start: performance.now(), used: 0 };
  service.intercept = () => {
    if (performance.now() - window.start >= windowMs) window = { start: performance.now(), used: 0 };
    if (++window.used <= requests) return undefined;
    refused.push(performance.now());
    return refusal(429, headers);
  };
  return refused;
}

test.each([
  ["scopes", () => withDomains(20, { documents: [] }), undefined, 8],
  [
    "the pages of a list with totals",
    () => Object.assign(fakeService({ cves: cves(20) }), { pageSize: 1 }),
    5,
    5,
  ],
  ["both", () => Object.assign(withDomains(4, { documents: cves(5) }), { pageSize: 1 }), 3, 3],
])("%s are fetched side by side, up to the limit", async (_, create, concurrency, expected) => {
  const service = create();
  let [active, most] = [0, 0];
  service.intercept = async () => {
    most = Math.max(most, ++active);
    for (let turn = 0; turn < 5; turn++) await nextTurn();
    active--;
  };
  await exportFolder(service).run({ concurrency });
  expect(most).toBe(expected);
});

test("a 429 holds back every request for as long as it asks, and the run finishes", async () => {
  useFakeTimers();
  const service = withDomains(62, { documents: [{ id: 1 }] });
  const refused = limitRate(service, { requests: 40, windowMs: 61_000, headers: { "retry-after": "61" } });
  expect(await withClockRunning(exportFolder(service).run())).toMatchObject({
    written: 62,
    failures: [],
    warnings: [expect.stringContaining("Waiting 61 s")],
  });
  expect(refused.length).toBeLessThanOrEqual(8);
});

test.each([
  {},
  { "retry-after": "0" },
  { "retry-after": "soon" },
  { "retry-after": "Sun, 06 Nov 1994 08:49:37 GMT" },
])("with one call in five seconds and %j, it backs off until the window opens", async (headers) => {
  useFakeTimers();
  const service = Object.assign(fakeService({ cves: cves(4) }), { pageSize: 1 });
  const refused = limitRate(service, { requests: 1, windowMs: 5000, headers });
  expect(await withClockRunning(exportFolder(service).run())).toMatchObject({ written: 4, failures: [] });
  expect(refused.length).toBeLessThan(20);
});

test("the waits of a run add up to --max-wait", async () => {
  useFakeTimers();
  const service = Object.assign(fakeService({ cves: cves(9) }), { pageSize: 1, hasTotals: false });
  limitRate(service, { requests: 1, windowMs: 4000, headers: { "retry-after": "4" } });
  const summary = await withClockRunning(exportFolder(service).run({ maxWaitSeconds: 10 }));
  expect(summary).toMatchObject({ written: 3, datasets: [{ status: "failed" }] });
  expect(messagesOf(summary)).toEqual([expect.stringContaining("--max-wait 10")]);
});

test("runs that a rate limit cuts short take turns with the lists, until all are read", async () => {
  const service = Object.assign(withDomains(8, { documents: cves(4) }), { pageSize: 1, hasTotals: false });
  const folder = exportFolder(service, { maxWaitSeconds: 0 });
  for (let run = 0; run < 5; run++) {
    limitRate(service, { requests: 9, windowMs: 1e9 });
    expect((await folder.run()).failures).toMatchObject([{ dataset: null, isTemporary: true }]);
  }
  expect(folder.findings()).toHaveLength(32);
});

test("a list that is too long for the rate limit does not starve the others", async () => {
  const service = Object.assign(fakeService({ cves: cves(20), ports: many(3, (port) => ({ port })) }), {
    pageSize: 1,
    hasTotals: false,
  });
  const folder = exportFolder(service, { maxWaitSeconds: 0 });
  const warnings = [];
  for (let run = 0; run < 3; run++) {
    limitRate(service, { requests: 4, windowMs: 1e9 });
    warnings.push(...(await folder.run()).warnings);
  }
  expect(folder.lines("ports")).toHaveLength(3);
  expect(warnings).toEqual([expect.stringMatching(/^cves account: .*Raise --max-wait/)]);
});

test("a key that is revoked during a run stops it at once, with one failure, and keeps what came", async () => {
  const service = withDomains(2000, { documents: [{ id: 1 }], hosts: [] });
  service.intercept = () => (service.requests.length > 20 ? refusal(401) : undefined);
  const folder = exportFolder(service);
  const summary = await folder.run();
  expect(summary.failures).toMatchObject([{ dataset: null, isTemporary: false, error: { status: 401 } }]);
  expect(summary.datasets.map(({ status }) => status)).toEqual(["failed", "failed"]);
  expect(service.requests.length).toBeLessThanOrEqual(20 + 2 * 8);
  expect(folder.lines("documents")).toHaveLength(summary.written);
  expect(summary.written).toBeGreaterThan(10);
});

test("an abort ends a wait for the rate limit, and is the run's failure", async () => {
  const service = fakeService({ cves: [] });
  const controller = new AbortController();
  service.intercept = () => refusal(429, { "retry-after": "800" });
  const onWarning = () => controller.abort(new Error("Enough."));
  expect(messagesOf(await exportFolder(service).run({ signal: controller.signal, onWarning }))).toEqual([
    "Enough.",
  ]);
});

test.each([
  ["credentials", () => refusal(404), "may mean that there are no leaks for this domain", false],
  ["ports", () => refusal(404), "may not offer this dataset", false],
  ["ports", () => refusal(400), "will be refused again", false],
  ["ports", () => Response.json({ results: [] }), "--learn", false],
  ["ports", () => refusal(503), "503", true],
])("a failure of %s gets advice that can help", async (dataset, answer, advice, isTemporary) => {
  const service = Object.assign(fakeService({ [dataset]: [] }), { intercept: answer });
  expect((await exportFolder(service).run()).failures).toMatchObject([
    { dataset, isTemporary, error: { message: expect.stringContaining(advice) } },
  ]);
});

test("progress ends at every list and every record", async () => {
  const seen = [];
  const service = Object.assign(withDomains(2, { documents: cves(4) }), { pageSize: 1 });
  await exportFolder(service).run({ onProgress: (progress) => seen.push(progress) });
  expect([seen[0], seen.at(-1)]).toEqual([
    { listsDone: 0.25, lists: 2, fetched: 1 },
    { listsDone: 2, lists: 2, fetched: 8 },
  ]);
});

test("a dataset whose lists are all refused for billing is given up, and the others go on", async () => {
  const service = withDomains(200, { documents: [], hosts: [{ host: "a.example" }] });
  const unpaid = () => Response.json({ error: "Enterprise billing access denied" }, { status: 403 });
  service.intercept = ({ dataset }) => (dataset === "documents" ? unpaid() : undefined);
  const { failures, warnings, written } = await exportFolder(service).run();
  expect(failures.length).toBeLessThan(20 + 2 * 8);
  expect([written, warnings]).toEqual([
    200,
    [expect.stringContaining("documents: 20 lists in a row failed")],
  ]);
});

test("a 403 names the status of an entry that may be waiting for review", async () => {
  const service = Object.assign(fakeService({ documents: [] }), { intercept: () => refusal(403) });
  service.domains = ["pending", "active"].map((status, id) => ({ id, domain: `${status}.example`, status }));
  const [pending, active] = messagesOf(await exportFolder(service).run());
  expect(pending).toContain('its domain entry has the status "pending"');
  expect(active).toContain("Check the watchlists");
});

test("503s that come with the pace slow the run, which reads everything and says so once", async () => {
  useFakeTimers();
  const service = withDomains(20, { documents: [{ id: 1 }] });
  let last = Number.NEGATIVE_INFINITY;
  service.intercept = () => {
    if (performance.now() - last < 300) return new Response("<html>", { status: 503 });
    last = performance.now();
  };
  const summary = await withClockRunning(exportFolder(service).run());
  expect(summary).toMatchObject({
    written: 20,
    failures: [],
    warnings: [expect.stringContaining("slowed down")],
  });
});

test("a page that gets 503 at any pace fails its list, and resolves nothing", async () => {
  const service = Object.assign(fakeService({ cves: cves(6) }), { pageSize: 2 });
  const folder = exportFolder(service);
  await folder.run();
  useFakeTimers();
  service.intercept = ({ page }) => (page === 3 ? new Response("<html>", { status: 503 }) : undefined);
  const { failures, warnings, events } = await withClockRunning(folder.run());
  expect([failures, warnings, events]).toMatchObject([[{ error: { status: 503 } }], [], {}]);
  expect(folder.findings()).toHaveLength(6);
});
