// Checks a method's arguments, and turns them into the parts of a request.
import { isObject, type JsonObject, mapKeys } from "@threat-intel/model";
import { argumentError } from "../errors/create.ts";
import type { Outgoing } from "../http/transport.ts";
import type { ClientOperation } from "../outline.ts";
import type { ListOptions } from "../signatures.ts";
import { serverBody, serverQuery } from "./server-names.ts";

/** One use of a method. */
export interface Call {
  operation: ClientOperation;
  path: JsonObject;
  /** Under the server's names. */
  query: JsonObject;
  body: string | undefined;
  signals: AbortSignal[];
  concurrency: number;
  hasNothingToDelete: boolean;
}

function isScalar(value: unknown): boolean {
  // Half of a surrogate pair cannot be put in a URL.
  if (typeof value === "string") return !/\p{Cs}/u.test(value);
  return Number.isFinite(value) || typeof value === "boolean";
}

const isGiven = (value: unknown): boolean => isScalar(value) && String(value).trim() !== "";

function readId(operation: ClientOperation, name: string, id: unknown): unknown {
  // A URL resolves "." and "..", escaped or not, and the request would reach another route.
  if (isGiven(id) && id !== "." && id !== "..") return id;
  throw argumentError(operation, `${name} must be given, and not "." or ".."`);
}

/** A Date counts by its day in UTC. */
function readDay(operation: ClientOperation, name: string, value: unknown): string {
  const day = new Date(value as string).toJSON()?.slice(0, 10);
  // By its method: under Jest, `instanceof` fails for a Date from another realm.
  const isDate = typeof (value as Date).getTime === "function";
  if (day && (isDate || value === day)) return day;
  throw argumentError(operation, `${name} must be a Date or YYYY-MM-DD`);
}

function readQuery(operation: ClientOperation, sources: object[]): JsonObject {
  const query: JsonObject = {};
  for (const [name, given] of sources.flatMap(Object.entries)) {
    if (given === undefined || given === null) continue;
    const value = operation.dateQuery.includes(name) ? readDay(operation, name, given) : given;
    if (![name, value].flat().every(isScalar)) {
      throw argumentError(operation, `${name} must be a string or number. Call options come last`);
    }
    query[name] = value;
  }
  const further = operation.profile?.parameters ?? {};
  for (const [name, value] of Object.entries(further)) if (!isObject(value)) query[name] ??= value;
  const missing = [...operation.requiredQuery, ...Object.keys(further)].find((name) => !isGiven(query[name]));
  if (missing) throw argumentError(operation, `${missing} must be given`);
  return query;
}

function readBody(operation: ClientOperation, given: unknown): string | undefined {
  if (operation.argument !== "ids" && operation.argument !== "body") return undefined;
  try {
    return JSON.stringify(
      operation.argument === "ids" ? { ids: given } : serverBody(operation, given as JsonObject),
    );
  } catch {
    throw argumentError(operation, "the body must be JSON");
  }
}

function checkArgument(operation: ClientOperation, given: unknown): asserts given is object {
  if (operation.argument !== "ids") {
    if (!isObject(given)) throw argumentError(operation, "the argument must be an object");
  } else if (!Array.isArray(given) || ![...given].every(isGiven)) {
    throw argumentError(operation, "ids must be an array of ids");
  }
}

/** The arguments are the ids of the path, then the parameters, body or ids if there are any, then the options. */
export function readArguments(operation: ClientOperation, args: unknown[]): Call {
  const rest = [...args];
  const path: JsonObject = {};
  for (const [, name = ""] of operation.path.matchAll(/{(.+?)}/g)) {
    path[name] = readId(operation, name, rest.shift());
  }
  const given = operation.argument === "none" ? {} : (rest.shift() ?? {});
  checkArgument(operation, given);
  // A method without parameters takes its options with or without an empty object before them.
  const { query, signal, concurrency }: ListOptions = rest[1] ?? rest[0] ?? {};
  const querySources = operation.argument === "query" ? [query ?? {}, given] : [query ?? {}];
  return {
    operation,
    path,
    query: serverQuery(operation, readQuery(operation, querySources)),
    body: readBody(operation, given),
    signals: signal ? [signal] : [],
    concurrency: concurrency ?? 1,
    hasNothingToDelete: Array.isArray(given) && given.length === 0,
  };
}

/** openapi-fetch escapes the values of a query, but not its names. */
export const withEscapedNames = (query: JsonObject): JsonObject => mapKeys(query, encodeURIComponent);

export const outgoingOf = ({ path, query, body }: Call): Outgoing => ({
  params: { path, query: withEscapedNames(query) },
  body,
});
