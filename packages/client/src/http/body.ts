// Reads the body of a reply that should be a success.
import { isNestedOver, isObject, valueAt } from "@threat-intel/model";
import type { ThreatIntelError } from "../errors/classes.ts";
import { callError } from "../errors/create.ts";
import { describeShape } from "../errors/safe-text.ts";
import type { ClientOperation } from "../outline.ts";
import { apiError } from "./api-error.ts";
import type { Reply } from "./exchange.ts";
import { MAX_DEPTH, parseJson } from "./json.ts";

/** A failure sent with status 200 must not pass for a resource, nor for an empty list. */
function reportsFailure({ envelope, dialect }: ClientOperation, body: unknown): boolean {
  if (!isObject(body)) return false;
  const { success, count } = envelope === "delete" && isObject(body.data) ? { ...body.data, ...body } : body;
  if (success === false) return true;
  if (!body.error) return false;
  // A record may have a field named `error` too.
  const hasId = ["id", ...dialect.recordId].some((path) => valueAt(body, path) !== undefined);
  const hasRecords = Object.keys(valueAt(body, dialect.recordPath || "data") ?? {}).length > 0;
  const hasCount = envelope !== "page" && count !== undefined;
  return !hasId && !hasRecords && !hasCount;
}

/** Throws if the reply reports a failure, or is not JSON. */
export function readBody(operation: ClientOperation, reply: Reply, apiKey: string): unknown {
  const { ok, status } = reply.response;
  if (!ok) throw apiError(operation, reply, apiKey);
  const body = parseJson(reply.text);
  if (body === undefined) {
    throw callError(operation, {
      reason: "not_json",
      what: `gave status ${status} and a body that is not JSON`,
    });
  }
  if (isNestedOver(MAX_DEPTH, body)) {
    const what = `gave JSON that is nested deeper than the limit of ${MAX_DEPTH} levels`;
    throw callError(operation, { reason: "too_deep", what });
  }
  if (reportsFailure(operation, body)) throw apiError(operation, reply, apiKey);
  return body;
}

/** `expected` is such as "an array at data". */
export function shapeError(
  operation: ClientOperation,
  body: unknown,
  expected: string,
  apiKey: string,
): ThreatIntelError {
  const hasInnerObject = isObject(body) && isObject(body.data);
  const inner = hasInnerObject ? `, whose data is ${describeShape(body.data, apiKey)}` : "";
  const what = `gave a body without the expected envelope (${expected}). It is ${describeShape(body, apiKey)}${inner}`;
  return callError(operation, { reason: "unexpected_shape", what });
}

export const describePlace = (what: string, path?: string): string => (path ? `${what} at "${path}"` : what);
