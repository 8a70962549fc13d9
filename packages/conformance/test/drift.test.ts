import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runConformance } from "../dist/index.js";
import { command, scratchFile, serve } from "./support/command.ts";
import { apiKey, assign, edit, on, refusal } from "./support/proxy.ts";
import { is } from "./support/tampers.ts";
import { runAgainst } from "./support/trials.ts";

const only = ["route/answers/listPorts"];
const paging = { hasMore: false, nextPage: null, pageSize: 500 };
const ports = (count, fields) =>
  Array.from({ length: count }, (_, index) => ({ port: index, ...fields(index) }));

/** Gives a function that serves these ports, or this reply, and runs the suite against its last report. */
async function nights() {
  let data;
  const { baseUrl } = await serve({
    tamper: on(is("listPorts"), () => (Array.isArray(data) ? { status: 200, body: { data, paging } } : data)),
  });
  const json = scratchFile("report.json");
  let baseline;
  return async (records, options = {}) => {
    data = records;
    const report = await runConformance({
      baseUrl,
      apiKey,
      only,
      json,
      baseline,
      failOnDrift: Boolean(baseline),
      ...options,
    });
    baseline = json;
    return report;
  };
}

test("the report has the names, types and counts of fields, and no values", async () => {
  const night = await nights();
  const report = await night(
    ports(3, (index) => ({
      banner: index === 0 ? null : "hunter2",
      tags: ["web", "tls"],
      seen: { "alice@example.com": 1, "203.0.113.7": 2 },
      ...(index === 1 && { tls: { issuer: "hunter2", bits: 256 } }),
    })),
  );
  expect(report.fields.listPorts).toEqual({
    records: 3,
    fields: {
      banner: { null: 1, string: 2 },
      port: { integer: 3 },
      seen: { object: 3 },
      "seen.*": {},
      tags: { array: 3 },
      "tags[]": { string: 3 },
      tls: { object: 1 },
      "tls.bits": { integer: 1 },
      "tls.issuer": { string: 1 },
    },
  });
  expect(JSON.stringify(report)).not.toMatch(/hunter2|alice|203\.0/);
});

test("the report has the fields of writes too", async () => {
  const { report } = await runAgainst({}, { allowWrites: true, only: ["route/answers/createRansomEntry"] });
  expect(report.fields.createRansomEntry.fields).toMatchObject({ id: { integer: 3 }, group: { string: 3 } });
});

test.each([
  ["a rename", 10, () => ({ host: "a" }), () => ({ hostname: "a" }), ["lost host", "added hostname"], 1],
  ["a new field", 10, () => ({}), () => ({ host: "a" }), ["added host"], 0],
  ["a new optional field", 60, () => ({}), (index) => (index % 2 ? { host: "a" } : {}), ["added host"], 0],
  ["a new type", 2, () => ({ score: 1 }), () => ({ score: "1" }), ["retyped score"], 1],
  [
    "a new type in some records",
    60,
    () => ({ score: 1 }),
    (index) => ({ score: index % 2 ? 1 : "1" }),
    ["retyped score"],
    1,
  ],
  ["a field that is now always null", 10, () => ({ host: "a" }), () => ({ host: null }), ["retyped host"], 1],
  ["a lost object, once", 10, () => ({ tls: { name: "a", bits: 1 } }), () => ({}), ["lost tls"], 1],
  [
    "a lost nested field",
    10,
    () => ({ tls: { name: "a", bits: 1 } }),
    () => ({ tls: { name: "a" } }),
    ["lost tls.bits"],
    1,
  ],
  ["no loss in nine records", 9, () => ({ host: "a" }), () => ({}), [], 0],
  ["no loss of an optional field", 50, (index) => (index > 0 ? { host: "a" } : {}), () => ({}), [], 0],
  ["no new type in a fraction", 10, () => ({ score: 1 }), () => ({ score: 1.5 }), [], 0],
  ["no new type in a first value", 10, () => ({ host: null }), () => ({ host: "a" }), [], 0],
  ["no loss in arrays that went empty", 10, () => ({ tags: [{ name: "a" }] }), () => ({ tags: [] }), [], 0],
  [
    "no change in keys that are data",
    10,
    () => ({ by_user: { alice: 1 } }),
    () => ({ by_user: { bob: 1 } }),
    [],
    0,
  ],
])("drift sees %s", async (_, count, before, after, changes, exitCode) => {
  const night = await nights();
  await night(ports(count, before));
  const report = await night(ports(count, after));
  expect(report.changes.fields.map(({ change, path }) => `${change} ${path}`)).toEqual(changes);
  expect(report.exitCode).toBe(exitCode);
});

test("a list that went empty is reported, and has lost no field", async () => {
  const night = await nights();
  await night(ports(12, () => ({ host: "a" })));
  expect(await night([])).toMatchObject({
    exitCode: 0,
    changes: { fields: [], emptiedLists: [{ operationId: "listPorts", records: 12 }] },
  });
});

const withService = ports(12, () => ({ service: "hunter2", tags: [{ name: "a" }] }));
const limited = { ...refusal(429), headers: { "retry-after": "3600" } };
const namesOf = ({ changes }) => changes.fields.map(({ change, path }) => `${change} ${path}`);

test.each([
  ["an outage", refusal(500), {}],
  ["a rate limit", limited, {}],
  ["an empty list", [], {}],
  ["a short list", withService.slice(0, 3), {}],
  ["empty arrays", ports(12, () => ({ service: "hunter2", tags: [] })), {}],
  ["a run of other operations", withService, { only: ["route/answers/getHealth"] }],
])("fields that are lost behind two nights of %s are reported afterwards, once", async (_, bad, options) => {
  const night = await nights();
  await night(withService);
  await night(bad, options);
  const second = await night(bad, options);
  expect(namesOf(second)).toEqual([]);
  expect(JSON.stringify(second)).not.toContain("hunter2");

  const without = ports(12, () => ({ tags: [{}] }));
  expect(namesOf(await night(without))).toEqual(["lost service", "lost tags[].name"]);
  expect(await night(without)).toMatchObject({ exitCode: 0, changes: { fields: [] } });
});

test("a change on a thin night is reported once, and hides no later loss", async () => {
  const night = await nights();
  await night(ports(20, () => ({ service: "ssh", old: { name: "a" } })));
  const thin = ports(9, () => ({ service: "ssh", added: true }));
  expect(namesOf(await night(thin))).toEqual(["lost old", "added added"]);
  expect(namesOf(await night(thin))).toEqual([]);
  expect(namesOf(await night(ports(20, () => ({ added: true }))))).toEqual(["lost service"]);
});

test("the report of a run that could not start carries its baseline forward", async () => {
  const night = await nights();
  await night(withService);
  const json = scratchFile("tonight.json");
  await expect(night(withService, { json, apiKey: "wrong" })).rejects.toThrow(/key/);
  const later = ports(12, () => ({ tags: [] }));
  expect(namesOf(await night(later, { baseline: json }))).toEqual(["lost service"]);
});

test("a list is reported once when it empties and once when it fills, whatever comes between", async () => {
  const night = await nights();
  await night(withService);
  const seen = [];
  for (const served of [[], [], refusal(500), [], limited, withService, withService]) {
    const { emptiedLists, filledLists } = (await night(served)).changes;
    seen.push([...emptiedLists.map(() => "emptied"), ...filledLists.map(({ records }) => records)].join());
  }
  expect(seen).toEqual(["emptied", "", "", "", "", "12", ""]);
});

test("a check keeps its status through a night on which it did not run", async () => {
  const night = await nights();
  await night(refusal(500));
  expect((await night(limited)).changes.notRun).toEqual([{ id: only[0], from: "failed" }]);
  expect((await night(withService)).changes).toMatchObject({
    checks: [{ id: only[0], from: "failed", to: "passed" }],
    notCompared: [{ operationId: "listPorts", seenIn: "this run" }],
  });
});

test.each([
  ["Nothing has changed.", withService, withService],
  ["Checks that did not run this time (1)", withService, limited],
  ["this run was cut short", limited, limited],
  ["not seen in this run", withService, refusal(500)],
  ["Lists that are no longer empty (1)", [], withService],
])("the page says %s", async (words, before, after) => {
  const night = await nights();
  const html = scratchFile("report.html");
  await night(before);
  await night(after, { html });
  const page = readFileSync(html, "utf8");
  expect(page).toContain(words);
  expect(page.includes("Nothing has changed")).toBe(words === "Nothing has changed.");
});

test.each([true, false])("a lost field links to a card with a curl line: %s", async (failOnDrift) => {
  const night = await nights();
  const html = scratchFile("report.html");
  await night(withService);
  await night(
    ports(12, () => ({ tags: [] })),
    { html, failOnDrift },
  );
  const page = readFileSync(html, "utf8");
  const link = '<a href="#drift/fields/listPorts"><code>listPorts: service</code></a>';
  const card = /id="drift\/fields\/listPorts">.*<pre>curl .*\/exposure\/ports.*<\/pre>/s;
  expect([page.includes(link), card.test(page)]).toEqual([failOnDrift, failOnDrift]);
});

test("a hundred runs on an unchanged server with optional fields report no drift", async () => {
  const sometimes = (value, freq) => fc.option(value, { nil: undefined, freq });
  const record = fc.record({
    port: fc.nat(),
    usual: sometimes(fc.string(), 20),
    half: sometimes(fc.oneof(fc.string(), fc.constant(null)), 2),
    rare: fc.nat(30).map((number) => (number === 7 ? { name: "a", level: number } : undefined)),
    score: fc.oneof(fc.nat(), fc.constant(0.5), fc.constant(null)),
    either: fc.oneof(fc.string(), fc.boolean()),
    tags: fc.array(fc.record({ name: fc.string(), weight: sometimes(fc.nat(), 2) }), { maxLength: 2 }),
  });
  const night = await nights();
  const lists = fc.sample(fc.noBias(fc.array(record, { minLength: 20, maxLength: 20 })), {
    numRuns: 101,
    seed: 15,
  });
  await night(lists.pop());
  for (const list of lists)
    expect((await night(list)).changes).toMatchObject({ checks: [], fields: [], emptiedLists: [] });
});

test("the console leads with what changed, and a lost field exits 1 only under --fail-on-drift", async () => {
  let isTonight = false;
  const tamper = edit((body, { operation }) => {
    if (operation.id === (isTonight ? "listCves" : "listSubdomains")) assign(body.paging, { pageSize: 1 });
    if (isTonight && operation.id === "listPorts") for (const port of body.data) delete port.port;
  });
  const { baseUrl } = await serve({ tamper, scenario: { records: 12 } });
  const baseline = scratchFile("baseline.json");
  await runConformance({ baseUrl, apiKey, json: baseline, only: ["paging/page-size"] });
  isTonight = true;

  const args = ["--base-url", baseUrl, "--baseline", baseline, "--only"];
  const { stdout } = await command([...args, "paging/page-size"]);
  expect(stdout.split("\n\n")[1].split("\n")).toEqual([
    expect.stringMatching(/^Changes since the run of \d{4}-.* UTC$/),
    "  Newly failing (1)",
    "    paging/page-size/listCves  passed before",
    "  Lost fields (1)",
    "    listPorts: port  is gone",
    "  Newly passing (1)",
    "    paging/page-size/listSubdomains  failed before",
  ]);
  expect((await command([...args, ...only])).code).toBe(0);
  expect(await command([...args, ...only, "--fail-on-drift"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("\nFAILED: fields were lost or changed type in 1 operation."),
  });
});

test("a report of the released version is a baseline for the checks, in any encoding", async () => {
  const released = fileURLToPath(new URL("../../../tools/test/release/samples/report.json", import.meta.url));
  const baseline = scratchFile("released.json");
  writeFileSync(baseline, `\uFEFF${readFileSync(released, "utf8")}`, "utf16le");
  const tamper = on(is("listCves"), () => refusal(405));
  const options = { baseline, failOnDrift: true, only: ["route/*/getHealth", "route/*/listCves"] };
  expect((await runAgainst({ tamper }, options)).report.changes).toMatchObject({
    fieldsNotCompared: "the baseline has no fields",
    checks: [
      { id: "route/answers/getHealth", from: "failed", to: "passed" },
      { id: "route/answers/listCves", from: "passed", to: "failed" },
    ],
  });
});

test.each([
  ["<testsuites/>", "not valid JSON"],
  ['{ "version": 1, "operations": {} }', "not a report of this suite"],
  [
    '{ "version": 1, "target": "mock", "checks": [], "fields": { "listPorts": 7 } }',
    "not a report of this suite",
  ],
  ['{ "version": 1, "target": "mock", "checks": [], "carried": { "checks": { "a": 7 } } }', "not a report"],
  ['{ "version": 2, "checks": [] }', "reads version 1"],
])("refuses the baseline %s before it sends anything", async (content, words) => {
  const { baseUrl, requests } = await serve();
  const baseline = scratchFile("baseline.json");
  writeFileSync(baseline, content);
  const run = runConformance({ baseUrl, apiKey, baseline });
  await expect(run).rejects.toMatchObject({
    name: "CannotRunError",
    message: expect.stringContaining(words),
  });
  expect(requests).toEqual([]);
});
