import type { Answer, Incoming } from "./exchange.ts";
import { isTooDeep } from "./limits.ts";
import { HIDDEN, redact } from "./redact.ts";
import { keyOf } from "./request.ts";
import { printable } from "./text.ts";

const MAX_REQUESTS = 1000;
const MAX_LOGGED_BODY_BYTES = 4096;
const SECRET_NAME = /(key|token|secret|authorization|password)$/i;

export interface LoggedRequest {
  id: string;
  method: string;
  path: string;
  query: Record<string, unknown>;
  body?: unknown;
  operation: string | null;
  /** `null` when the connection was dropped before any answer. */
  status: number | null;
}

export interface Seen {
  id: string;
  request: Incoming;
  operation: string | undefined;
  status: Answer["status"] | null;
}

function parsed(body: Incoming["body"]): unknown {
  try {
    const value: unknown = JSON.parse(String(body));
    return isTooDeep(value) ? undefined : value;
  } catch {
    return undefined;
  }
}

/** A request without its headers, and without a secret that strayed into its URL or its body. */
export function describe({ id, request, operation, status }: Seen, apiKey: string): LoggedRequest {
  const keys = [...new Set([apiKey, keyOf(request) ?? apiKey])];
  const hideText = (text: string): string => redact(text, keys);
  // Before the URL is taken apart, since a key may hold the characters that part it.
  const [path = "", ...query] = hideText(`${request.path}?${request.query}`).split("?");
  const hide = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(hide);
    if (typeof value !== "object" || value === null)
      return hideText(String(value)) === String(value) ? value : HIDDEN;
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [
        hideText(name),
        SECRET_NAME.test(name) ? HIDDEN : hide(item),
      ]),
    );
  };
  return {
    id,
    method: request.method,
    path,
    query: hide(Object.fromEntries(new URLSearchParams(query.join("?")))) as LoggedRequest["query"],
    body: hide(parsed(request.body)),
    operation: operation ?? null,
    status,
  };
}

export function logLine({ method, path, query, status, operation }: LoggedRequest): string {
  const search = new URLSearchParams(query as Record<string, string>).toString();
  return printable(
    `${status ?? "dropped"} ${method} ${path}${search && `?${search}`} ${operation ?? ""}`.trim(),
  );
}

/** The latest requests. They are described only when read, which most never are. */
export class RequestLog {
  readonly #ring: Seen[] = [];
  #count = 0;

  add(seen: Seen): void {
    const { body } = seen.request;
    if (body && body.length > MAX_LOGGED_BODY_BYTES) seen.request = { ...seen.request, body: undefined };
    this.#ring[this.#count++ % MAX_REQUESTS] = seen;
  }

  read(apiKey: string): LoggedRequest[] {
    const oldest = this.#count % MAX_REQUESTS;
    return [...this.#ring.slice(oldest), ...this.#ring.slice(0, oldest)].map((seen) =>
      describe(seen, apiKey),
    );
  }
}
