// Takes what the caller asked for out of an answer.
import { apiError, failure } from "./failures.ts";
import { isObject, type Operation } from "./operation.ts";
import type { Answer } from "./transport.ts";

/** A string, which is passed over, or a number. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[\d.eE+-]+/g;

/** An integer too large for a number comes as a string: rounded, two ids could become one. */
function parseJson(text: string): unknown {
  const body = JSON.parse(text);
  if (!/[:,[]\s*-?\d{16}/.test(text)) return body;
  const quoted = (token: string): string =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(+token) ? `"${token}"` : token;
  return JSON.parse(text.replace(TOKEN, quoted));
}

/** `isFirst`: no page came before this one, so a bare array can be the whole list. */
export function unwrap(
  operation: Operation,
  [response, text]: Answer,
  apiKey: string,
  isFirst?: boolean,
): unknown {
  const { shape, assumed } = operation;
  if (!response.ok) throw apiError(operation, response, text, apiKey);
  // Where the body is not shown, a success may be empty or a bare "OK".
  if (shape === "any" && /^"?\w{0,9}"?\s*$/.test(text)) return {};
  let body: unknown;
  try {
    body = parseJson(text);
  } catch {
    // The syntax error is dropped: it quotes the body.
    throw failure(operation, "gave a body that is not JSON. Check baseUrl");
  }

  if (Array.isArray(body)) {
    if (shape === "array") return body;
    if (shape === "page" && assumed && isFirst)
      return { data: body, paging: { hasMore: false, nextPage: null, pageSize: body.length } };
  } else if (isObject(body)) {
    const { data, paging, error, id } = body;
    const inner = isObject(data) ? data : undefined;
    const { count, success } = shape === "delete" ? { ...inner, ...body } : body;
    // A failure under 200 must not pass for a resource, nor for an empty list.
    const hasContent = (id ?? count) !== undefined || Object.keys(data ?? {}).length > 0;
    if (success === false || (error && !hasContent)) throw apiError(operation, response, text, apiKey);
    const result = {
      page: Array.isArray(data) && typeof Object(paging).hasMore === "boolean" && body,
      single: inner ?? (assumed && data !== null && body),
      object: assumed ? (inner ?? body) : !inner && body,
      delete: Number.isInteger(count) && { count },
      any: inner ?? body,
      array: false,
    }[shape];
    if (result) return result;
  }
  throw failure(operation, "gave a body without the expected envelope. Use raw to read it");
}
