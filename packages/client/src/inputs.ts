// Checks a method's arguments and turns them into the parts of a request.
import { dateParameters } from "./generated/tables.ts";
import { isObject, labelOf, type Operation } from "./operation.ts";
import { refuse } from "./options.ts";
import type { ListOptions } from "./signatures.ts";

export interface Inputs {
  path: Record<string, unknown>;
  query: Record<string, unknown>;
  body: string | undefined;
  options: ListOptions;
  isEmptyDelete: boolean;
}

/** Half of a surrogate pair cannot be put in a URL. */
const isText = (value: unknown): value is string => typeof value === "string" && !/\p{Cs}/u.test(value);
const isGiven = (value: unknown): boolean => Number.isFinite(value) || (isText(value) && value.trim() !== "");
const isQueryValue = (value: unknown): boolean =>
  isText(value) || Number.isFinite(value) || typeof value === "boolean";

/** A Date counts by its day in UTC. */
function dayOf(value: unknown): string | undefined {
  const day = new Date(value as Date | string).toJSON()?.slice(0, 10);
  return /^\d{4}-\d\d-\d\d$/.test(day) && (value instanceof Date || value === day) ? day : undefined;
}

export function readInputs(operation: Operation, args: unknown[]): Inputs {
  const fail = (problem: string): never => refuse(`${labelOf(operation)} was not sent: ${problem}.`);
  const rest = [...args];

  const path: Inputs["path"] = {};
  for (const [, name = ""] of operation.path.matchAll(/{(.+?)}/g)) {
    const id = rest.shift();
    // A URL resolves "." and "..", escaped or not, and the request would reach another route.
    path[name] =
      isGiven(id) && id !== "." && id !== ".."
        ? id
        : fail(`${name} must be text or a number, and not empty, "." or ".."`);
  }

  const input = operation.input ? (rest.shift() ?? {}) : {};
  const options: ListOptions = rest[1] ?? rest[0] ?? {};
  if (operation.input === "ids") {
    if (!Array.isArray(input) || ![...input].every(isGiven))
      fail("ids must be an array of ids, none of them empty");
  } else if (!isObject(input)) fail(`its ${operation.input} must be an object`);

  const query: Inputs["query"] = {};
  for (const [name, value] of [
    ...Object.entries(options.query ?? {}),
    ...Object.entries(operation.input === "query" ? input : {}),
  ]) {
    if (value === undefined || value === null) continue;
    // openapi-fetch escapes values, but not names.
    const key = isText(name) ? encodeURIComponent(name) : fail("a parameter's name is not valid text");
    if (dateParameters.includes(name))
      query[key] = dayOf(value) ?? fail(`${name} must be a Date or a day as YYYY-MM-DD`);
    else if ([value].flat().every(isQueryValue)) query[key] = value;
    else fail(`${name} must be text, a number or a boolean. Call options go in the last argument`);
  }
  for (const name of operation.required ?? [])
    if (!isGiven(query[name])) fail(`the parameter ${name} is required`);

  let body: string | undefined;
  try {
    if (operation.input === "ids") body = JSON.stringify({ ids: input });
    if (operation.input === "body") body = JSON.stringify(input);
  } catch {
    fail("its body cannot be written as JSON");
  }
  return { path, query, body, options, isEmptyDelete: Array.isArray(input) && input.length === 0 };
}
