// Takes what the caller asked for out of a reply. Pages are read in pagination/page.ts.
import { isObject, type JsonObject, valueAt } from "@threat-intel/model";
import { describePlace, readBody, shapeError } from "../http/body.ts";
import type { Reply } from "../http/exchange.ts";
import type { ClientOperation } from "../outline.ts";
import { contractEntry } from "./server-names.ts";

const asObject = (value: unknown): JsonObject | undefined => (isObject(value) ? value : undefined);

/** What the body should hold, in words for an error, and that part of it. Undefined if it has another shape. */
function unwrap(operation: ClientOperation, body: unknown): [expected: string, result: unknown] {
  const { envelope, isList, stated, dialect, profile } = operation;
  const bare = asObject(body);
  const wrapped = asObject(bare?.data);
  if (envelope === "delete") {
    // The specification documents the count both at the top and under `data`.
    const count = bare?.count ?? wrapped?.count;
    return ["a count", Number.isInteger(count) ? { count } : undefined];
  }
  if (isList) return ["an array", Array.isArray(body) ? body : undefined];
  const isStated = stated.response === "layout";
  if (isStated && !dialect.recordPath) return ["an object with no wrapper", wrapped ? undefined : bare];
  if (isStated || profile?.recordPath !== undefined) {
    return [describePlace("an object", dialect.recordPath), asObject(valueAt(body, dialect.recordPath))];
  }
  // Where the specification does not show the body, the resource may come under `data` or bare.
  if (envelope !== "single") return ["an object", wrapped ?? bare];
  // `data: null` says that there is no such resource, so the body cannot be one.
  return ['an object at "data"', bare?.data === null ? undefined : (wrapped ?? bare)];
}

/** Where nothing of the body is shown, a success may be empty, or one word such as OK. */
const isBareSuccess = ({ envelope, stated }: ClientOperation, { response, text }: Reply): boolean =>
  envelope === "plain" && stated.response === "nothing" && response.ok && /^"?\w{0,9}"?\s*$/.test(text);

export function readResult(operation: ClientOperation, reply: Reply, apiKey: string): unknown {
  if (isBareSuccess(operation, reply)) return {};
  const body = readBody(operation, reply, apiKey);
  const [expected, result] = unwrap(operation, body);
  if (result === undefined) throw shapeError(operation, body, expected, apiKey);
  if (Array.isArray(result)) return result.map((entry) => contractEntry(operation, entry));
  return contractEntry(operation, result);
}
