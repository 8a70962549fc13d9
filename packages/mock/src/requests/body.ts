// Reads a request's body, and refuses one that is missing or invalid.
import type { JsonObject, Operation } from "@threat-intel/model";
import { constantProblems, serverBodySchema, withContractNames } from "../dialect/request.ts";
import { HttpError, type MockRequest } from "../http/message.ts";
import { inMebibytes, isTooDeep, MAX_BODY_BYTES, MAX_DEPTH } from "../limits.ts";
import { oncePerOperation } from "../per-operation.ts";
import { schemaValidator } from "../prism/prism.ts";

const validatorOf = oncePerOperation((operation) => schemaValidator(serverBodySchema(operation), "body"));

const utf8 = new TextDecoder("utf-8", { fatal: true });

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    // The parser's own message quotes the body.
    const place = / at position \d+/.exec((error as Error).message) ?? "";
    throw new HttpError(400, `Request body is not valid JSON in UTF-8${place}`);
  }
}

/** The result has the contract's field names, whatever the profile. */
export function readBody(operation: Operation, { body: bytes, headers }: MockRequest): JsonObject {
  if (bytes === "too large") throw new HttpError(413, `Request body is over ${inMebibytes(MAX_BODY_BYTES)}`);
  if (!operation.requestBody || !bytes?.length) {
    if (operation.requestBody?.required) throw new HttpError(400, "Request body is required");
    return {};
  }
  if (!/^application\/json\s*(;|$)/i.test(String(headers["content-type"])))
    throw new HttpError(415, "Request header Content-Type must be application/json");
  const body = parseJson(bytes);
  if (isTooDeep(body)) throw new HttpError(400, `Request body is nested more than ${MAX_DEPTH} deep`);
  const problems = [validatorOf(operation)(body) ?? [], constantProblems(operation, body)].flat();
  if (problems.length > 0) throw new HttpError(400, problems.join(". "));
  return withContractNames(operation, body as JsonObject);
}
