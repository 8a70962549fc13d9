import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { contractDocument } from "@threat-intel/model/contract";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { runInProcess, scratch } from "./harness.ts";

const profile = {
  version: 2,
  entries: {
    asset: {
      listed: { id: "pk", value: "address", group: "list.id" },
      create: { value: "target", group: "list_id", constants: { "match.exact": true } },
      update: { value: "address" },
    },
  },
  groupUpdate: { name: "title" },
  operations: {
    listCredentials: {
      recordPath: "data.items",
      paging: { style: "cursor", parameter: "after", next: "meta.next_cursor", totalRecords: "meta.total" },
      dates: { from: "since", to: "until" },
      fields: {
        login: { type: "string", role: "account" },
        x1: { type: ["string", "null"], role: "password" },
        on: { type: "boolean", optional: true },
      },
    },
    listDocuments: { recordPath: "", paging: { style: "link", next: "header:link" }, dates: "ignored" },
    listCves: {
      paging: { style: "page", parameter: "pageNumber", firstPage: 0 },
      fields: { epss: { type: "number" }, "matched_assets[]": { type: "string" } },
    },
    listPorts: { parameters: { domainId: { idOf: "domain" } } },
    listRansomVictimsByCountry: { parameters: { country: "FR" } },
    getRansomStats: { recordPath: "stats", fields: { victims: { type: "integer" } } },
  },
};

async function written(content, name = "openapi.json") {
  const folder = scratch();
  const [file, out] = [join(folder, "profile.json"), join(folder, name)];
  writeFileSync(file, JSON.stringify(content));
  const result = await runInProcess(["profile", "openapi", file, "--out", out]);
  expect(result.code, result.all).toBe(0);
  const text = readFileSync(out, "utf8");
  const document = name.endsWith(".json") ? JSON.parse(text) : parse(text, { version: "1.1" });
  const operations = Object.values(document.paths).flatMap(Object.values);
  const operation = (id) => operations.find(({ operationId }) => operationId === id);
  return { ...result, file, out, document, operation, schemas: document.components.schemas };
}

const withOperations = (operations) => written({ version: 1, operations });
const mediaOf = (message) => message.content["application/json"];
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const namesOf = ({ parameters }) => parameters.map(({ name, $ref }) => name ?? $ref.split("/").at(-1));

test("a list has the server's parameters, envelope and fields, under the contract's names", async () => {
  const { operation, schemas } = await written(profile);
  const list = operation("listCredentials");
  expect(namesOf(list)).toEqual(["Domain", "since", "until", "Search", "SortBy", "SortOrder", "after"]);
  expect(mediaOf(list.responses[200])).toEqual({ schema: ref("CredentialPage") });
  expect(schemas.CredentialPage).toMatchObject({
    required: ["data"],
    properties: {
      data: { required: ["items"], properties: { items: { type: "array", items: ref("Credential") } } },
      meta: { properties: { next_cursor: { type: ["string", "null"] }, total: { type: "integer" } } },
    },
  });
  expect(schemas.Credential).toMatchObject({
    required: ["login", "x1"],
    additionalProperties: true,
    properties: { x1: { type: ["string", "null"], format: "password" }, on: { type: "boolean" } },
  });
  expect(JSON.stringify([list.parameters, schemas.CredentialPage, schemas.Credential])).not.toContain(
    "x-assumed",
  );

  const links = operation("listDocuments");
  expect(namesOf(links)).toEqual(["Domain", "Search", "SortBy", "SortOrder"]);
  expect(Object.keys(links.responses[200].headers)).toEqual(["link"]);
  expect(mediaOf(links.responses[200]).schema).toEqual({ type: "array", items: ref("LeakedDocument") });
  expect(operation("listPorts").parameters).toContainEqual(
    expect.objectContaining({ name: "domainId", required: true, schema: { type: "integer" } }),
  );
});

test("a stated record keeps what is stated, and gains the rest", async () => {
  const { Cve } = (await written(profile)).schemas;
  const stated = contractDocument.components.schemas.Cve;
  expect(Cve.required).toEqual([...stated.required, "epss"]);
  expect(Cve.properties).toEqual({
    ...stated.properties,
    matched_assets: { type: "array", items: { type: "string" } },
    epss: { type: "number" },
  });
});

test("a write has the server's body, and may be answered with 201", async () => {
  const { operation, schemas } = await written(profile);
  const create = operation("createAssetEntry");
  expect(mediaOf(create.requestBody)).toEqual({
    schema: ref("AssetEntryInput"),
    example: { target: "192.0.2.10", list_id: "grp-1", match: { exact: true } },
  });
  expect(schemas.AssetEntryInput).toMatchObject({
    required: ["target", "list_id", "match"],
    properties: { match: { required: ["exact"], properties: { exact: { enum: [true] } } } },
  });
  expect(schemas.UpdateAssetEntryBody.required).toEqual(["address", "watchlistid"]);
  expect(Object.keys(schemas.AssetEntry.properties)).toEqual(["pk", "address", "list"]);
  expect(create.responses[201]).toEqual(create.responses[200]);
});

test("what the profile leaves open stays assumed, and is named", async () => {
  const { operation, schemas, stderr } = await written(profile);
  const isAssumed = (part) => "x-assumed" in part;
  const bodies = ["createAssetEntry", "createBinEntry"].map((id) => operation(id).requestBody);
  expect(bodies.map(isAssumed)).toEqual([false, true]);
  expect([schemas.Host, schemas.HostPage, schemas.LeakedDocument].map(isAssumed)).toEqual([true, true, true]);
  expect(stderr).toMatch(/no fields for listCredentialsByEmail, listDocuments, .*listHosts/);
  expect(stderr).not.toMatch(/listCredentials\b|listCves/);

  const unproven = await withOperations({
    listHosts: { paging: { style: "page", parameter: "p", unproven: true } },
  });
  expect(isAssumed(unproven.operation("listHosts").parameters.at(-1))).toBe(true);
});

test("an empty profile gives the contract's schemas", async () => {
  const { schemas } = await written({ version: 1 });
  const withoutIds = JSON.stringify(contractDocument.components.schemas, (key, value) =>
    key === "x-record-id" ? undefined : value,
  );
  expect(schemas).toEqual(JSON.parse(withoutIds));
});

test("two reads of one record share a type that fits both", async () => {
  const { schemas } = await withOperations({
    listCredentials: {
      fields: { id: { type: "integer" }, site: { type: "string" }, score: { type: "integer" } },
    },
    listCredentialsByEmail: {
      fields: { id: { type: "integer" }, site: {}, score: { type: "number" }, seen: {} },
    },
  });
  expect(schemas.Credential.required).toEqual(["id", "site", "score"]);
  expect(schemas.Credential.properties).toEqual({
    id: { type: "integer" },
    site: { type: ["string", "null"] },
    score: { type: "number" },
    seen: {},
  });
});

test("a field may have any name, and a path of any length", async () => {
  const names = ["__proto__", "$ref", "x-envelope", "constructor"];
  const paths = [...names, "a.".repeat(50_000)];
  const { schemas } = await withOperations({
    listHosts: { fields: Object.fromEntries(paths.map((path) => [path, { type: "string" }])) },
  });
  expect(Object.keys(schemas.Host.properties)).toEqual(names);
});

test("YAML says the same as JSON, even to a YAML 1.1 reader", async () => {
  expect((await written(profile, "openapi.YML")).document).toEqual((await written(profile)).document);
});

test("importing the document gives the profile back", async () => {
  const { out } = await written(profile);
  const back = join(scratch(), "profile.json");
  const { code, stdout } = await runInProcess(["profile", "import", out, "--out", back]);
  expect([code, stdout.includes("disagrees")]).toEqual([0, false]);
  expect(JSON.parse(readFileSync(back, "utf8"))).toMatchObject(profile);
});

test.each([
  ["openapi.txt", "must end in .json, .yaml or .yml"],
  ["profile.json", "names the profile itself"],
  ["link.json", "names the profile itself"],
])("--out %s is refused, and the profile stays", async (name, words) => {
  const folder = scratch();
  const file = join(folder, "profile.json");
  writeFileSync(file, '{ "version": 1 }');
  symlinkSync(file, join(folder, "link.json"));
  const { code, stderr } = await runInProcess(["profile", "openapi", file, "--out", join(folder, name)]);
  expect([code, stderr, readFileSync(file, "utf8")]).toEqual([
    2,
    expect.stringContaining(words),
    '{ "version": 1 }',
  ]);
});
