import { Ajv } from "ajv";
import formats from "ajv-formats";
import { expect, test } from "vitest";
import schema from "../src/generated/scenario.schema.json";
import { createMock, startMock } from "../src/index.ts";
import { parseScenario } from "../src/scenario/parse.ts";
import { inProcess } from "./support.ts";

const fault = (fields) => ({ faults: [{ operation: "*", ...fields }] });
const entries = (given) => ({ data: { entries: given } });
const circular = { data: {} };
circular.data.records = circular;

test.each([
  [{ pagesize: 5 }, 'scenario has the unknown key "pagesize". Did you mean "pageSize"?'],
  [{ quotas: { domain: 5 } }, 'scenario.quotas has the unknown key "domain". Did you mean "domains"?'],
  [fault({ stauts: 500 }), 'scenario.faults[0] has the unknown key "stauts". Did you mean "status"?'],
  [
    fault({ operation: "listCVE", status: 500 }),
    'faults[0].operation cannot be "listCVE". Did you mean "listCves"?',
  ],
  [fault({ operation: "get /exposure/cves", status: 500 }), 'Did you mean "GET /api/v1/exposure/cves"?'],
  [fault({}), "faults[0] does nothing"],
  [fault({ status: 500, drop: "after" }), "cannot both respond and drop"],
  [fault({ status: 200 }), "status must be >= 400"],
  [fault({ retryAfter: 1 }), "must have property status"],
  [fault({ status: 429, retryAfter: "1\r\nx: y" }), "retryAfter must match"],
  [fault({ status: 429, retryAfter: 0.5 }), "retryAfter must be an integer or a string."],
  [
    fault({ status: 500, times: Number.POSITIVE_INFINITY }),
    /times cannot be Infinity.*leave it out.*By default, all/,
  ],
  [{ seed: Number.NaN }, "seed cannot be NaN"],
  [{ faults: [{ operaton: "*" }] }, 'has the unknown key "operaton". Did you mean "operation"?'],
  [entries({ domain: [{ domian: "a" }] }), 'domain[0] has the unknown key "domian". Did you mean "domain"?'],
  [{ data: { records: { listSubdomains: [{ inptu: "a" }] } } }, '"inptu". Did you mean "input"?'],
  [
    await parseScenario(Buffer.from("data: { entries: { domain: [{ id: 007, domain: a }] } }")),
    "id must be an integer, without leading zeros",
  ],
  [
    { data: { groups: ["A", "B"], entries: { bin: [{ bin: "1", watchlistid: "B" }] } } },
    'The group named "B" has the id "grp-2".',
  ],
  [{ rateLimit: { requests: 5 } }, "scenario.rateLimit must have required property 'windowMs'"],
  [{ rateLimit: { requests: 5, window: 1 } }, 'has the unknown key "window". Did you mean "windowMs"?'],
  [{ perDay: { resolved: 5 } }, "scenario.perDay.resolved must be <= 1"],
  [{ perDay: { changed: "0.5" } }, "changed must be a number, without quotes"],
  [{ deleteShape: "wraped" }, 'Did you mean "wrapped"?'],
  [{ version: 2, novel: true }, "version is 2, and this mock reads version 1. Upgrade"],
  [{ version: "1" }, "version must be the number 1"],
  [{ faults: null }, "faults has no value"],
  [{ empty: "yes" }, "empty must be true or false"],
  [{ records: -1 }, "records must be >= 0"],
  [{ records: "5" }, "records must be an integer, without quotes"],
  [{ pageSize: 10_001 }, "pageSize must be <= 10000"],
  [JSON.parse('{"__proto__":{}}'), 'unknown key "__proto__"'],
  [{ "\u001b[2J\u009b": 1 }, '"\\u001b[2J\ufffd"'],
  ["scenario.yaml", "scenario must be an object"],
  [circular, "nested more than 32 deep"],
  [entries({ domian: [] }), 'Did you mean "domain"?'],
  [entries({ bin: [], bins: [] }), 'has both "bin" and "bins"'],
  [entries({ bin: [123] }), "entries.bin[0] is a number, which loses leading zeros. Put it in quotes"],
  [entries({ bin: [""] }), "entries.bin[0] has an empty bin"],
  [entries({ bin: [{ bin: "1", watchlistId: "grp-1" }] }), 'Did you mean "watchlistid"?'],
  [
    entries({ bin: [{ bin: "1", watchlistid: "grp1" }] }),
    'bin[0].watchlistid is the id of no group. Did you mean "grp-1"?',
  ],
  [entries({ bin: [1, 1].map((id) => ({ id, bin: "1" })) }), "bin[1].id is already taken"],
  [{ data: { records: { listCve: [] } } }, 'Did you mean "listCves"?'],
  [
    { data: { records: { listCves: [{ cve_id: "x" }] } } },
    "listCves[0] must have required property 'base_severity'",
  ],
])("refuses a bad scenario (%#)", async (scenario, message) => {
  await expect(createMock({ scenario })).rejects.toThrow(message);
});

test.each([
  [{ quotas: {} }, 'There is no option "quotas"'],
  [{ apiKey: "two words" }, "The API key must be printable ASCII"],
  [{ port: 65_536 }, "from 0 to 65535"],
  [{ host: "" }, "The host is empty"],
])("refuses the options %j", async (options, message) => {
  await expect(startMock(options)).rejects.toThrow(message);
});

test("own groups and entries take the place of the samples, under any name of their kind", async () => {
  const mock = await inProcess({
    data: {
      groups: ["Ours", { id: "grp-1", name: "Theirs" }],
      entries: {
        domains: ["a.example", { id: 7, domain: "b.example", watchlistid: "grp-1", status: "new" }],
        ransomGroups: [],
      },
    },
  });
  expect(await mock.get("watchlists")).toMatchObject([{ id: "grp-2", name: "Ours" }, { id: "grp-1" }]);
  expect(await mock.get("watchlists/domain")).toEqual([
    { id: 8, domain: "a.example", status: "active", watchlistid: "grp-2", added_by: "usr-admin" },
    { id: 7, domain: "b.example", status: "new", watchlistid: "grp-1", added_by: "usr-admin" },
  ]);
  expect(await mock.get("watchlists/stats")).toMatchObject({ domains: 2, ransomes: 0, bins: 2 });
});

test("an empty account has only what it is given", async () => {
  expect(await (await inProcess({ empty: true })).get("watchlists")).toEqual([]);
  const mock = await inProcess({ empty: true, ...entries({ bin: ["000999"] }) });
  expect(await mock.get("watchlists/bin")).toEqual([{ id: 1, bin: "000999", watchlistid: "grp-1" }]);
  expect(await mock.get("watchlists/stats")).toMatchObject({ bins: 1, domains: 0 });
});

test("own records are paged, scoped, windowed, counted and linked", async () => {
  const [com, net, any] = [
    { email: "a@example.com", userid: "u1", created_at: "2020-01-01T00:00:00Z" },
    { email: "b@example.net", userid: "u2" },
    { password: "x" },
  ];
  const cve = { cve_id: "CVE-1", base_severity: "LOW", match_status: "x", matched_assets: [] };
  const records = {
    listCredentials: [com, net, any],
    listCves: [cve],
    getRansomGroup: [{ id: 900, name: "Own" }],
  };
  const mock = await inProcess({ pageSize: 1, data: { records } });
  expect(await mock.walk("dataleaks/credentials?domain=example.com")).toEqual([com, any]);
  expect(await mock.walk("dataleaks/credentials?domain=example.com&toDate=2020-01-01")).toEqual([any]);
  expect((await mock.get("dataleaks/stats?domain=example.net")).data.credentials).toBe(2);
  expect((await mock.get("dataleaks/user?id=u2")).data.email).toBe(net.email);
  expect((await mock.get("exposure/cves/CVE-1")).data).toMatchObject(cve);
  expect(await mock.status("GET", "exposure/cves/CVE-2099-10000")).toBe(404);
  expect((await mock.get("ransom/groups/900")).data.name).toBe("Own");
});

test("billing refuses the three creates that it may, and nothing else", async () => {
  const mock = await inProcess({ billing: "denied", deleteShape: "wrapped" });
  const create = (kind) => mock.send("POST", `watchlists/${kind}`, { [kind]: "x", watchlistid: "grp-1" });
  expect((await create("keyword")).body).toEqual({
    error: "Enterprise billing access denied",
    reason: "payment_unpaid",
    status: "unpaid",
  });
  expect((await create("executive")).status).toBe(200);
  expect((await mock.send("POST", "watchlists/bin/delete", { ids: [1, 9] })).body).toEqual({
    data: { count: 1 },
  });
});

test("a create that billing refuses stores nothing, though its connection drops after it", async () => {
  const mock = await inProcess({ billing: "denied", ...fault({ drop: "after", times: 1 }) });
  await expect(
    mock.send("POST", "watchlists/domain", { domain: "a", watchlistid: "grp-1" }),
  ).rejects.toThrow();
  expect(await mock.get("watchlists/domain")).toHaveLength(2);
});

test("two mocks share nothing, with each other or with their scenario", async () => {
  const scenario = {
    ...fault({ operation: "getHealth", status: 500, times: 1 }),
    data: { groups: ["Only"] },
  };
  const [one, other] = [await inProcess(scenario), await inProcess(scenario)];
  await one.send("PUT", "watchlists/grp-1", { name: "Changed" });
  expect([await one.status("GET", "/health"), await other.status("GET", "/health")]).toEqual([500, 500]);
  expect(await other.get("/__mock/requests")).toHaveLength(1);
  scenario.data.groups[0] = "Edited";
  await one.reset();
  for (const mock of [one, other]) expect(await mock.get("watchlists")).toMatchObject([{ name: "Only" }]);
});

const YAML =
  "# Café\nquotas: { bins: 2 }\ndata:\n  entries:\n    bin:\n      - 000123\n      - { id: 5, bin: 411111 }\n";
const SCENARIO = { quotas: { bins: 2 }, ...entries({ bin: ["000123", { id: 5, bin: "411111" }] }) };
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["plain", (text) => Buffer.from(text)],
  ["with a BOM", (text) => Buffer.from(`\uFEFF${text}`)],
  ["with CRLF", (text) => Buffer.from(text.replaceAll("\n", "\r\n"))],
  ["with CR", (text) => Buffer.from(text.replaceAll("\n", "\r"))],
  ["as UTF-16 LE", (text) => utf16(`\uFEFF${text}`)],
  ["as UTF-16 BE", (text) => utf16(`\uFEFF${text}`).swap16()],
  ["as UTF-16 without a BOM", utf16],
  ["as Windows-1252", (text) => Buffer.from(text, "latin1")],
])("a file saved %s gives the same scenario, unquoted BINs included", async (_, save) => {
  expect(await parseScenario(save(YAML))).toEqual(SCENARIO);
  expect(await parseScenario(save(JSON.stringify(SCENARIO, null, "\t")))).toEqual(SCENARIO);
});

test.each([
  ["\xff\xfe\0\0a\0\0\0", "Save it as UTF-8"],
  ["# nothing", "is empty"],
  ["```yaml\nseed: 1\n```", "Remove the lines"],
  ['// ours\n{ "seed": 1 }', "Remove the comments"],
  ["seed: 1\nseed: 2", "must be unique at line 2"],
  ["a: &a [*a]", "aliases that loop"],
  [`a: &a ${"x".repeat(2 ** 14)}\nb: [${"*a,".repeat(2 ** 10)}]`, "or 16 MiB"],
  [
    [..."abcdefg"]
      .map((name, at) => `${name}: &n${at + 1} [${`${at ? `*n${at}` : 0},`.repeat(10)}]`)
      .join("\n"),
    "over 2,000,000 keys and values",
  ],
  ["seed: *none", "Unresolved alias"],
  ["quotas:\n\tbins: 2", "Tabs are not allowed as indentation at line 2"],
  ["faults:\n  - operation: *\n    status: 500", 'Put a lone "*" in quotes'],
  ['{"password": "hunter2"', /^(?!.*hunter2).*line 1/s],
])("names the cause in the file (%#)", async (text, message) => {
  await expect(parseScenario(Buffer.from(text, "latin1"))).rejects.toThrow(message);
});

test("an anchor may be used any number of times", async () => {
  const uses = Array.from({ length: 500 }, (_, skip) => `  - { <<: *base, skip: ${skip} }\n`).join("");
  const { faults } = await parseScenario(
    Buffer.from(`faults:\n  - &base { operation: listCves, status: 500 }\n${uses}`),
  );
  expect(faults).toHaveLength(501);
  expect(faults.at(-1)).toEqual({ operation: "listCves", status: 500, skip: 499 });
});

test("the published schema is valid, and judges as the mock does", () => {
  const validate = formats(new Ajv({ allowUnionTypes: true })).compile(schema);
  expect([validate(SCENARIO), validate({ pagesize: 1 })]).toEqual([true, false]);
});
