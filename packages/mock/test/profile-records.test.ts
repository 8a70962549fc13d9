import { jsonTypeOf } from "@threat-intel/model";
import { expect, test } from "vitest";
import { inProcess } from "./support.ts";

const CREDENTIALS = "dataleaks/credentials?domain=example.com";
const withOperations = (operations, scenario) => inProcess(scenario, { profile: { version: 2, operations } });
const distinct = (values) => [...new Set(values)].sort();

async function recordsWith(fields, id = "listCredentials", path = CREDENTIALS) {
  return (await withOperations({ [id]: { fields } })).walk(path);
}

const LOOKS = {
  account: /^[a-z\d]+@example\.com$/,
  password: /^made-up-[a-z]+-\d+$/,
  secret: /^[\da-f]{32}$/,
  url: /^https:\/\/[a-z\d.-]+\.example\//,
  host: /^[a-z\d.-]+\.(example|com|net)$/,
  ip: /^(\d{1,3}\.){3}\d{1,3}$/,
  port: /^\d{1,5}$/,
  protocol: /^(tcp|udp)$/,
  fileName: /^[\w-]+\.[a-z]{3,4}$/,
  victim: /^Example .*company \d+$/,
  victimSite: /^[a-z\d-]+\.example$/,
  ransomwareGroup: /^[a-z]+-[a-z]+(-\d+)?$/,
  country: /^[A-Z]{2}$/,
  date: /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/,
  severity: /^(low|medium|high|critical)$/,
  device: /^DESKTOP-\d+$/,
  malware: /^[a-z]+-stealer-\d+$/,
  source: /^[a-z][a-z\d ]+$/,
  state: /^open$/,
  none: /^[a-z]+$/,
};

test.each([
  ["listCredentials", CREDENTIALS],
  ["listPorts", "exposure/ports"],
  ["listRansomVictims", "ransom/victims"],
])("%s has the profile's fields alone, with values that suit their roles", async (id, path) => {
  const roles = Object.keys(LOOKS);
  const fields = Object.fromEntries(roles.map((role, index) => [`f${index}`, { type: "string", role }]));
  const expected = Object.fromEntries(
    roles.map((role, index) => [`f${index}`, expect.stringMatching(LOOKS[role])]),
  );
  expect(await recordsWith(fields, id, path)).toEqual(Array(120).fill(expected));
});

test("a field with no role goes by its name, unless the profile says that it has none", async () => {
  const [first] = await recordsWith({ userId: {}, e_mail: {}, source: {}, password: { role: "none" } });
  expect(first).toEqual({
    userId: "usr-example.com-1",
    e_mail: "alice@example.com",
    source: "paste",
    password: expect.stringMatching(LOOKS.none),
  });
});

test("every type shows within 30 records, and an optional field is sometimes absent", async () => {
  const types = ["array", "boolean", "integer", "null", "number", "object", "string"];
  const fields = Object.fromEntries(types.map((type) => [type, { type: distinct([type, "null"]) }]));
  const records = (
    await recordsWith({ ...fields, either: { type: ["string", "integer"] }, maybe: { optional: true } })
  ).slice(0, 30);
  const typesOf = (name) => distinct(records.map((record) => jsonTypeOf(record[name])));
  for (const type of types) expect(typesOf(type)).toEqual(distinct([type, "null"]));
  expect(typesOf("either")).toEqual(["integer", "string"]);
  expect(distinct(records.map((record) => "maybe" in record))).toEqual([false, true]);
});

test("paths give nested objects, arrays and objects whose keys are data", async () => {
  const [first] = await recordsWith(
    JSON.parse(`{
      "user.login": { "role": "account" }, "seen": { "type": "integer", "role": "date" },
      "hashes": { "type": "array", "role": "secret" }, "sites[].at": { "role": "url" },
      "counts.*": { "type": "integer" }, "a\\\\.b": { "type": "null" }, "__proto__": { "type": "array", "role": "none" }
    }`),
  );
  expect(Object.entries(first)).toEqual([
    ["user", { login: "alice@example.com" }],
    ["seen", Date.parse("2025-01-01T06:42:00Z") / 1000],
    ["hashes", [expect.stringMatching(LOOKS.secret)]],
    ["sites", [{ at: "https://login.shop.example/" }]],
    ["counts", { "amber.example": expect.any(Number), "birch.example": expect.any(Number) }],
    ["a.b", null],
    ["__proto__", []],
  ]);
});

test.each([
  [{ pk: { type: "integer" } }],
  [{ "meta.uuid": { type: ["string", "null"], optional: true } }],
  [{ target: { role: "host" }, number: { role: "port" }, transport: { role: "protocol" } }],
  [{ address: { role: "ip" }, number: { type: "string", role: "port" } }],
])("the identity %j is unique, and nothing less is", async (identity) => {
  const marked = Object.entries(identity).map(([path, field]) => [path, { ...field, identifies: true }]);
  const fields = {
    ...Object.fromEntries(marked),
    name: { role: "host" },
    at: { role: "date" },
    other_id: { type: "string" },
  };
  const records = await recordsWith(fields, "listPorts", "exposure/ports");
  const countBy = (names) =>
    distinct(records.map((record) => JSON.stringify(names.map((name) => record[name])))).length;
  const keys = Object.keys(identity).map((path) => path.split(".")[0]);
  expect(countBy(keys)).toBe(120);
  for (const left of keys)
    expect(countBy(Object.keys(records[0]).filter((name) => name !== left))).toBeLessThan(120);
});

test("a date window goes by the dates that the records show", async () => {
  const mock = await withOperations({
    listPorts: { fields: { pk: { identifies: true }, at: { role: "date" } } },
  });
  const all = await mock.walk("exposure/ports");
  for (const { at } of all.slice(18, 28)) {
    const day = at.slice(0, 10);
    expect(await mock.walk(`exposure/ports?fromDate=${day}`)).toEqual(
      all.filter((record) => record.at >= day),
    );
  }
});

test("a stated record that the profile adds nothing to has only its stated fields", async () => {
  const mock = await withOperations({ listSubdomains: { dates: "ignored" } });
  expect((await mock.walk("exposure/subdomains"))[0]).toEqual({ input: "www.example.com" });
});

test("empty fields say nothing, so the records keep the made-up ones, and still change", async () => {
  const paging = { style: "cursor", parameter: "after", cursorField: "id" };
  const mock = await withOperations(
    { listPorts: { fields: {}, paging } },
    { perDay: { changed: 1, resolved: 0 } },
  );
  expect((await mock.advance()).lists.listPorts.changed).toBe(120);
  expect((await mock.get("exposure/ports")).data[0]).toMatchObject({ id: "rec-1", host: "www.example.com" });
});

test("only volatile fields differ from one read to the next", async () => {
  const volatile = {
    at: { role: "date" },
    age: { type: "integer" },
    link: { role: "url" },
    note: { type: "string" },
  };
  const marked = Object.entries(volatile).map(([name, field]) => [name, { ...field, volatile: true }]);
  const fields = {
    ...Object.fromEntries(marked),
    id: {},
    score: { type: ["number", "null"], optional: true },
  };
  const mock = await withOperations({ listCredentials: { fields } });
  const [first, second] = [await mock.walk(CREDENTIALS), await mock.walk(CREDENTIALS)];
  for (const [index, record] of first.entries()) {
    const changed = Object.keys(fields).filter((name) => record[name] !== second[index][name]);
    expect(changed).toEqual(Object.keys(volatile));
  }
  expect(second[0].at).toMatch(LOOKS.date);
});

test("stated fields keep their values beside the profile's", async () => {
  const cards = "dataleaks/paymentcards/bins?bin=000123";
  const released = await (await inProcess()).walk(cards);
  expect(await recordsWith({ risk: { type: "number" } }, "listPaymentCards", cards)).toEqual(
    released.map((card) => ({ ...card, risk: expect.any(Number) })),
  );
});

test.each([
  { pk: { type: "integer" } },
  { slug: { type: "string" } },
  { title: { role: "ransomwareGroup" } },
])("a group that is identified by %j opens in detail, where the profile puts it", async (identity) => {
  const [[name, field]] = Object.entries(identity);
  const fields = { [name]: { ...field, identifies: true } };
  const mock = await withOperations({
    listRansomGroups: { fields },
    getRansomGroup: { recordPath: "", fields: { name: {} } },
  });
  const group = (await mock.walk("ransom/groups"))[6];
  expect(await mock.get(`ransom/groups/${group[name]}`)).toEqual({ name: "sample-crypt-2" });
  expect(await mock.status("GET", "ransom/groups/no-such-group")).toBe(404);
});

test("a scenario's records are sent as they are, and their roles give their scope and date", async () => {
  const fields = { "user.login": { role: "account" }, found: { type: "integer", role: "date" } };
  const [old, recent, elsewhere] = [
    { user: { login: "a@example.com" }, found: 1_600_000_000 },
    { user: { login: "b@example.com" }, found: 1_800_000_000 },
    { user: { login: "c@example.net" } },
  ];
  const mock = await withOperations(
    { listCredentials: { fields } },
    {
      data: { records: { listCredentials: [old, recent, elsewhere] } },
      faults: [{ operation: "listCredentials", status: 503, times: 1 }],
    },
  );
  expect(await mock.status("GET", CREDENTIALS)).toBe(503);
  expect(await mock.walk(CREDENTIALS)).toEqual([old, recent]);
  expect(await mock.walk(`${CREDENTIALS}&fromDate=2025-01-01`)).toEqual([recent]);
  expect(await mock.walk("dataleaks/credentials/email?email=a@example.com")).toEqual([old]);
});
