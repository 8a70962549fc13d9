import { expect, test } from "vitest";
import { inferFields } from "../src/fields/infer.ts";
import { RecordSample } from "../src/fields/record-sample.ts";

const many = (make) => Array.from({ length: 8 }, (_, index) => make(index));

test("gives each field's path and types, and whether some records lack it", () => {
  const records = [
    { port: 443, score: 1, banner: null, tags: ["web"], tls: { issuer: "X", bits: 256 }, note: null },
    { port: 22, score: 0.5, banner: "ssh", note: null },
  ];
  expect(inferFields(records)).toEqual({
    port: { type: "integer" },
    score: { type: "number" },
    banner: { type: ["string", "null"] },
    tags: { type: "array", optional: true },
    "tags[]": { type: "string" },
    tls: { type: "object", optional: true },
    "tls.issuer": { type: "string" },
    "tls.bits": { type: "integer" },
    note: {},
  });
});

test.each([
  ["passwords with their counts", [{ inner: { hunter: 3, letmein: 1 } }]],
  ["the same passwords in a few records", many((n) => ({ inner: { hunter: n % 4, letmein: 1 } }))],
  ["users with their passwords", many((n) => ({ inner: { [`user${"abcdefgh"[n]}x`]: "hunter" } }))],
  ["addresses", [{ inner: { "alice@example.com": "a", name: "b" } }]],
  ["countries", many((n) => ({ inner: { FR: n, US: 2 } }))],
])("the keys of a map of %s are not names", (_, records) => {
  expect(Object.keys(inferFields(records))).toEqual(["inner", "inner.*"]);
});

test.each([
  ["have a common name", [{ inner: { email: "a", pw: "b" } }], ["email", "pw"]],
  ["recur", many((n) => ({ inner: { lat: n, lon: 2 } })), ["lat", "lon"]],
  ["recur but for one", many((n) => ({ inner: { a: `${n}`, ...(n > 3 && { b: "" }) } })), ["a", "b"]],
])("nested keys that %s are names", (_, records, names) => {
  expect(Object.keys(inferFields(records))).toEqual(["inner", ...names.map((name) => `inner.${name}`)]);
});

test("a key that is a value elsewhere in the account is no name, unless it is a common one", () => {
  const isData = (key) => ["falcon", "domain"].includes(key);
  expect(Object.keys(inferFields([{ total: 1, domain: 1, falcon: 1 }], isData))).toEqual(["total", "domain"]);
});

test("a sample stays small, and still has the one record that differs", () => {
  const sample = new RecordSample();
  for (let id = 0; id < 5000; id++) sample.add(id === 4000 ? { id: null } : { id, name: "a" });
  expect([sample.count, sample.records.length]).toEqual([5000, 51]);
  expect(inferFields(sample.records)).toEqual({
    id: { type: ["integer", "null"] },
    name: { type: "string", optional: true },
  });
});

test("a name with accents or spaces counts if every one of many records has it", () => {
  const record = (n) => ({ id: n, contraseña: "a", "First Name": "b" });
  expect(Object.keys(inferFields(many(record)))).toEqual(["id", "contraseña", "First Name"]);
  expect(Object.keys(inferFields([{ id: 1, total: 2, "Jane Doe": 3 }]))).toEqual(["id", "total"]);
});

test("an odd key among the fields of many records is left out, and the others are names", () => {
  const records = many((n) => ({ inner: { email: `${n}`, reporter: "a", customfield_10021: "b" } }));
  expect(Object.keys(inferFields(records))).toEqual(["inner", "inner.email", "inner.reporter"]);
});
