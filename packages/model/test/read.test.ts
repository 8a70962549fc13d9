import document from "@threat-intel/contract/openapi.json" with { type: "json" };
import { describe, expect, test } from "vitest";
import { contractModel } from "../src/contract.ts";
import { entryKindByName, inlineReferences, operationById, readModel } from "../src/index.ts";

const model = contractModel();

function modelAfter(edit) {
  const copy = structuredClone(document);
  edit(copy);
  return readModel(copy);
}

test("the model is plain data", () => {
  expect(JSON.parse(JSON.stringify(model))).toEqual(model);
});

test("an operation has its facts under plain names", () => {
  expect(operationById(model, "listPaymentCards")).toMatchObject({
    method: "GET",
    clientMethod: "dataleaks.paymentCards",
    category: "leak",
    isList: true,
    isRead: true,
    dateParameters: { from: "fromDate", to: "toDate" },
    success: { status: 200, isStatusExact: true, recordName: "PaymentCard" },
    dialect: {
      recordPath: "data",
      recordId: ["cardid"],
      fields: { created_at: { type: ["string", "null"], optional: true, role: "date", isStated: true } },
    },
  });
  expect(operationById(model, "getRansomStats")).toMatchObject({ method: "POST", isRead: true });
});

test.each([
  ["listPaymentCards", { response: "layout", requestBody: false, pageParameter: true }],
  ["listCves", { response: "layout", requestBody: false, pageParameter: false }],
  ["listCredentials", { response: "object", requestBody: false, pageParameter: false }],
  ["listPorts", { response: "nothing", requestBody: false, pageParameter: false }],
  ["createRansomEntry", { response: "object", requestBody: true, pageParameter: false }],
  ["createKeywordEntry", { response: "object", requestBody: false, pageParameter: false }],
  ["updateKeywordEntry", { response: "object", requestBody: true, pageParameter: false }],
])("what is stated of %s", (id, stated) => {
  expect(operationById(model, id).stated).toEqual(stated);
});

test("a kind of entry knows its fields and its spellings", () => {
  expect(entryKindByName(model, "ransom")).toEqual({
    name: "ransom",
    knownValuesFrom: "listRansomGroups",
    valueField: "group",
    idField: "id",
    groupField: "watchlistid",
    statistic: "ransomes",
    spellings: ["ransom", "ransomes", "ransomGroups"],
  });
});

describe("datasets", () => {
  const mark = (path, name) => (copy) => {
    copy.paths[`/api/v1/${path}`].get["x-dataset"] = name;
  };

  test("are the ten that the contract marks, each with the entries that it is asked by", () => {
    const inputs = model.datasets.map(({ name, input }) => [name, input && Object.values(input).join(" ")]);
    expect(inputs).toEqual([
      ["credentials", "domain domain value"],
      ["documents", "domain domain value"],
      ["cards", "bin bin value"],
      ["cves", undefined],
      ["subdomains", undefined],
      ["hosts", "domainId domain id"],
      ["ports", undefined],
      ["vulnerabilities", undefined],
      ["ransom-groups", undefined],
      ["ransom-victims", undefined],
    ]);
  });

  test("gain a list that is marked", () => {
    expect(modelAfter(mark("ransom/country/victims", "countries")).datasets.at(-1)).toEqual({
      name: "countries",
      operationId: "listRansomVictimsByCountry",
    });
  });

  test.each([
    ["dataleaks/stats", "stats", "it is not a paged read"],
    ["dataleaks/credentials/email", "emails", "email needs an x-value-from"],
    ["ransom/country/victims", "ports", "the name ports is taken"],
    ["ransom/country/victims", "all", "the name all is taken"],
  ])("cannot include %s as %s", (path, name, message) => {
    expect(() => modelAfter(mark(path, name))).toThrow(message);
  });
});

describe("inlineReferences", () => {
  const inlined = (value) => inlineReferences(value.start, value);

  test("keeps what stands beside a reference, and the target's name", () => {
    expect(
      inlined({ start: { $ref: "#/a~1b/c%20d", own: 1 }, "a/b": { "c d": { own: 0, type: "string" } } }),
    ).toEqual({
      own: 1,
      type: "string",
      "x-component": "c d",
    });
  });

  test("ends at a schema that holds itself", () => {
    expect(inlined({ start: { $ref: "#/Tree" }, Tree: { items: { $ref: "#/Tree" } } })).toEqual({
      "x-component": "Tree",
      items: { "x-component": "Tree" },
    });
  });

  test.each(["other.yaml#/A", "#/missing", "#/constructor", "#/%ff"])("leaves %s alone", ($ref) => {
    expect(inlined({ start: { $ref } })).toEqual({ $ref });
  });
});
