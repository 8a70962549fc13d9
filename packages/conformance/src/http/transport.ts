// One HTTP request, within limits of time and size.
import type { IncomingHttpHeaders } from "node:http";
import type { Readable } from "node:stream";
import { codeOf } from "@threat-intel/node-io/errors";
import type { HttpClient, OutgoingRequest } from "@threat-intel/node-io/http-client";
import { whyUnreachable } from "@threat-intel/node-io/unreachable";
import { CannotRunError } from "../errors.ts";
import { isDeeperThan } from "../json.ts";

export interface HttpResponse {
  /** 0 when no complete response came. */
  status: number;
  headers: IncomingHttpHeaders;
  /** Only someone else's traffic has an `unreadable` body, such as one that a recording left out. */
  body: "json" | "empty" | "not-json" | "too-large" | "unreadable" | "timed-out" | "dropped";
  json?: unknown;
}

export type SendRequest = (
  url: string,
  request: OutgoingRequest,
  signal?: AbortSignal,
) => Promise<HttpResponse>;

export const MAX_BODY_MIB = 16;
export const MAX_BODY_BYTES = MAX_BODY_MIB * 2 ** 20;
const MAX_BODY_DEPTH = 100;

/** It drops a byte order mark. */
const utf8 = new TextDecoder();

export type Body = Pick<HttpResponse, "body" | "json">;

export function parseBody(bytes: Buffer): Body {
  if (bytes.length > MAX_BODY_BYTES) return { body: "too-large" };
  if (bytes.length === 0) return { body: "empty" };
  try {
    const json: unknown = JSON.parse(utf8.decode(bytes));
    return isDeeperThan(MAX_BODY_DEPTH, json) ? { body: "too-large" } : { body: "json", json };
  } catch {
    return { body: "not-json" };
  }
}

export async function readBody(body: Readable): Promise<Body> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of body) {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) return { body: "too-large" };
      chunks.push(chunk);
    }
  } catch (error) {
    const isBadCompression = /^(Z_|ERR__ERROR_)/.test(codeOf(error));
    if (isBadCompression) return { body: "not-json" };
    throw error;
  }
  return parseBody(Buffer.concat(chunks));
}

export function createTransport(http: HttpClient, timeoutMs: number): SendRequest {
  return async (url, request, signal) => {
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    const timer = setTimeout(abort, timeoutMs);
    signal?.addEventListener("abort", abort);
    try {
      const { status, headers, body } = await http.send(url, request, controller.signal);
      return { status, headers, ...(await readBody(body)) };
    } catch (error) {
      signal?.throwIfAborted();
      const cause = whyUnreachable(error, new URL(url).origin, http);
      if (cause) throw new CannotRunError(cause);
      return { status: 0, headers: {}, body: controller.signal.aborted ? "timed-out" : "dropped" };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  };
}
