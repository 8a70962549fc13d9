import { expect, test, vi } from "vitest";
import { enforceable } from "../scripts/schemas.ts";
import { inProcess } from "./support.ts";

vi.mock("../src/generated/contract.json", async (importOriginal) => {
  const { default: table } = await importOriginal();
  const like = (id, name, example) => ({
    ...table.operations.find((operation) => operation.id === id),
    id: name,
    path: `/api/v1/${name}`,
    examples: { 200: example },
  });
  const added = [
    like("listDocuments", "pastes", {
      data: [{ id: 1 }],
      paging: { hasMore: true, nextPage: 2, pageSize: 1 },
    }),
    like("getRansomGroup", "ransom/groups/{id}/note", { data: { text: "x" } }),
    like("getDataleaksStats", "score", { data: { score: 7 } }),
  ];
  return { default: { ...table, operations: [...table.operations, ...added] } };
});

test("an operation with no handler is answered from its example, with paging, validation and scope", async () => {
  const mock = await inProcess();
  const paging = { hasMore: false, nextPage: null, pageSize: 50 };
  expect(await mock.get("pastes?domain=example.com")).toEqual({ data: [{ id: 1 }], paging });
  expect(await mock.get("pastes?domain=example.com&page=2")).toEqual({ data: [], paging });
  expect(await mock.get("score?domain=example.com")).toEqual({ data: { score: 7 } });
  expect([await mock.status("GET", "pastes"), await mock.status("GET", "pastes?domain=example.org")]).toEqual(
    [400, 403],
  );
});

test("what lies under an unknown record is 404", async () => {
  const mock = await inProcess();
  expect(await mock.get("ransom/groups/2/note")).toEqual({ data: { text: "x" } });
  expect(await mock.status("GET", "ransom/groups/999/note")).toBe(404);
});

test.each([{ prefixItems: [] }, { unevaluatedProperties: false }, { pattern: "(" }, { format: "novel" }])(
  "the build stops at %j, which Prism would let pass",
  (schema) =>
    expect(() => enforceable(schema, "a body")).toThrow("Prism would not enforce the schema of a body"),
);
