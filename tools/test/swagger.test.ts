import { createRequire } from "node:module";
import SwaggerParser from "@apidevtools/swagger-parser";
import { expect, test } from "vitest";
import { toSwagger } from "../../openapi/scripts/swagger/document.ts";
import { contract, operations, operationsOf, readJson } from "./support/workspace.ts";

const file = createRequire(import.meta.url).resolve("@threat-intel/contract/swagger.json");
const swagger = readJson(file);
const withSchema = (Extra) => ({
  ...contract,
  components: { ...contract.components, schemas: { ...contract.components.schemas, Extra } },
});

test("is valid Swagger 2.0, with every operation and status", async () => {
  expect((await SwaggerParser.validate(file)).swagger).toBe("2.0");
  const outline = ({ method, path, operationId, responses }) => [
    method,
    path,
    operationId,
    Object.keys(responses),
  ];
  expect(operationsOf(swagger).map(outline)).toEqual(operations.map(outline));
});

test("says what the format has no word for in the usual ways", () => {
  expect(swagger.securityDefinitions.APIKey).toMatchObject({
    type: "apiKey",
    in: "header",
    name: "Authorization",
  });
  expect(swagger.definitions.Paging.properties.nextPage).toMatchObject({
    type: "integer",
    "x-nullable": true,
  });
  const { properties, required } = swagger.definitions.DeleteResult;
  expect([Object.keys(properties), required]).toEqual([["success", "count", "error", "data"], undefined]);
  const refusal = swagger.paths["/api/v1/watchlists/bin"].post.responses[409].schema;
  expect(refusal.allOf[1].properties.error.enum).toEqual(["quota_bins_reached"]);
});

test.each([
  [{ type: "array" }, { type: "array", items: {} }],
  [{ type: ["string", "integer", "null"] }, { "x-nullable": true }],
  [
    { $ref: "#/components/schemas/Cve", description: "One." },
    { description: "One.", allOf: [{ $ref: "#/definitions/Cve" }] },
  ],
])("converts %j", (schema, converted) => {
  expect(toSwagger(withSchema(schema)).definitions.Extra).toEqual(converted);
});

test.each([
  [withSchema({ properties: { a: { oneOf: [] } } }), "#/components/schemas/Extra/properties/a/oneOf"],
  [withSchema({ anyOf: [{ type: "string" }] }), "#/components/schemas/Extra/anyOf"],
  [{ ...contract, webhooks: {} }, "#/webhooks"],
  [{ ...contract, paths: { "/a": { get: { parameters: [{ in: "cookie" }] } } } }, "/a/get/parameters/0/in"],
  [
    { ...contract, paths: { "/a": { get: { responses: { 200: { content: { "text/csv": {} } } } } } } },
    "text/csv",
  ],
])("refuses what it cannot convert, and names the place (%#)", (document, place) => {
  expect(() => toSwagger(document)).toThrow(`${place} has no Swagger 2.0 form`);
});
