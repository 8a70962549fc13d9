import { readdirSync } from "node:fs";
import { isIP } from "node:net";
import { join } from "node:path";
import { EcsFlat, EcsVersion } from "@elastic/ecs";
import { createMock } from "@threat-intel/mock";
import fc from "fast-check";
import { expect, test } from "vitest";
import template from "../ecs-index-template.json" with { type: "json" };
import { ecsFormat } from "../src/formats/ecs.ts";
import { asTime } from "../src/formats/standard-values.ts";
import { exportFindings } from "../src/index.ts";
import { linesIn, scratch } from "./service.ts";
import { damagedRecords, EVENT_TYPES, RECORDS, renderer, TIME, WATCHED_VICTIM } from "./siem-events.ts";

const mapped = template.template.mappings.properties;
const ecs = (dataset, record = RECORDS[dataset], type = "new") => renderer(ecsFormat, dataset)(record, type);

const fieldsOf = (object, prefix = "") =>
  Object.entries(object).flatMap(([name, value]) =>
    value?.constructor === Object && Object.keys(value).length > 0
      ? fieldsOf(value, `${prefix}${name}.`)
      : [[prefix + name, value]],
  );

const FITS = {
  keyword: (value) => typeof value === "string" && value !== "",
  text: (value) => typeof value === "string",
  long: Number.isSafeInteger,
  ip: (value) => isIP(value) > 0 && !value.includes("%"),
  date: (value) => /^\d{4}-/.test(value) && new Date(value).toISOString() === value,
};

function breachesIn(name, value) {
  const own = { normalize: /\.(groups|tags)$/.test(name) ? ["array"] : [] };
  const field = name.startsWith("threat_intel.") ? own : EcsFlat[name];
  if (!field || !mapped[name]) return [`${name} is not in ECS, or not in the template`];
  const items = [value].flat();
  const allowed = field.allowed_values?.map(({ name }) => name) ?? field.expected_values;
  const rules = {
    type: items.every(FITS[mapped[name].type]),
    array: Array.isArray(value) === field.normalize.includes("array"),
    length: items.every((item) => String(item).length <= (field.ignore_above ?? Number.POSITIVE_INFINITY)),
    choice: !allowed || items.every((item) => allowed.includes(item)),
  };
  return Object.keys(rules).flatMap((rule) => (rules[rule] ? [] : `${name}: wrong ${rule}`));
}

function expectEcs(event) {
  expect(fieldsOf(event).flatMap(([name, value]) => breachesIn(name, value))).toEqual([]);
  const category = EcsFlat["event.category"].allowed_values.find(
    ({ name }) => name === event.event.category[0],
  );
  expect(category.expected_event_types).toEqual(expect.arrayContaining(event.event.type));
  expect(event.ecs.version).toBe(EcsVersion);
}

test("the template gives each standard field its type in ECS, or the plain one of its family", () => {
  const plain = { wildcard: "keyword", match_only_text: "text" };
  for (const [name, { type }] of Object.entries(mapped).filter(([name]) => !name.startsWith("threat_intel.")))
    expect(type, name).toBe(plain[EcsFlat[name].type] ?? EcsFlat[name].type);
});

test.each(Object.keys(RECORDS))("every event of %s is ECS, whatever its record holds", (dataset) => {
  const render = renderer(ecsFormat, dataset);
  for (const type of EVENT_TYPES) expectEcs(render(RECORDS[dataset], type));
  const property = fc.property(damagedRecords(dataset), (record) => {
    const event = render(record);
    expectEcs(event);
    expect(event.event.original).toBe(JSON.stringify(record));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("so is every event of an export from the mock, over several days", async () => {
  const mock = await createMock({
    scenario: { records: 6, perDay: { changed: 0.2, resolved: 0.2, reopened: 0.9 } },
  });
  const client = { baseUrl: mock.url, apiKey: mock.apiKey, fetch: mock.fetch };
  const out = scratch();
  for (let day = 0; day < 6; day++) {
    await exportFindings({ out, client, formats: ["ecs"] });
    await mock.advance();
  }
  const files = readdirSync(out).filter((name) => name.endsWith(".ecs.ndjson"));
  const events = files.flatMap((name) => linesIn(join(out, name)));
  for (const event of events) expectEcs(event);
  expect(files).toHaveLength(10);
  expect(new Set(events.map(({ event }) => event.action))).toEqual(new Set(EVENT_TYPES));
  expect(new Set(events.map(({ event }) => event.id)).size).toBe(events.length);
});

test.each([
  ["credentials", "alert threat indicator"],
  ["cards", "alert threat indicator"],
  ["documents", "alert threat indicator"],
  ["cves", "state vulnerability info"],
  ["vulnerabilities", "state vulnerability info"],
  ["subdomains", "asset host info"],
  ["hosts", "asset host info"],
  ["ports", "state network info"],
  ["ransom-groups", "enrichment threat indicator"],
  ["ransom-victims", "enrichment threat indicator"],
  ["breaches", "alert threat indicator"],
])("%s is %s", (dataset, expected) => {
  const { kind, category, type } = ecs(dataset).event;
  expect(`${kind} ${category} ${type}`).toBe(expected);
});

test("a credential, in full", () => {
  expect(ecs("credentials")).toEqual({
    "@timestamp": TIME,
    ecs: { version: EcsVersion },
    message: "A title",
    event: expect.objectContaining({
      id: "e1",
      action: "new",
      dataset: "threat_intel.credentials",
      severity: 73,
      start: "2025-03-01T09:00:00.000Z",
    }),
    user: { id: "usr-1", name: "bob@example.com", email: "bob@example.com", domain: "example.com" },
    url: { original: "https://Login.example.net/in", domain: "login.example.net" },
    related: { user: ["bob@example.com"], hosts: ["login.example.net"], ip: ["198.51.100.7"] },
    threat_intel: {
      finding_id: "f1",
      dataset: "credentials",
      scope: "account",
      status: "open",
      severity: "high",
      first_seen: TIME,
      password_fingerprint: "redacted:0123456789abcdef",
    },
  });
});

test.each([
  ["documents", { file: { name: "payroll.xlsx", path: "C:\\hr\\payroll.xlsx" } }],
  [
    "cves",
    { vulnerability: { id: "CVE-2099-1001" }, related: { hosts: ["a.example.com", "b.example.com"] } },
  ],
  ["vulnerabilities", { vulnerability: { id: "7", severity: "High" }, host: { name: "www.example.com" } }],
  ["hosts", { host: { name: "www.example.com", ip: ["2001:db8::1"] } }],
  ["ports", { destination: { port: 443, ip: "192.0.2.1" }, network: { transport: "tcp" } }],
  ["ransom-victims", { organization: { name: "Other Ltd" }, threat: { group: { name: "example-locker" } } }],
])("%s fills its standard fields", (dataset, fields) => expect(ecs(dataset)).toMatchObject(fields));

test("a watched victim is an alert", () => {
  const event = ecs("ransom-victims", WATCHED_VICTIM);
  expectEcs(event);
  expect(event).toMatchObject({ event: { kind: "alert" }, threat_intel: { matched: "supplier.example" } });
});

test("a profile's roles fill the fields, and a redacted value fills none", () => {
  const fields = { "who.addr": { role: "account" }, box: { role: "url" } };
  const render = renderer(ecsFormat, "credentials", {
    version: 1,
    operations: { listCredentials: { fields } },
  });
  const event = render({ who: { addr: "a@example.com" }, box: "redacted:0123456789abcdef" });
  expect([event.user.email, event.url]).toEqual(["a@example.com", undefined]);
});

test("a value that does not fit is left out", () => {
  const event = ecs("ports", { host: "a.example", ip: "999.1.1.1", port: 70_000, created_at: "2025-02-30" });
  expect([event.host, event.destination, event.event.start]).toEqual([
    { name: "a.example" },
    undefined,
    undefined,
  ]);
});

test.each([
  "2025-03-01T10:00:00+01:00",
  "2025-03-01 09:00:00 UTC",
  "2025-03-01T09:00",
  1740819600,
  "1740819600000",
])("%j is a time", (value) => expect(asTime(value)).toBe(Date.parse("2025-03-01T09:00:00Z")));
