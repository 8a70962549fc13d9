// The documents that `profile import` reads, and those that it refuses.
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { arrayOf, documentOf, get, integer, object, runImport } from "./provider.ts";

const record = object({ numéro: integer });
const group = get(object({ data: record }));
const document = documentOf({ "/ransom/groups/{slug}": group });
const expected = { getRansomGroup: { fields: { numéro: { type: "integer" } } } };
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const withSchemas = (schemas) =>
  documentOf({ "/ransom/groups/{id}": get(object({ data: ref("s0") })) }, { components: { schemas } });
const chain = (length, schemaAround) =>
  Object.fromEntries(Array.from({ length }, (_, index) => [`s${index}`, schemaAround(ref(`s${index + 1}`))]));

test.each([
  ["JSON with a byte-order mark", `\uFEFF${JSON.stringify(document)}`],
  ["JSON in UTF-16", Buffer.from(`\uFEFF${JSON.stringify(document)}`, "utf16le")],
  ["YAML with CRLF", stringify(document).replaceAll("\n", "\r\n")],
  ["YAML in Windows-1252", Buffer.from(stringify(document), "latin1")],
  [
    "YAML with an alias and a number for its version",
    stringify({ "x-first": record, ...document }).replace("3.1.0", "3.0"),
  ],
])("%s", async (_, content) => {
  expect((await runImport(content)).profile.operations).toEqual(expected);
});

test.each([
  [[{ url: "https://ti.example/api/v1/" }], "/ransom/groups/{id}/", false],
  [
    [{ url: "{scheme}://{host}/api/{version}", variables: { version: { default: "v1" } } }],
    "/ransom/groups/{id}",
    false,
  ],
  [undefined, "/api/v1/ransom/groups/{name}", false],
  [[{ url: "https://ti.example/gateway" }], "/api/v1/ransom/groups/{id}", true],
  [[{ url: "https://ti.example/gateway/api" }], "/v1/ransom/groups/{id}", true],
  [undefined, "/ransom/groups/{id}", true],
])("the servers %j and the path %s match", async (servers, path, isAssumed) => {
  const { profile, stdout } = await runImport(documentOf({ [path]: group }, { servers }));
  expect(profile.operations).toEqual(expected);
  expect(stdout.includes("under another prefix")).toBe(isAssumed);
});

test.each([
  ["is empty", ""],
  ["not valid JSON at line 1", '{"openapi": "3.1.0",}'],
  ["not valid YAML at line 2", "openapi: 3.1.0\n\tpaths: {}"],
  ["start with ```", "```yaml\nopenapi: 3.1.0\n```"],
  ["Remove the comment", '// Ours\n{"openapi": "3.1.0"}'],
  ["no-break spaces", "openapi:\u00a03.1.0\npaths: {}"],
  ["web page", "<!doctype html>"],
  ["Swagger 2.0", { swagger: "2.0" }],
  ["not an OpenAPI 3.0, 3.1 or 3.2", { version: 1 }],
  ["none of the contract's operations", { ...document, servers: [{ url: "/api/v2" }] }],
  ["none of the contract's operations", { openapi: "3.0.3", paths: [null, 7] }],
  ["aliases that loop", "openapi: 3.1.0\npaths: &p { a: *p }"],
  [
    "aliases that loop",
    [
      "a0: &a0 { k: 1 }",
      ...Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} { <<: [*a${n}, *a${n}] }`),
    ].join("\n"),
  ],
  ["names no anchor", "openapi: *version"],
])("refused, with nothing written: %s", async (cause, content) => {
  expect(await runImport(content)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
    written: undefined,
  });
});

test.each([
  ["a reference to itself", { s0: ref("s0") }],
  ["an allOf of itself", { s0: { allOf: [ref("s0"), record] } }],
  ["an array of itself", { s0: object({ a: ref("s1") }), s1: arrayOf(ref("s1")) }],
  ["a long chain", chain(20_000, (next) => next)],
  ["schemas that double at each level", chain(60, (next) => object({ a: next, b: next }))],
  [
    "alternatives that double at each level",
    chain(60, (next) => ({ ...record, oneOf: [next, { ...next }] })),
  ],
  [
    "nonsense for keywords",
    { s0: { type: 7, properties: { a: null, b: { enum: 1, items: [], required: true } }, allOf: "x" } },
  ],
])("%s gives a short profile", async (_, schemas) => {
  const { code, written } = await runImport(withSchemas(schemas));
  expect(code).toBe(0);
  expect(written.split("\n").length).toBeLessThan(320);
});

test("a reference to a URL or a file is reported, and never fetched", async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(`${++requests}`)).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/schemas.json`;
  const { stdout } = await runImport(
    withSchemas({ s0: object({ a: { $ref: url }, b: { $ref: "./b.yaml" } }) }),
  );
  expect(stdout).toContain(`lead nowhere: "${url}", "./b.yaml"`);
  expect(requests).toBe(0);
});
