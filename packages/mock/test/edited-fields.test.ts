import { applyProfile, operationById, readModel } from "@threat-intel/model";
import { Ajv } from "ajv";
import formats from "ajv-formats";
import { expect, test } from "vitest";
import { markEdits } from "../../../openapi/scripts/edits.ts";
import { contract, inProcess, mockOfModel, operations } from "./support.ts";

const ajv = formats.default(new Ajv({ strict: false, allErrors: true }));

function modelAfter(edit) {
  const edited = structuredClone(contract);
  edit(edited.components.schemas, edited);
  markEdits(edited.components.schemas);
  return readModel(edited);
}

function addRequired(schema, fields) {
  schema.properties = { ...schema.properties, ...structuredClone(fields) };
  schema.required = [...new Set([...(schema.required ?? []), ...Object.keys(fields)])];
}

const problemsOf = (model, id, body) =>
  ajv.validate(operationById(model, id).success.schema, body) ? [] : ajv.errorsText();

test("every response follows when each record, entry and group gains a field", async () => {
  const hasRecord = ({ envelope }) => envelope !== "delete";
  const names = readModel(contract)
    .operations.filter(hasRecord)
    .map(({ success }) => success.recordName);
  const model = modelAfter((schemas) => {
    for (const name of names) addRequired(schemas[name], { extra: { type: "integer" } });
  });
  const mock = mockOfModel(model, { records: 2 });
  for (const { id, method, url, body } of operations.filter((each) => each["x-envelope"] !== "delete")) {
    const response = await mock.send(method, url, body);
    expect(JSON.stringify(response.body), id).toMatch(/"extra":\d/);
    expect(problemsOf(model, id, response.body), id).toEqual([]);
  }
});

test("paging and the envelopes follow too", async () => {
  const model = modelAfter(({ Paging, ExposurePaging, CvePage, CveDetailEnvelope }) => {
    for (const schema of [Paging, ExposurePaging, CvePage, CveDetailEnvelope])
      addRequired(schema, { extra: { const: 7 } });
  });
  const mock = mockOfModel(model, { records: 2 });
  const page = await mock.get("exposure/cves");
  expect(page).toMatchObject({ extra: 7, paging: { extra: 7, totalRecords: 2 } });
  expect(await mock.get(`exposure/cves/${page.data[0].cve_id}`)).toMatchObject({ extra: 7 });
  expect((await mock.get("exposure/ports")).paging).toMatchObject({ extra: 7, hasMore: false });
});

const FIELDS = {
  epss: { type: "number", minimum: 0, maximum: 1 },
  rank: { type: "integer", exclusiveMinimum: 1000 },
  cwe: { type: "string", pattern: "^CWE-\\d{2,4}$" },
  code: { type: "string", minLength: 20, maxLength: 24 },
  published: { type: "string", format: "date" },
  uuid: { type: "string", format: "uuid" },
  state: { enum: ["open", "fixed"] },
  kind: { const: "cve" },
  step: { type: "number", exclusiveMaximum: 0, multipleOf: 0.5 },
  free: { type: "object" },
  list: { type: "array" },
  gone: { type: "null" },
  either: { anyOf: [{ type: "boolean" }, { type: "string", format: "ipv6" }] },
  tags: { type: "array", minItems: 2, uniqueItems: true, items: { type: "string" } },
  cvss: { type: "object", required: ["score"], properties: { score: { type: "number", maximum: 10 } } },
  vendor: { type: "string", examples: ["Acme", "Initech"] },
};

test.each([
  ["with no profile", undefined],
  ["with a profile", { version: 1, operations: { listCves: { fields: { note: { type: "string" } } } } }],
])("values keep to their rules and examples on every day, %s", async (_name, profile) => {
  const model = modelAfter(({ Cve }) => addRequired(Cve, FIELDS));
  const mock = mockOfModel(applyProfile(model, profile), { records: 20, perDay: { changed: 0.5 } });
  await mock.status("POST", "/__mock/advance");
  const page = await mock.get("exposure/cves");
  expect(problemsOf(model, "listCves", page), page.message).toEqual([]);
  const valuesOf = (name) => new Set(page.data.map((cve) => cve[name]));
  expect(valuesOf("vendor")).toEqual(new Set(["Acme", "Initech"]));
  expect(valuesOf("epss").size).toBeGreaterThan(10);
});

test("a field takes the value of the response's example, and a detail agrees with its list", async () => {
  const mock = mockOfModel(
    modelAfter(({ Cve, CveDetail }, { paths }) => {
      for (const schema of [Cve, CveDetail]) addRequired(schema, { epss: FIELDS.epss });
      addRequired(Cve, { product: { type: "string" } });
      const { example } = paths["/api/v1/exposure/cves"].get.responses[200].content["application/json"];
      example.data = [{ product: "nginx" }];
    }),
  );
  const [, listed] = (await mock.get("exposure/cves")).data;
  expect(listed.product).toBe("nginx");
  expect((await mock.get(`exposure/cves/${listed.cve_id}`)).data).toMatchObject(listed);
});

test("a changed type and a removed field follow, and the other fields stay", async () => {
  const mock = mockOfModel(
    modelAfter(({ Vulnerability, Cve, DomainEntry }) => {
      Vulnerability.properties.id.type = "string";
      delete Vulnerability.properties.template_name;
      delete Cve.properties.matched_assets;
      delete DomainEntry.properties.added_by;
    }),
  );
  const [{ id, template_name, ...others }] = await (await inProcess()).walk("exposure/vulnerabilities");
  expect((await mock.get("exposure/vulnerabilities")).data[0]).toEqual({ id: String(id), ...others });
  expect((await mock.get("watchlists/domain"))[0]).not.toHaveProperty("added_by");
  expect((await mock.get("exposure/cves/CVE-2099-10000")).data).toHaveProperty("matched_assets");
});

test("a record that changes stays within a field's new choices", async () => {
  const model = modelAfter(({ Vulnerability }) => {
    Vulnerability.properties.severity.enum = ["low", "high"];
  });
  const mock = mockOfModel(model, { perDay: { changed: 0.5 } });
  await mock.status("POST", "/__mock/advance");
  expect(problemsOf(model, "listVulnerabilities", await mock.get("exposure/vulnerabilities"))).toEqual([]);
});

test("an entry keeps a new field that was sent, and a made-up one through an update", async () => {
  const mock = mockOfModel(
    modelAfter(({ KeywordEntry, KeywordEntryInput }) => {
      addRequired(KeywordEntry, { note: { type: "string" }, epss: FIELDS.epss });
      addRequired(KeywordEntryInput, { note: { type: "string" } });
    }),
  );
  const entry = { keyword: "a", watchlistid: "grp-1", note: "mine" };
  const { body: created } = await mock.send("POST", "watchlists/keyword", entry);
  await mock.send("PUT", `watchlists/keyword/${created.id}`, { ...entry, keyword: "b" });
  expect((await mock.get("watchlists/keyword")).at(-1)).toEqual({ ...created, keyword: "b", note: "mine" });
});

test("where no value fits, the mock says what to do", async () => {
  const odd = { type: "string", format: "uuid", pattern: "^fffff" };
  const mock = mockOfModel(modelAfter(({ Cve }) => addRequired(Cve, { odd })));
  expect(await mock.send("GET", "exposure/cves")).toMatchObject({
    status: 500,
    body: { message: expect.stringMatching(/field odd of Cve\. Give it an example/) },
  });
});
