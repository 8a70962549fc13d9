// Takes what the caller asked for out of a reply. Pages are read in pagination/page.ts.
import { isObject, valueAt } from "@threat-intel/model";
import { describePlace, readBody, shapeError } from "../http/body.ts";
import type { Reply } from "../http/exchange.ts";
import type { ClientOperation } from "../outline.ts";
import { contractEntry } from "./server-names.ts";

interface Shape {
  /** For the error, if the body has another shape. */
  expected: string;
  /** Undefined if the body has another shape. */
  read(body: unknown): unknown;
}

const asObject = (value: unknown): Record<string, unknown> | undefined =>
  isObject(value) ? value : undefined;
const innerObject = (body: unknown): Record<string, unknown> | undefined => asObject(asObject(body)?.data);

const plainArray: Shape = {
  expected: "an array",
  read: (body) => (Array.isArray(body) ? body : undefined),
};

const plainObject: Shape = {
  expected: "an object with no wrapper",
  read: (body) => (innerObject(body) ? undefined : asObject(body)),
};

/** The specification documents the count both at the top and under `data`. */
const deleteResult: Shape = {
  expected: "a count",
  read(body) {
    const count = asObject(body)?.count ?? innerObject(body)?.count;
    return Number.isInteger(count) ? { count } : undefined;
  },
};

const objectAt = (path: string): Shape => ({
  expected: describePlace("an object", path),
  read: (body) => asObject(valueAt(body, path)),
});

// Where the specification does not show the body, the resource may come under `data` or bare.
const wrappedOrBare: Shape = {
  expected: "an object",
  read: (body) => innerObject(body) ?? asObject(body),
};

/** `data: null` says that there is no such resource, so the body cannot be one. */
const moduleResource: Shape = {
  expected: 'an object at "data"',
  read: (body) => (asObject(body)?.data === null ? undefined : wrappedOrBare.read(body)),
};

function shapeOf({ envelope, isList, stated, dialect, profile }: ClientOperation): Shape {
  if (envelope === "delete") return deleteResult;
  if (isList) return plainArray;
  if (stated.response === "layout") return dialect.recordPath ? objectAt(dialect.recordPath) : plainObject;
  if (profile?.recordPath !== undefined) return objectAt(dialect.recordPath);
  return envelope === "single" ? moduleResource : wrappedOrBare;
}

/** Where nothing of the body is shown, a success may be empty, or one word such as OK. */
const isBareSuccess = ({ envelope, stated }: ClientOperation, { response, text }: Reply): boolean =>
  envelope === "plain" && stated.response === "nothing" && response.ok && /^"?\w{0,9}"?\s*$/.test(text);

export function readResult(operation: ClientOperation, reply: Reply, apiKey: string): unknown {
  if (isBareSuccess(operation, reply)) return {};
  const body = readBody(operation, reply, apiKey);
  const shape = shapeOf(operation);
  const result = shape.read(body);
  if (result === undefined) throw shapeError(operation, body, shape.expected, apiKey);
  if (Array.isArray(result)) return result.map((entry) => contractEntry(operation, entry));
  return contractEntry(operation, result);
}
