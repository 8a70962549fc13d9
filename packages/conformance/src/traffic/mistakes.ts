// How a caller's request departs from the contract. A message gives names and types, never a value.
import {
  fieldsOfSchema,
  mapKeys,
  mapValues,
  type Operation,
  oncePer,
  ownValue,
  PAGE_NUMBERS,
  type Parameter,
  type Schema,
  schemaOfFields,
  valueAt,
} from "@threat-intel/model";
import { looksLikeName } from "@threat-intel/profiling";
import { problemsOf, summarize } from "../checks/validate.ts";
import { hasProfileBody } from "../discovery/watchlist.ts";
import { isUnread, type Params } from "../http/exchange.ts";
import type { SeenRequest } from "./seen.ts";

export interface Mistake {
  text: string;
  /** The specification does not say what such a request gets. Otherwise it only departs from an assumption. */
  isInvalid: boolean;
}

interface Expectation {
  /** By the server's names. */
  parameters: Map<string, Parameter>;
  parameterSchema: Schema;
  bodySchema: Schema;
}

function parametersOf({ parameters, dialect: { queryNames, paging } }: Operation): Map<string, Parameter> {
  const named = parameters.flatMap((parameter): [string, Parameter][] => {
    if (!["path", "query"].includes(parameter.in)) return [];
    if (parameter.name !== PAGE_NUMBERS.parameter || !paging)
      return [[ownValue(queryNames, parameter.name) ?? parameter.name, parameter]];
    const schema = paging.style === "cursor" ? {} : parameter.schema;
    return paging.parameter ? [[paging.parameter, { ...parameter, schema }]] : [];
  });
  return new Map(named);
}

function bodySchemaOf(operation: Operation): Schema {
  const schema = operation.requestBody?.schema ?? {};
  const serverName = (name: string): string => ownValue(operation.dialect.bodyNames, name) ?? name;
  return hasProfileBody(operation) ? schemaOfFields(mapKeys(fieldsOfSchema(schema), serverName)) : schema;
}

const expectationOf = oncePer((operation: Operation): Expectation => {
  const parameters = parametersOf(operation);
  const parameterSchema = {
    properties: mapValues(Object.fromEntries(parameters), ({ schema }) => schema),
    required: [...parameters].flatMap(([name, { required }]) => (required ? name : [])),
  };
  return { parameters, parameterSchema, bodySchema: bodySchemaOf(operation) };
});

export const knownParameters = (operation: Operation): Map<string, Parameter> =>
  expectationOf(operation).parameters;

/** A URL has only text, so a value is taken for a number or a boolean where the contract wants one. */
function typed(text: string, { type }: Schema): unknown {
  const isLiteral = /^(-?(0|[1-9]\d*)(\.\d+)?|true|false)$/.test(text);
  if (type === "array") return text.split(",");
  return isLiteral && type !== undefined && type !== "string" ? JSON.parse(text) : text;
}

export function parameterMistakes(operation: Operation, params: Params, query: URLSearchParams): Mistake[] {
  const { parameters, parameterSchema } = expectationOf(operation);
  const mistakes: Mistake[] = [];
  const values: Record<string, unknown> = {};
  for (const [name, text] of Object.entries(params)) {
    const parameter = parameters.get(name);
    if (parameter) {
      values[name] = typed(text, parameter.schema);
      if (text === "" && parameter.required) mistakes.push({ text: `${name} is empty`, isInvalid: true });
      if (parameter.schema.type !== "array" && query.getAll(name).length > 1)
        mistakes.push({ text: `${name} is given more than once`, isInvalid: true });
    } else if (operation.dialect.paging?.style !== "link") {
      // A word that stands alone in a query may be a value.
      const shown = text !== "" && looksLikeName(name) ? name : "a name in the query";
      mistakes.push({ text: `${shown} is not among the contract's parameters`, isInvalid: false });
    }
  }
  for (const { path, text } of problemsOf(parameterSchema, values)) {
    const { assumption, schema } = parameters.get(path) ?? {};
    const isAssumed = Boolean(assumption ?? schema?.["x-assumed"]);
    mistakes.unshift({ text, isInvalid: !isAssumed || values[path] === undefined });
  }
  return mistakes;
}

/** Undefined if there is no body to judge. */
export function bodyMistakes(operation: Operation, request: SeenRequest): Mistake[] | undefined {
  const { requestBody, stated, dialect } = operation;
  if (!requestBody || isUnread(request)) return undefined;
  if (request.body === "empty")
    return requestBody.required ? [{ text: "the body is missing", isInvalid: true }] : [];
  if (request.body !== "json") return [{ text: "the body is not JSON", isInvalid: true }];
  if (!/json/i.test(request.headers["content-type"] ?? ""))
    return [{ text: "Content-Type does not say that the body is JSON", isInvalid: true }];
  const lacking = Object.entries(dialect.bodyConstants)
    .filter(([path, value]) => valueAt(request.json, path) !== value)
    .map(([path]) => `${path} must be the profile's constant`);
  return [summarize(problemsOf(expectationOf(operation).bodySchema, request.json)), ...lacking]
    .filter(Boolean)
    .map((text) => ({ text, isInvalid: stated.requestBody }));
}
