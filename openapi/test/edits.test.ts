import { expect, test } from "vitest";
import contract from "../generated/openapi.json";
import { markEdits } from "../scripts/edits.ts";

/** The marks that an edit adds, as paths. */
function marksAfter(edit) {
  const marksIn = (node, path = "") =>
    Object.entries(node).flatMap(([key, value]) => {
      if (key === "x-edited") return path;
      if (key === "x-removed") return `${path} lost ${value}`;
      return value instanceof Object ? marksIn(value, key === "properties" ? path : `${path}/${key}`) : [];
    });
  const schemas = structuredClone(contract.components.schemas);
  edit(schemas);
  markEdits(schemas);
  const before = marksIn(contract.components.schemas);
  return marksIn(schemas).filter((mark) => !before.includes(mark));
}

test.each([
  ["a new wording", ({ Cve }) => Object.assign(Cve.properties.cve_id, { description: "Its id." }), []],
  ["a new example", ({ Cve }) => Object.assign(Cve.properties.cve_id, { examples: ["CVE-2099-1"] }), []],
  ["a new type", ({ Cve }) => Object.assign(Cve.properties.cve_id, { type: "integer" }), ["/Cve/cve_id"]],
  [
    "a new rule",
    ({ Cve }) => Object.assign(Cve.properties.match_status, { enum: ["open"] }),
    ["/Cve/match_status"],
  ],
  [
    "a field that becomes required",
    ({ BinEntry }) => Object.assign(BinEntry, { required: ["id"] }),
    ["/BinEntry/id"],
  ],
  ["a removed field", ({ PaymentCard }) => delete PaymentCard.properties.brand, ["/PaymentCard lost brand"]],
  [
    "a new field with others in it",
    ({ Host }) => Object.assign(Host, { properties: { tags: { type: "array", items: { type: "string" } } } }),
    ["/Host/tags/items", "/Host/tags"],
  ],
  ["fields that move into an allOf", (all) => Object.assign(all, { Cve: { allOf: [all.Cve] } }), []],
])("%s", (_name, edit, marks) => {
  expect(marksAfter(edit)).toEqual(marks);
});
