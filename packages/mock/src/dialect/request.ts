// What a request must look like on the profile's server, and what it means in the contract's terms.

import {
  fieldsOfSchema,
  flatten,
  heededParameters,
  type JsonObject,
  mapKeys,
  type Operation,
  ownValue,
  type Parameter,
  type Schema,
  type ServerParameter,
  schemaOfFields,
  styleOf,
  valueAt,
} from "@threat-intel/model";
import { HttpError } from "../http/message.ts";

export type ParameterValues = Record<string, string | number | undefined>;

export const badParameter = (parameter: Pick<Parameter, "in" | "name">, problem: string): HttpError =>
  new HttpError(400, `Request ${parameter.in} parameter ${parameter.name} ${problem}`);

/** The key of the parameter that asks for a page, whatever the server calls it. */
export const PAGE_KEY = "page";

/** A client follows a link without reading it, so a profile need not name the link's parameter. */
export const pageParameterName = ({ dialect }: Operation): string => dialect.paging?.parameter ?? "cursor";

/** Where the specification states the paging object, its `nextPage` is a number, even if it is a cursor. */
export const hasNumericCursor = ({ stated }: Operation): boolean => stated.response === "layout";

/** What a client sends to ask for a later page. */
export const pageTokenKind = ({ dialect }: Operation) => styleOf(dialect.paging ?? { style: "none" }).token;

function pageParameter(operation: Operation): ServerParameter[] {
  const kind = pageTokenKind(operation);
  if (kind === "none") return [];
  const isNumber = kind === "number" || hasNumericCursor(operation);
  const schema = { type: isNumber ? "integer" : "string" };
  const name = pageParameterName(operation);
  return [{ key: PAGE_KEY, name, in: "query", required: false, description: "", schema }];
}

/** The parameters that the server heeds, under its names. It ignores any other. */
export const serverParameters = (operation: Operation): ServerParameter[] => [
  ...heededParameters(operation),
  ...pageParameter(operation),
];

/** The server's path for a field of the request body. */
export const serverBodyName = ({ dialect }: Operation, name: string): string =>
  ownValue(dialect.bodyNames, name) ?? name;

const renamesBody = ({ dialect }: Operation): boolean => Object.keys(dialect.bodyNames).length > 0;

export function serverBodySchema(operation: Operation): Schema {
  const schema = operation.requestBody?.schema ?? {};
  if (!renamesBody(operation)) return schema;
  return schemaOfFields(mapKeys(fieldsOfSchema(schema), (name) => serverBodyName(operation, name)));
}

/** A message for each constant that the server insists on, and that the body lacks or has wrong. */
export const constantProblems = ({ dialect }: Operation, body: unknown): string[] =>
  Object.entries(dialect.bodyConstants)
    .filter(([path, value]) => valueAt(body, path) !== value)
    .map(([path, value]) => `Request body property "${path}" must be ${JSON.stringify(value)}`);

export function withContractNames(operation: Operation, body: JsonObject): JsonObject {
  if (!renamesBody(operation)) return body;
  const names = Object.keys(flatten(operation.requestBody?.schema).properties);
  return Object.fromEntries(names.map((name) => [name, valueAt(body, serverBodyName(operation, name))]));
}
