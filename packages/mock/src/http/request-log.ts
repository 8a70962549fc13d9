import { isObject, type JsonObject } from "@threat-intel/model";
import { printable } from "@threat-intel/node-io/terminal";
import { isTooDeep } from "../limits.ts";
import type { LoggedRequest } from "./logged-request.ts";
import { bearerKey, type MockRequest } from "./message.ts";
import { REDACTED, redact } from "./redact.ts";

const MAX_REQUESTS = 1000;
const MAX_LOGGED_BODY_BYTES = 4096;
const SECRET_NAME = /(key|token|secret|authorization|password)$/i;

/** A request as it came, and its outcome. */
export interface HandledRequest extends Pick<LoggedRequest, "id" | "operation" | "status"> {
  request: MockRequest;
}

function parseBody(body: MockRequest["body"]): unknown {
  try {
    const value: unknown = JSON.parse(String(body));
    return isTooDeep(value) ? undefined : value;
  } catch {
    return undefined;
  }
}

function redactValue(value: unknown, keys: string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => redactValue(item, keys));
  if (isObject(value)) return redactFields(value, keys);
  return redact(String(value), keys) === String(value) ? value : REDACTED;
}

const redactFields = (fields: JsonObject, keys: string[]): JsonObject =>
  Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [
      redact(name, keys),
      SECRET_NAME.test(name) ? REDACTED : redactValue(value, keys),
    ]),
  );

export function redactRequest(handled: HandledRequest, mockKeys: string[]): LoggedRequest {
  const { id, request, operation, status } = handled;
  const sentKey = bearerKey(request);
  const keys = sentKey ? [...mockKeys, sentKey] : mockKeys;
  // The URL is redacted before it is split, since a key may contain `?`, `&` or `=`.
  const [path = "", ...query] = redact(`${request.path}?${request.query}`, keys).split("?");
  return {
    id,
    method: request.method,
    path,
    query: redactFields(
      Object.fromEntries(new URLSearchParams(query.join("?"))),
      keys,
    ) as LoggedRequest["query"],
    body: redactValue(parseBody(request.body), keys),
    operation,
    status,
  };
}

export function logLine({ method, path, query, status, operation }: LoggedRequest): string {
  const search = new URLSearchParams(query).toString();
  const url = search ? `${path}?${search}` : path;
  return printable(`${status ?? "dropped"} ${method} ${url} ${operation ?? ""}`.trim());
}

/** The latest requests. They are redacted only when read, which most never are. */
export class RequestLog {
  readonly #latest: HandledRequest[] = [];

  add(handled: HandledRequest): void {
    const { request } = handled;
    const isLong = request.body !== undefined && request.body.length > MAX_LOGGED_BODY_BYTES;
    this.#latest.push(isLong ? { ...handled, request: { ...request, body: undefined } } : handled);
    if (this.#latest.length > MAX_REQUESTS) this.#latest.shift();
  }

  read(mockKeys: string[]): LoggedRequest[] {
    return this.#latest.map((handled) => redactRequest(handled, mockKeys));
  }
}
