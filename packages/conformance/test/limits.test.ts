import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { command, serve } from "./support/command.ts";
import { on, refusal, replace } from "./support/proxy.ts";
import { htmlPage, is } from "./support/tampers.ts";
import { runAgainst } from "./support/trials.ts";

const failuresOf = (report) => report.checks.filter(({ status }) => status === "failed").map(({ id }) => id);

test("keeps to --concurrency and --max-pages", async () => {
  let [open, most] = [0, 0];
  const tamper = async (_, send) => {
    most = Math.max(most, ++open);
    await sleep(2);
    return send().finally(() => open--);
  };
  const { requests } = await runAgainst(
    { tamper, scenario: { records: 99 } },
    { concurrency: 3, maxPages: 4 },
  );
  expect(most).toBeLessThanOrEqual(3);
  expect(Math.max(...requests.map(({ query }) => Number(query.page ?? 1)))).toBe(4);
});

test("sends nothing until Retry-After has passed", async () => {
  const times = [];
  const tamper = (_, send) =>
    times.push(Date.now()) === 3 ? { ...refusal(429), headers: { "retry-after": "1" } } : send();
  const { report } = await runAgainst({ tamper }, { concurrency: 1, only: ["paging/next-page"] });
  expect(times[3] - times[2]).toBeGreaterThanOrEqual(990);
  expect(report.summary).toMatchObject({ failed: 0, warned: 0, skipped: 0 });
});

test("leaves alone an operation that asks for a long wait", async () => {
  const tamper = on(is("listCves"), () => ({ ...refusal(429), headers: { "retry-after": "3600" } }));
  const { report, requests } = await runAgainst(
    { tamper },
    { concurrency: 1, only: ["paging/*/listCves", "route/*/listCves"] },
  );
  expect(requests.filter(({ operation }) => operation.id === "listCves")).toHaveLength(1);
  expect(failuresOf(report)).toEqual([]);
});

test("follows no redirect", async () => {
  const elsewhere = await serve();
  const tamper = on(is("listCves"), () => ({
    status: 307,
    headers: { location: `${elsewhere.baseUrl}/health` },
  }));
  const { report } = await runAgainst({ tamper }, { only: ["route/answers/listCves"] });
  expect(report.checks).toMatchObject([{ status: "failed", message: expect.stringContaining("redirect") }]);
  expect(elsewhere.requests).toEqual([]);
});

test.each([
  ["too large", { raw: Buffer.alloc(17 * 2 ** 20, " ") }],
  [
    "too large once unpacked",
    { raw: gzipSync(Buffer.alloc(17 * 2 ** 20)), headers: { "content-encoding": "gzip" } },
  ],
  ["too deep", { raw: "[".repeat(50_000) + "]".repeat(50_000) }],
])("does not take in a body that is %s", async (_, reply) => {
  const { report } = await runAgainst(
    { tamper: on(is("listCves"), replace(200, reply)) },
    { only: ["listCves"] },
  );
  expect(report.checks[0]).toMatchObject({ status: "warned", message: expect.stringContaining("16 MiB") });
  expect(failuresOf(report)).toEqual([]);
});

test("gives up on a request after --timeout, and on the run after --max-time", async () => {
  const plan = { tamper: on(is("listCves"), () => new Promise(() => {})) };
  const only = ["route/answers/listCves"];
  const { report } = await runAgainst(plan, { only, timeoutMs: 1500 });
  expect(report.checks).toMatchObject([{ status: "failed", message: expect.stringContaining("--timeout") }]);
  await expect(runAgainst(plan, { only, maxTimeMs: 200 })).rejects.toThrow("--max-time");
});

test("reads 3,000 records a page in a heap that could not hold them all", async () => {
  const record = { base_severity: "LOW", match_status: "open", matched_assets: [{ host: "a".repeat(300) }] };
  const tamper = on(is("listCves"), ({ query }) => {
    const page = Number(query.page ?? 1);
    const data = Array.from({ length: 3000 }, (_, index) => ({ ...record, cve_id: `CVE-${page}-${index}` }));
    const totals = { totalPages: 99, totalRecords: 297_000, currentPage: page };
    return {
      status: 200,
      body: { data, paging: { hasMore: true, nextPage: page + 1, pageSize: 3000, ...totals } },
    };
  });
  const { baseUrl } = await serve({ tamper });
  const args = ["--base-url", baseUrl, "--max-pages", "60", "--only", "listCves", "--skip", "auth,errors"];
  expect(await command(args, { NODE_OPTIONS: "--max-old-space-size=56" })).toMatchObject({
    code: 0,
    stderr: "",
  });
});

test.each([
  [
    "a header that is not ASCII",
    (reply) => ({ ...reply, headers: { "x-city": Buffer.from("Łódź").toString("latin1") } }),
  ],
  [
    "Content-Encoding: GZIP",
    (reply) => ({
      ...reply,
      raw: gzipSync(JSON.stringify(reply.body)),
      headers: { "content-encoding": "GZIP" },
    }),
  ],
  [
    "Content-Encoding: x-gzip",
    (reply) => ({
      ...reply,
      raw: gzipSync(JSON.stringify(reply.body)),
      headers: { "content-encoding": "x-gzip" },
    }),
  ],
])("reads a response with %s", async (_, change) => {
  const { report } = await runAgainst(
    { tamper: async (_, send) => change(await send()) },
    { only: ["schema/*/listCves"] },
  );
  expect(report.summary).toEqual({ passed: 2, failed: 0, warned: 0, skipped: 0 });
});

test.concurrent.for([408, 425, 522, 524])(
  "retries a read that gets %i, and only warns",
  async (status, { expect }) => {
    let count = 0;
    const tamper = on(is("listCves"), (_, send) => (++count === 1 ? htmlPage(status) : send()));
    const { report } = await runAgainst(
      { tamper },
      // The paging check reads first, so the retry is over before the other two judge.
      { only: ["route/answers/listCves", "paging/next-page/listCves", "errors/body/listCves"] },
    );
    expect(report.checks.map((check) => check.status)).toEqual(["warned", "passed", "warned"]);
  },
);

test("pauses before a retry even if Retry-After is a date in the past", async () => {
  const times = [];
  const past = { ...refusal(429), headers: { "retry-after": "Mon, 01 Jan 2001 00:00:00 GMT" } };
  const tamper = on(is("listCves"), (_, send) => (times.push(Date.now()) === 1 ? past : send()));
  await runAgainst({ tamper }, { only: ["paging/next-page/listCves"] });
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(200);
});

test("says both the status and that the body is not JSON", async () => {
  const { report } = await runAgainst(
    { tamper: on(is("listCves"), () => htmlPage(200)) },
    { only: ["schema/body/listCves"] },
  );
  expect(report.checks[0].message).toContain("the status is 200 and the body is not JSON");
});

test("does not take a refusal that names billing.example.com for one of billing", async () => {
  const tamper = on(is("listDocuments"), ({ query }) => refusal(403, `${query.domain} is out of scope`));
  const options = { only: ["route/answers/listDocuments"], inputs: { domain: "billing.example.com" } };
  const { report } = await runAgainst({ tamper }, options);
  expect(report.checks).toMatchObject([
    { status: "warned", message: expect.stringContaining("denied with 403") },
  ]);
});
