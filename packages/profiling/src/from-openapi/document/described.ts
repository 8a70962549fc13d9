// What the document says of each operation of the contract.
import { type JsonObject, type Model, type Operation, objectOf } from "@threat-intel/model";
import { listed, type Note, type Noter, noterFor } from "../notes.ts";
import { arrayOf, type Resolver, textOf } from "./resolver.ts";
import { type DocumentOperation, describeRoute, isExactMatch, matchRoute, routesOf } from "./routes.ts";
import { type Shape, type ShapeReader, shapeReader } from "./shape.ts";

export interface QueryParameter {
  name: string;
  isRequired: boolean;
  description: string;
  shape: Shape;
}

export interface Described {
  /** The contract's operation. */
  operation: Operation;
  query: QueryParameter[];
  /** False if a parameter is a reference that leads nowhere, so that `query` may lack some. */
  isQueryComplete: boolean;
  /** Each is undefined if the document gives no JSON schema for it. */
  requestBody: Shape | undefined;
  responseBody: Shape | undefined;
  responseHeaders: { name: string; shape: Shape }[];
  read: ShapeReader;
  note: Noter;
}

function bodyOf(message: JsonObject, resolver: Resolver, read: ShapeReader): Shape | undefined {
  const content = objectOf(message.content);
  const mediaTypes = Object.keys(content);
  const mediaType = mediaTypes.find((type) => /json/i.test(type)) ?? "*/*";
  const shape = read(resolver.follow(content[mediaType]).schema);
  return shape.types.length > 0 || shape.properties.size > 0 ? shape : undefined;
}

/** An object that is sent as `page[number]=2` is a parameter for each of its properties. */
function queryParametersOf(parameter: JsonObject, read: ShapeReader): QueryParameter[] {
  const name = textOf(parameter.name);
  const shape = read(parameter.schema);
  const isRequired = parameter.required === true;
  if (shape.properties.size === 0)
    return [{ name, isRequired, description: textOf(parameter.description), shape }];
  return [...shape.properties].map(([key, schema]) => ({
    name: parameter.style === "deepObject" ? `${name}[${key}]` : key,
    isRequired: isRequired && shape.required.has(key),
    description: "",
    shape: read(schema),
  }));
}

/** OpenAPI 3.2 can describe the whole query as one form. */
function asQueryParameter(parameter: JsonObject, resolver: Resolver): JsonObject {
  if (parameter.in !== "querystring") return parameter;
  const { schema } = resolver.follow(objectOf(parameter.content)["application/x-www-form-urlencoded"]);
  return schema ? { name: parameter.name, in: "query", required: true, schema } : {};
}

function describeOperation(
  operation: Operation,
  route: DocumentOperation,
  { resolver, read, note }: { resolver: Resolver; read: ShapeReader; note: Noter },
): Described {
  const parameters = [route.item, route.operation]
    .flatMap((level) => arrayOf(level.parameters))
    .map((parameter) => asQueryParameter(resolver.follow(parameter), resolver));
  const query = parameters
    .filter(({ in: place }) => place === "query")
    .flatMap((found) => queryParametersOf(found, read));
  const responses = objectOf(route.operation.responses);
  const statuses = Object.keys(responses);
  // Alone, `default` is the success. Beside an error's status it may be either.
  const status = statuses.find((key) => key.startsWith("2")) ?? (statuses.length === 1 ? "default" : "");
  const response = resolver.follow(responses[status]);
  return {
    operation,
    // An operation's parameter replaces its path's of the same name.
    query: [...new Map(query.map((parameter) => [parameter.name, parameter])).values()],
    isQueryComplete: parameters.every(({ name }) => name),
    requestBody: bodyOf(resolver.follow(route.operation.requestBody), resolver, read),
    responseBody: bodyOf(response, resolver, read),
    responseHeaders: Object.entries(objectOf(response.headers)).map(([name, header]) => ({
      name,
      shape: read(resolver.follow(header).schema),
    })),
    read,
    note,
  };
}

/** Those that the document has. Notes are taken of the others, and of what it has besides. */
export function describeOperations(model: Model, resolver: Resolver, notes: Note[]): Described[] {
  const routes = routesOf(resolver);
  const read = shapeReader(resolver);
  const unmatched = new Set(routes);
  const prefixed: string[] = [];
  const slashed: string[] = [];
  const all: Described[] = [];
  for (const operation of model.operations) {
    const note = noterFor(notes, operation.id, ["operations", operation.id]);
    const route = matchRoute(operation, routes, note);
    if (!route) continue;
    unmatched.delete(route);
    if (!isExactMatch(route, operation)) prefixed.push(route.fullPaths[0] ?? "");
    if (route.path.endsWith("/")) slashed.push(describeRoute(route));
    all.push(describeOperation(operation, route, { resolver, read, note }));
  }

  const note = noterFor(notes, "The document");
  const noteOf = (names: string[], kind: Note["kind"], text: string, more = ""): void => {
    if (names.length > 0) note(kind, `${text}: ${listed(names)}.${more}`);
  };
  noteOf(prefixed, "assumption", "These are taken to be the contract's paths under another prefix");
  const noRedirect = " The client follows no redirect.";
  noteOf(slashed, "disagreement", "These end in a slash, and the contract's paths do not", noRedirect);
  noteOf([...unmatched].map(describeRoute), "disagreement", "It has operations that the contract lacks");
  return all;
}
