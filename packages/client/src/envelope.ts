// Takes what the caller asked for out of an answer.
import { type Answer, apiError, responseError } from "./failures.ts";
import { isObject, type Operation } from "./operation.ts";
import type { Settings } from "./options.ts";

const decoder = new TextDecoder();

export function parse(operation: Operation, { response, bytes }: Answer, settings: Settings): unknown {
  const text = decoder.decode(bytes);
  if (!response.ok) throw apiError(operation, response, text, settings);
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    // The syntax error is dropped: it quotes the body.
  }
  if (isObject(body)) {
    const isErrorBody = body.error && Object.keys(body).every((key) => /^(error|message|success)$/.test(key));
    const hasFailed =
      operation.shape === "delete" &&
      [body, body.data].some((part) => isObject(part) && part.success === false);
    if (isErrorBody || hasFailed) throw apiError(operation, response, text, settings);
  } else if (operation.shape === "object" && operation.assumed) {
    // Where the body is not shown, a success may be empty or a bare "OK".
    const word = /^\s*"?(\w{0,20})"?\s*$/.exec(text.slice(0, 99))?.[1];
    if (word !== undefined) return word ? { status: word } : {};
  }
  if (body === undefined)
    throw responseError(operation, "gave a body that is not JSON, or is cut short. Check baseUrl");
  return body;
}

export function wrongShape(operation: Operation, wanted: string): never {
  throw responseError(
    operation,
    `did not give ${wanted}. To read the body as it is, use the client's \`raw\``,
  );
}

export function unwrap(operation: Operation, body: unknown): unknown {
  const { shape, assumed, has } = operation;
  if (shape === "array") return Array.isArray(body) ? body : wrongShape(operation, "an array");
  if (!isObject(body)) return wrongShape(operation, "an object");
  const inner = isObject(body.data) ? body.data : undefined;
  if (shape === "delete") {
    const count = body.count ?? inner?.count;
    return Number.isInteger(count) ? { count } : wrongShape(operation, "a count");
  }
  if (assumed && body.data !== null) return inner ?? body;
  if (shape === "single") return inner ?? wrongShape(operation, "an object under data");
  return !has || has in body ? body : wrongShape(operation, `an object with ${has}`);
}
