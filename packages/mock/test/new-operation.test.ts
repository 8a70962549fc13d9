import { operationById, readModel } from "@threat-intel/model";
import { expect, test } from "vitest";
import { checkEnforceable } from "../scripts/check-enforceable.ts";
import { contract, mockOfModel } from "./support.ts";

/** A GET like the one at `path`, with its own id and example. */
function operationLike(path, operationId, example) {
  const { get } = contract.paths[`/api/v1/${path}`];
  const responses = { ...get.responses, 200: { content: { "application/json": { example } } } };
  return { get: { ...get, operationId, "x-dataset": undefined, responses } };
}

const model = readModel({
  ...contract,
  paths: {
    ...contract.paths,
    "/api/v1/pastes": operationLike("dataleaks/documents", "listPastes", {
      data: [{ id: 1 }],
      paging: { hasMore: true, nextPage: 2, pageSize: 1 },
    }),
    "/api/v1/ransom/groups/{id}/note": operationLike("ransom/groups/{id}", "getNote", {
      data: { text: "x" },
    }),
    "/api/v1/score": operationLike("dataleaks/stats", "getScore", { data: { score: 7 } }),
  },
});

test("an operation with no handler is served from its example, with paging, validation and scope", async () => {
  const mock = mockOfModel(model);
  const paging = { hasMore: false, nextPage: null, pageSize: 50 };
  expect(await mock.get("pastes?domain=example.com")).toEqual({ data: [{ id: 1 }], paging });
  expect(await mock.get("pastes?domain=example.com&page=2")).toEqual({ data: [], paging });
  expect(await mock.get("score?domain=example.com")).toEqual({ data: { score: 7 } });
  expect(await mock.status("GET", "pastes")).toBe(400);
  expect(await mock.status("GET", "pastes?domain=example.org")).toBe(403);
});

test("a scenario can give a new operation its records and faults", async () => {
  const [com, net] = [{ domain: "example.com" }, { domain: "example.net" }];
  const faults = [{ operation: "getScore", status: 503 }];
  const mock = mockOfModel(model, { faults, data: { records: { listPastes: [com, net] } } });
  expect(await mock.walk("pastes?domain=example.net")).toEqual([net]);
  expect(await mock.status("GET", "score?domain=example.com")).toBe(503);
});

test("what lies under an unknown record is 404", async () => {
  const mock = mockOfModel(model);
  expect(await mock.get("ransom/groups/2/note")).toEqual({ data: { text: "x" } });
  expect(await mock.status("GET", "ransom/groups/999/note")).toBe(404);
});

test.each([{ prefixItems: [] }, { unevaluatedProperties: false }, { pattern: "(" }, { format: "novel" }])(
  "the build stops at %j, which Prism would let pass",
  (schema) => {
    const operation = { ...operationById(model, "getRansomStats"), requestBody: { schema } };
    expect(() => checkEnforceable(operation)).toThrow(
      "Prism would not enforce the schema of getRansomStats's body",
    );
  },
);
