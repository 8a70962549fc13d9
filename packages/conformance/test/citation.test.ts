import { expect, test } from "vitest";
import { citationFor, problemsOf } from "../src/checks/validate.ts";

const schema = {
  required: ["id", "epss"],
  properties: { id: { type: "string" }, epss: { type: "number", "x-edited": true } },
};
const CONTRACT = "The contract, where a field was added or changed";

test.each([
  [{ id: 1, epss: 0.5 }, undefined],
  [{ id: "a" }, CONTRACT],
  [{ id: "a", epss: "high" }, CONTRACT],
  [{}, `Part 2; ${CONTRACT}`],
])("for %j, the source becomes %s", (record, source) => {
  expect(citationFor(problemsOf(schema, record))?.("Part 2")).toBe(source);
});
