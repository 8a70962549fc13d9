import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { runConformance } from "../dist/index.js";
import { command, scratchFile } from "./support/command.ts";
import { judgeHar, pairs } from "./support/traffic.ts";

const KEY = "s3cret-key-of-mine";
const BASE = "https://ti.example/gateway/ti";
const CVES = "/api/v1/exposure/cves";
const cve = (number) => ({
  cve_id: `CVE-2099-${number}`,
  base_severity: "HIGH",
  match_status: "new",
  matched_assets: [],
});
const pageOf = (data, changes) => ({
  data,
  paging: {
    hasMore: false,
    nextPage: null,
    pageSize: 50,
    totalPages: 1,
    totalRecords: data.length,
    currentPage: 1,
    ...changes,
  },
});
const sound = pageOf([cve(1)]);
const broken = pageOf([cve(1)], { nextPage: 0 });

function entry(line, body, { status = 200, headers, sent, response, ...more } = {}) {
  const [, method = "GET", path] = /^(?:([A-Z]+) )?(.*)/.exec(line);
  const text = typeof body === "string" ? body : JSON.stringify(body);
  return {
    request: {
      method,
      url: path.startsWith("/") ? BASE + path : path,
      headers: pairs(headers ?? { ":authority": "ti.example", Authorization: `Bearer ${KEY}` }),
      ...(sent && { postData: { mimeType: "application/json", text: JSON.stringify(sent) } }),
    },
    response: {
      status,
      headers: [],
      content: { mimeType: "application/json", size: text.length, text },
      ...response,
    },
    ...more,
  };
}

const problemsIn = ({ checks }) =>
  checks
    .filter(({ status }) => /failed|warned/.test(status))
    .map(({ id, status, message }) => `${id} ${status}: ${message}`);

function saved(name, content) {
  const file = scratchFile(name);
  writeFileSync(file, content);
  return file;
}

test("the command judges the API's entries with no key, says what it saw, and writes no key or value", async () => {
  const card = {
    cardid: "card-of-dana",
    userid: "dana",
    cardnumber: "4532011234567890",
    expirydate: null,
    bank_name: null,
    [KEY]: 1,
  };
  const entries = [
    entry("https://other.example/health", "<p>", { status: 500 }),
    entry("data:image/png;base64,AAAA", ""),
    entry("/health", { status: "ok" }),
    entry(`${CVES}?search=dana&api_key=${KEY}&hunter&page=1`, broken),
    entry("/api/v1/dataleaks/paymentcards/bins?bin=453201", pageOf([card])),
    entry("/api/v1/dataleaks/credentials/email?email=dana@corp.example", "dana's password is hunter2"),
    entry("PUT /api/v1/watchlists/dana", "hunter2", { status: 500, sent: { name: "dana" } }),
    entry("/api/v1/dataleaks/dana", { error: "dana" }, { status: 404 }),
  ];
  const har = saved("traffic.har", `\ufeff${JSON.stringify({ log: { entries } })}`);
  const outputs = ["json", "junit", "html"].map((format) => [`--${format}`, scratchFile(format)]);
  const { code, stdout, stderr } = await command(["--har", har, ...outputs.flat()], {
    THREAT_INTEL_API_KEY: "",
  });

  expect({ code, stderr }).toEqual({ code: 1, stderr: "" });
  expect(stdout).toContain(
    "FAILED: 4 MUST checks failed. Saw 5 operations in 5 exchanges: getHealth, updateWatchlistGroup, listCredentialsByEmail, listPaymentCards, listCves. Skipped 2 exchanges of other traffic. Not judged: requests for no operation of the contract (1).",
  );
  expect(stdout).toContain(`# Entry 4 of the recording. Put what was sent in place of SEARCH.
  curl -i -H "Authorization: Bearer $THREAT_INTEL_API_KEY" '${BASE}${CVES}?search=SEARCH&page=1'`);
  expect(stdout).toContain("the contract has no GET /api/v1/dataleaks/*");
  const written = [stdout, ...outputs.map(([, file]) => readFileSync(file, "utf8"))].join();
  expect(written).not.toMatch(/s3cret|dana|hunter|453201|CVE-2099/i);
});

test("a recording with nothing of the API's exits 2, and replaces the last report", async () => {
  const entries = [entry("https://other.example/health", {}), entry(CVES, "", { status: 0 })];
  const json = saved("report.json", "{}");
  const result = await command([
    "--har",
    saved("a.har", JSON.stringify({ log: { entries } })),
    "--json",
    json,
  ]);
  expect(result).toMatchObject({ code: 2, stdout: "" });
  expect(result.stderr).toMatch(/^No exchange .* Skipped 1 exchange .* no recorded response \(1\)\. Record /);
  expect(JSON.parse(readFileSync(json, "utf8"))).toMatchObject({ exitCode: 2, cutShort: "could-not-run" });
});

const base64 = (bytes) => ({
  content: { mimeType: "application/json", text: bytes.toString("base64"), encoding: "base64" },
});
const packed = (encoding) => ({ headers: pairs({ "Content-Encoding": encoding }) });
const brokenText = JSON.stringify(broken);

test.each([
  ["in base64", base64(Buffer.from(brokenText))],
  ["unpacked, beside the header that says gzip", packed("gzip")],
  ["from the cache, beside a 304", { status: 304 }],
  ["still packed", { ...base64(gzipSync(brokenText)), ...packed("gzip") }],
  ["with a byte order mark", base64(Buffer.from(`\ufeff${brokenText}`))],
])("a body is read %s", async (_, response) => {
  expect(problemsIn(await judgeHar([entry(CVES, broken, { response })]))).toEqual([
    "paging/next-page/listCves failed: hasMore is false, so nextPage must be null; it is 0",
  ]);
});

test.each([
  ["left out", entry(CVES, "", { response: { content: { size: -1 } } })],
  ["left out", entry(CVES, "", { status: 400, response: { content: { size: 0 } } }), "route/answers"],
  ["left out", entry(CVES, "", { response: { headers: pairs({ "Content-Length": "90" }) } })],
  ["cut short", entry(CVES, "", { response: { content: { size: 2e6, text: '{"data":[' } } })],
  [
    "cut short",
    entry(CVES, "", { response: { content: { size: 900, text: '{"data":['.padEnd(2 ** 20, "\0") } } }),
  ],
  ["unknown way", entry(CVES, "", { response: { ...base64(Buffer.from([40, 181])), ...packed("zstd") } })],
  ["no recorded response", entry(CVES, "", { status: 0 })],
  ["no recorded response", entry(CVES, "", { status: -1 })],
  ["304", entry(CVES, "", { status: 304 })],
  ["preflights", entry(`OPTIONS ${CVES}`, "", { status: 204, headers: {} })],
  ["service worker", entry(CVES, "", { response: { _fetchedViaServiceWorker: true } })],
  ["keys", entry(CVES, sound, { headers: {}, _fromCache: "disk" })],
  [
    "redirects",
    entry(`http://ti.example${CVES}`, "", {
      status: 307,
      response: { headers: pairs({ Location: BASE + CVES }) },
    }),
  ],
])("what a recorder could not show is counted, and is no breach: %s", async (what, odd, warning) => {
  const report = await judgeHar([entry(CVES, sound), odd]);
  expect(report.traffic.notJudged).toEqual([{ what: expect.stringContaining(what), exchanges: 1 }]);
  expect(report.verdict).toMatch(/^PASSED.* Not judged: /);
  expect(problemsIn(report)).toEqual(warning ? [expect.stringMatching(`^${warning}.* warned`)] : []);
});

test.each([
  ["has no bodies", entry(CVES, "", { response: { content: { size: -1 } } })],
  ["has only refusals", entry(CVES, { error: "Bad key" }, { status: 401 })],
  ["has only an outage", entry(CVES, { error: "Oops" }, { status: 500 })],
  ["has only denials", entry(CVES, { error: "No" }, { status: 403 })],
  [
    "has only a request with no key",
    entry(CVES, { error: "No" }, { status: 401, headers: { authorization: "Bearer" } }),
  ],
  ["has only a misspelt path", entry(`${CVES}/`, broken)],
])("a recording that %s does not pass", async (_, only) => {
  expect((await judgeHar([only])).verdict).toMatch(/^INCONCLUSIVE/);
});

test("a request with no key is a breach only where the recording is known to keep keys", async () => {
  const keyless = entry(CVES, sound, { headers: {} });
  const sanitised = await judgeHar([keyless]);
  expect(problemsIn(sanitised)).toEqual([]);
  expect(sanitised.verdict).toContain("Not judged: keys, which the recording leaves out (1).");
  expect(problemsIn(await judgeHar([keyless, entry(CVES, sound)]))).toEqual([
    "auth/no-key/listCves failed: a request with no key must be refused with a 4xx; the status is 200",
    "request/key/listCves warned: the request has no key",
  ]);
});

test.each([
  ["a header", entry(CVES, sound, { headers: { "X-API-Key": KEY } })],
  ["the query", entry(`${CVES}?access_token=${KEY}`, sound, { headers: {} })],
])("a server that takes the key in %s too has not served a request with no key", async (_, other) => {
  const report = await judgeHar([entry(CVES, sound), other]);
  expect(report.exitCode).toBe(0);
  expect(problemsIn(report)).toContain(
    "request/key/listCves warned: the key is not in the Authorization header",
  );
});

test("card numbers must be masked however the path is spelt", async () => {
  const cards = pageOf([{ cardnumber: "4532011234567890" }]);
  const report = await judgeHar([entry("/api/v1/dataleaks/paymentcards/bins/?bin=453201", cards)]);
  expect(problemsIn(report)).toContainEqual(expect.stringMatching(/^records\/masked-cardnumber.* failed/));
});

test("a page number that may be a cursor is not shown", async () => {
  const stuck = (hasMore) =>
    entry(`${CVES}?page=987654321`, pageOf([cve(1)], { hasMore, nextPage: 987654321 }));
  const report = await judgeHar([stuck(true), stuck(false)]);
  expect(problemsIn(report).join()).toMatch(/must be null; it is a cursor.*on a later page it is a cursor/);
  expect(JSON.stringify(report)).not.toContain("987654321");
});

const refused = (line, more) => entry(line, { error: "No" }, { status: 400, ...more });

test.each([
  [
    "parameters/listPaymentCards",
    "bin is required; it is missing",
    refused("/api/v1/dataleaks/paymentcards/bins"),
  ],
  ["parameters/listPaymentCards", "bin is empty", refused("/api/v1/dataleaks/paymentcards/bins?bin=")],
  ["parameters/listCves", "page must be integer; it is string", entry(`${CVES}?page=two`, sound)],
  ["parameters/listCves", "page is given more than once", refused(`${CVES}?page=1&page=2`)],
  ["parameters/listCves", "limit is not among the contract's parameters", entry(`${CVES}?limit=5`, sound)],
  [
    "body/deleteBinEntries",
    "ids[0] must be integer; it is string",
    refused("POST /api/v1/watchlists/bin/delete", { sent: { ids: ["7"] } }),
  ],
  [
    "key/listCves",
    "the Authorization header is not Bearer and a key",
    refused(CVES, { status: 401, headers: { authorization: KEY } }),
  ],
  ["route/listCves", "it was asked with a closing slash", refused(`${CVES}/`, { status: 404 })],
])("a caller's mistake warns: %s, %s", async (id, message, mistaken) => {
  const report = await judgeHar([mistaken]);
  expect(problemsIn(report)).toEqual([`request/${id} warned: ${message}`]);
  expect(report.exitCode).toBe(0);
});

test("a 500 warns, until there are three and no other answer", async () => {
  const crash = entry(CVES, { error: "Oops" }, { status: 500 });
  const statusAfter = async (...entries) =>
    (await judgeHar(entries)).checks.find(({ id }) => id === "route/answers/listCves").status;
  expect(await statusAfter(crash, crash)).toBe("warned");
  expect(await statusAfter(crash, crash, crash)).toBe("failed");
  expect(await statusAfter(crash, crash, crash, entry(CVES, sound))).toBe("warned");
});

test("a base URL picks one server out of a recording", async () => {
  const entries = [entry(CVES, sound), entry(`https://other.example${CVES}`, broken)];
  expect(await judgeHar(entries)).toMatchObject({ exitCode: 1, target: `${BASE} and https://other.example` });
  expect(await judgeHar(entries, { baseUrl: BASE })).toMatchObject({ exitCode: 0, traffic: { skipped: 1 } });
});

test("a live run's known failures apply, and are stale only if a recording can show that", async () => {
  const knownFailures = saved("known.txt", "paging/next-page/listCves\npaging/totals/listCves\nscope\n");
  expect(await judgeHar([entry(CVES, broken)], { knownFailures })).toMatchObject({ exitCode: 0 });
  expect(problemsIn(await judgeHar([entry(CVES, sound)], { knownFailures }))).toEqual([
    expect.stringMatching(/^known-failures\/stale\/line-1 failed/),
  ]);
});

test("a baseline shows a lost field, and a record that is read again counts once", async () => {
  const pageWith = (extra) =>
    entry(CVES, pageOf(Array.from({ length: 12 }, (_, index) => ({ ...cve(index), ...extra }))));
  const baseline = scratchFile("baseline.json");
  const first = await judgeHar([pageWith({ epss: 0.3 }), pageWith({ epss: 0.3 })], { json: baseline });
  expect(first.fields.listCves).toMatchObject({ records: 12, fields: { epss: { number: 12 } } });
  expect(problemsIn(await judgeHar([pageWith()], { baseline, failOnDrift: true }))).toEqual([
    expect.stringMatching(/^drift\/fields\/listCves failed: epss /),
  ]);
});

test("a profile takes the place of the contract's assumptions, for the caller and for the server", async () => {
  const listPorts = {
    recordPath: "items",
    paging: { style: "cursor", parameter: "after", next: "next" },
    fields: { port: { type: "integer" } },
  };
  const profile = {
    version: 1,
    operations: { listPorts },
    entries: { bin: { create: { value: "prefix" } } },
  };
  const ports = (query, port) => entry(`/api/v1/exposure/ports?${query}`, { items: [{ port }], next: null });
  const create = (sent) =>
    entry("POST /api/v1/watchlists/bin", { id: 1, bin: "1", watchlistid: "g" }, { sent });
  const fitting = [ports("after=abc", 22), create({ prefix: "1", watchlistid: "g" })];
  expect(problemsIn(await judgeHar(fitting, { profile }))).toEqual([]);
  expect(
    problemsIn(await judgeHar([ports("page=2", "22"), create({ bin: "1", watchlistid: "g" })], { profile })),
  ).toEqual([
    "profile/records/listPorts warned: port is string, not integer",
    "request/body/createBinEntry warned: prefix is required; it is missing",
    "request/parameters/listPorts warned: page is not among the contract's parameters",
  ]);
});

test("a file or an option that cannot be used is refused with the remedy", async () => {
  const har = saved("a.har", '{"entries":[]}');
  await expect(runConformance({ har })).rejects.toThrow(/is not a HAR file/);
  await expect(runConformance({ har, json: har })).rejects.toThrow(/would be overwritten/);
  await expect(runConformance({ har, allowWrites: true })).rejects.toThrow(/does not go with --har/);
  await expect(runConformance({ har, only: ["scope"] })).rejects.toThrow(/Only a live run/);
  await expect(judgeHar([null, 7, { request: { url: 7 } }])).rejects.toThrow(/Skipped 3 exchanges/);
  truncateSync(har, 129 * 2 ** 20);
  await expect(runConformance({ har })).rejects.toThrow(/over the limit of 128 MiB/);
});
