// Takes what the caller asked for out of an answer.
import { apiError, failure } from "./failures.ts";
import { isObject, type Operation } from "./operation.ts";
import type { Answer } from "./transport.ts";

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
    body = JSON.parse(text);
  } catch {
    // The syntax error is dropped: it quotes the body.
    throw failure(operation, "gave a body that is not JSON. Check baseUrl");
  }

  if (Array.isArray(body)) {
    if (shape === "array") return body;
    if (shape === "page" && assumed && isFirst)
      return { data: body, paging: { hasMore: false, nextPage: null, pageSize: body.length } };
  } else if (isObject(body)) {
    const { data, paging, error } = body;
    const inner = isObject(data) ? data : undefined;
    const { count, success } = { ...inner, ...body };
    // A 200 that holds an error body must not pass for a resource.
    const isErrorBody = error && Object.keys(body).every((key) => /^(error|message|success)$/.test(key));
    if (isErrorBody || (shape === "delete" && success === false))
      throw apiError(operation, response, text, apiKey);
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
