// Checks a method's arguments and turns them into the parts of a request.
import { ThreatIntelError } from "./errors.ts";
import { failure } from "./failures.ts";
import { dateParameters } from "./generated/tables.ts";
import { isObject, type Operation } from "./operation.ts";
import type { ListOptions } from "./signatures.ts";

export interface Inputs extends Omit<ListOptions, "query"> {
  path: Record<string, unknown>;
  query: Record<string, unknown>;
  body: string | undefined;
}

/** Half of a surrogate pair cannot be put in a URL. */
const isScalar = (value: unknown): boolean =>
  Number.isFinite(value) ||
  typeof value === "boolean" ||
  (typeof value === "string" && !/\p{Cs}/u.test(value));
const isGiven = (value: unknown): boolean => isScalar(value) && /\S/.test(value as string);

/** Gives undefined when there is nothing to send: a delete of no ids. */
export function readInputs(operation: Operation, args: unknown[]): Inputs | undefined {
  const { input } = operation;
  function demand(isMet: unknown, name: string, wanted: string): void {
    if (!isMet) throw failure(operation, `was not sent: ${name} must be ${wanted}`, ThreatIntelError, false);
  }

  const path: Inputs["path"] = {};
  for (const [, name] of operation.path.matchAll(/{(.+?)}/g)) {
    const id = args.shift();
    // A URL resolves "." and "..", escaped or not, and the request would reach another route.
    demand(isGiven(id) && id !== "." && id !== "..", name as string, 'given, and not "." or ".."');
    path[name as string] = id;
  }

  const given = (input && args.shift()) ?? {};
  const options: ListOptions = args[1] ?? args[0] ?? {};
  const isQuery = Array.isArray(input);
  if (input === "ids") demand(Array.isArray(given) && [...given].every(isGiven), "ids", "an array of ids");
  else demand(isObject(given), "the argument", "an object");

  const query: Inputs["query"] = {};
  for (let [name, value] of [
    ...Object.entries(options.query ?? {}),
    ...Object.entries(isQuery ? given : {}),
  ]) {
    if (value === undefined || value === null) continue;
    if (dateParameters.includes(name)) {
      // A Date counts by its day in UTC.
      const day = new Date(value).toJSON()?.slice(0, 10);
      demand(day && (value instanceof Date || value === day), name, "a Date or YYYY-MM-DD");
      value = day;
    }
    demand([name, value].flat().every(isScalar), name, "a string or number. Call options come last");
    // openapi-fetch escapes values, but not names.
    query[encodeURIComponent(name)] = value;
  }
  if (isQuery) for (const name of input) demand(isGiven(query[name]), name, "given");

  if (input === "ids" && !(given as unknown[]).length) return undefined;
  let body: string | undefined;
  try {
    if (input && !isQuery) body = JSON.stringify(input === "ids" ? { ids: given } : given);
  } catch {
    demand(false, "the body", "JSON");
  }
  return { ...options, path, query, body };
}
