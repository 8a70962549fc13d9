import { createHmac } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { maskCards } from "../src/cards.ts";
import { hmacWith } from "../src/export/hmac.ts";
import { IdSet } from "../src/export/id-set.ts";
import { batchRenderer } from "../src/export/lines.ts";

const state = { version: 1, key: "ab".repeat(32), revealSecrets: false, redactFields: ["mothersname"] };
function line(record, changes = {}) {
  const origin = { dataset: "credentials", scope: "example.com", fetchedAt: "now", ...changes };
  return JSON.parse(
    batchRenderer({ ...state, ...changes })([structuredClone(record)], origin).lines.toString(),
  );
}
function exported(json, changes) {
  const { _id, _dataset, _scope, _fetchedAt, ...own } = line(JSON.parse(json), changes);
  return own;
}

test("the HMAC is that of node:crypto", () => {
  const hmac = hmacWith(state.key);
  const agrees = (message) => hmac(message) === createHmac("sha256", state.key).update(message).digest("hex");
  fc.assert(fc.property(fc.string({ unit: "binary", maxLength: 300, size: "max" }), agrees), { seed: 1 });
});

test("an id depends on the key, the dataset, the scope and the record, but not on the order of fields", () => {
  const record = { a: 1, b: [{ c: null, d: "x" }] };
  expect(line({ b: [{ d: "x", c: null }], a: 1 })._id).toBe(line(record)._id);
  const ids = [
    line(record)._id,
    line({ ...record, a: "1" })._id,
    line(record, { dataset: "documents" })._id,
    line(record, { scope: "example.net" })._id,
    line(record, { key: "cd".repeat(32) })._id,
  ];
  expect(new Set(ids).size).toBe(5);
});

test("an id is the documented HMAC, and a revealed line holds the record, whatever the record", () => {
  const sorted = (value) =>
    Array.isArray(value)
      ? `[${value.map(sorted)}]`
      : value && typeof value === "object"
        ? `{${Object.keys(value)
            .sort()
            .map((name) => `${JSON.stringify(name)}:${sorted(value[name])}`)}}`
        : JSON.stringify(value);
  const revealing = { revealSecrets: true };
  const names = fc.oneof(fc.constantFrom("a", "b", "10", "9", "__proto__", 'q"'), fc.string());
  const records = fc
    .dictionary(names, fc.jsonValue({ stringUnit: "binary" }))
    .map((record) => JSON.stringify(record));
  const property = fc.property(records, (json) => {
    const message = `["credentials","example.com"]\n${sorted(JSON.parse(json))}`;
    expect(line(JSON.parse(json))._id).toBe(
      createHmac("sha256", state.key).update(message).digest("hex").slice(0, 32),
    );
    expect(sorted(exported(json, revealing))).toBe(sorted(JSON.parse(json)));
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test("no field of the service is lost to an added one, and a record need not be an object", () => {
  expect(exported('{"_id":1,"__id":2,"_scope":3}')).toEqual({ __id: 2, ___id: 1, __scope: 3 });
  expect(exported('"www.example.com"')).toEqual({ value: "www.example.com" });
  expect(exported("{}")).toEqual({});
});

test.each([
  "password",
  "Password2",
  "plain_passwd",
  "passwordHash",
  "pwd",
  "user-pass",
  "accessToken",
  "API_KEY",
  "client_secret",
  "cookies",
  "cvv",
  "NTLMHash",
  "PINCode",
  "user.mothersName",
  "Mothers_Name",
])("%s is a secret at any depth, and its reuse shows", (name) => {
  const { password } = exported('{"password":"hunter2"}');
  expect(password).toMatch(/^redacted:[\da-f]{16}$/);
  const own = exported(`{"a":[{"${name}":"hunter2"}],"${name}":{"old":["hunter2","other",1234,null,""]}}`);
  const other = expect.stringMatching(new RegExp(`^(?!${password})redacted:`));
  expect(own).toEqual({ a: [{ [name]: password }], [name]: { old: [password, other, other, null, ""] } });
});

test("a value is secret if the name beside it says so", () => {
  const { password } = exported('{"password":"hunter2"}');
  const form = [
    { name: "Password", value: "hunter2" },
    { name: "city", value: "Oslo" },
  ];
  expect(exported(JSON.stringify({ form })).form).toEqual([{ name: "Password", value: password }, form[1]]);
});

test("fields that only look like secrets stay", () => {
  const json =
    '{"password_strength":"weak","has_password":true,"passport":"P1","secretary":"Al","mapping":"x","time":1735689600004}';
  expect(exported(json)).toEqual(JSON.parse(json));
});

test.each([
  ["4111111111111111", "411111******1111"],
  ["4111 1111 1111 1111", "4111 11** **** 1111"],
  ["paid by 3782-822463-10005.", "paid by 3782-82****-*0005."],
  ["4111.1111.1111.1111", "4111.11**.****.1111"],
  ["4111_1111/1111\t1111", "4111_11**/****\t1111"],
  ["n=%204111%201111%201111%201111", "n=%204111%2011**%20****%201111"],
  ["4111111111111111D29121010000000000", "411111******1111D29121010000000000"],
  ["41 11 11 11 11 11 11 11", "41 11 11 ** ** ** 11 11"],
  ["cc4111111111111111|12|29", "cc411111******1111|12|29"],
  ["7 5555 5555 5555 4444 12/29", "7 5555 55** **** 4444 12/29"],
  ["4111111111111111 5555555555554444", "411111******1111 555555******4444"],
  ...[
    "41111111****1111",
    "4111111111111112",
    "1735689600004",
    "CVE-2099-4222222222222",
    ...Array.from("0123456789", (digit) => `+49 151 2345 678${digit} on 06-25-2025_10-30-0${digit}`),
    "20250101120003",
    "41111111-1111-1111-abcd-0123456789ab",
    "abcdef4111111111111111abcdef0123",
  ].map((text) => [text, text]),
])("the text %s is exported as %s", (text, masked) => {
  expect(maskCards(text)).toBe(masked);
  expect(exported(JSON.stringify({ a: [{ note: text }] }))).toEqual({ a: [{ note: masked }] });
});

test("a card is masked as a number, as a field's name, and with a wrong check digit where the field says what it is", () => {
  const own = exported('{"n":4111111111111111,"cardnumber":"4111111111111112","by":{"4111111111111111":1}}');
  expect(own).toMatchObject({ n: "411111******1111", cardnumber: "411111******1112" });
  expect(Object.entries(own.by)).toEqual([[expect.stringMatching(/^411111\*{6}1111 redacted:/), 1]]);
});

test("the id set remembers every id as it grows", () => {
  const hmac = hmacWith(state.key);
  const ids = [
    Buffer.alloc(16),
    ...Array.from({ length: 20_000 }, (_, index) => Buffer.from(hmac(String(index)), "hex")),
  ];
  const set = new IdSet();
  const results = (some, isSaved) => [...new Set(some.map((id) => set.add(id, 0, isSaved)))];
  expect(results(ids.slice(0, 500), true)).toEqual(["new"]);
  expect(results(ids.slice(500), false)).toEqual(["new"]);
  expect(results(ids.slice(0, 500), false)).toEqual(["saved"]);
  expect(results(ids, false)).toEqual(["repeated"]);
});
