import { createClient } from "@threat-intel/client";
import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { Throttle } from "../src/throttle.ts";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  return () => vi.useRealTimers();
});

const page = (status = 503) => new Response("<html>", { status, headers: { "content-type": "text/html" } });

/** As nginx's limit_req counts. */
function leakyBucket(rate, burst, refusal = page) {
  let [excess, last] = [0, Number.NEGATIVE_INFINITY];
  return () => {
    const next = Math.max(0, excess - ((performance.now() - last) * rate) / 1000 + 1);
    if (next > burst + 1e-9) return refusal();
    [excess, last] = [next, performance.now()];
  };
}

/** `gateway` sees each request, and may answer it. */
function connect(gateway, { latencyMs = 5, ...options } = {}) {
  const run = { sent: [], warnings: [] };
  const { middleware } = new Throttle({
    concurrency: 8,
    warn: (line) => run.warnings.push(line),
    ...options,
  });
  async function fetch(request) {
    run.sent.push(performance.now());
    const response = gateway(request) ?? Response.json({ data: {} });
    await new Promise((resolve) => setTimeout(resolve, latencyMs));
    return response;
  }
  const ti = createClient({ baseUrl: "http://service.test", apiKey: "key", fetch, middleware: [middleware] });
  return Object.assign(run, { ti });
}

async function settled(calls) {
  const started = performance.now();
  let results;
  Promise.allSettled(calls).then((all) => (results = all));
  while (!results) await vi.advanceTimersToNextTimerAsync();
  const failed = results.filter(({ status }) => status === "rejected").length;
  return { failed, seconds: (performance.now() - started) / 1000 };
}

const reads = (ti, count) => Array.from({ length: count }, (_, index) => ti.exposure.cve(`CVE-${index}`));

test.each([
  [10, 20, 5, page],
  [10, 0, 5, page],
  [10, 2, 50, page],
  [10, 0, 250, page],
  [1, 0, 5, page],
  [0.2, 3, 5, page],
  [10, 0, 5, () => page(429)],
  [10, 5, 5, () => Response.json({ error: "Busy" }, { status: 503 })],
])("at %d a second, a burst of %d and %d ms, it nears the limit and says so once", async (...row) => {
  const [rate, burst, latencyMs, refusal] = row;
  const { ti, sent, warnings } = connect(leakyBucket(rate, burst, refusal), { latencyMs });
  const { failed, seconds } = await settled(reads(ti, 120));
  expect(failed).toBe(0);
  expect(seconds).toBeLessThan((1.5 * (119 - burst)) / rate);
  expect(sent.length).toBeLessThan(120 * 1.6);
  expect(warnings).toEqual([expect.stringContaining("slowed down")]);
});

test("a high limit is found again after the first slowing", async () => {
  const { ti } = connect(leakyBucket(100, 10));
  const { seconds } = await settled(reads(ti, 600));
  expect(seconds).toBeLessThan(12);
});

test("maxRate spaces the requests, so none is refused", async () => {
  const { ti, sent, warnings } = connect(leakyBucket(0.5, 0), { maxRate: 0.5 });
  await settled(reads(ti, 4));
  expect([sent.map((time) => time - sent[0]), warnings]).toEqual([[0, 2000, 4000, 6000], []]);
});

test("a route that fails at any pace fails, and is not called a rate limit", async () => {
  const { ti, warnings } = connect(({ url }) => (url.includes("cves") ? page() : undefined));
  const { failed, seconds } = await settled([ti.health(), ...reads(ti, 50), ti.health()]);
  expect([failed, warnings]).toEqual([50, []]);
  expect(seconds).toBeLessThan(20);
});

test("behind a limit, only the requests that fail at any pace fail", async () => {
  const limit = leakyBucket(10, 0);
  const { ti } = connect(({ url }) => limit() ?? (url.endsWith("7") ? page() : undefined));
  const { failed, seconds } = await settled(reads(ti, 100));
  expect(failed).toBe(10);
  expect(seconds).toBeLessThan(60);
});

test("an outage fails within seconds", async () => {
  const { ti } = connect(() => page());
  const { failed, seconds } = await settled([ti.health(), ti.watchlists.stats()]);
  expect(failed).toBe(2);
  expect(seconds).toBeLessThan(5);
});

test.each([5, 30])("with %d in 100 refused at random, the pace does not collapse", async (percent) => {
  const draws = fc.sample(fc.noBias(fc.nat(99)), { seed: 1, numRuns: 1000 });
  const { ti } = connect(() => (draws.pop() < percent ? page() : undefined));
  const { failed, seconds } = await settled(reads(ti, 400));
  expect(failed).toBe(0);
  expect(400 / seconds).toBeGreaterThan(3);
});

test("nor does it when one of two servers behind a balancer is down", async () => {
  let count = 0;
  const { ti } = connect(() => (++count % 2 ? page() : undefined));
  const { failed, seconds } = await settled(reads(ti, 100));
  expect(failed).toBe(0);
  expect(seconds).toBeLessThan(25);
});

test("a refused write is not sent again, and slows the run once its route passes", async () => {
  const answers = [page()];
  const { ti, sent, warnings } = connect(() => answers.pop());
  const create = () => ti.watchlists.groups.create({ name: "A" });
  expect([(await settled([create()])).failed, sent.length, warnings]).toEqual([1, 1, []]);
  await settled([create()]);
  await settled([create()]);
  expect([sent[2] - sent[1], warnings.length]).toEqual([100, 1]);
});
