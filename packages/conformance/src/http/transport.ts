// One HTTP request, within limits of time and size. It uses node:http, since `fetch` doubles the time of a run.
import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { codeOf } from "@threat-intel/node-io/errors";
import { decompressedBody } from "@threat-intel/node-io/response-body";
import type { OutgoingRequest, Route } from "@threat-intel/node-io/route";
import { whyUnreachable } from "@threat-intel/node-io/unreachable";
import { CannotRunError } from "../errors.ts";
import { isDeeperThan } from "../json.ts";

export interface HttpResponse {
  /** 0 when no complete response came. */
  status: number;
  headers: IncomingHttpHeaders;
  body: "json" | "empty" | "not-json" | "too-large" | "timed-out" | "dropped";
  json?: unknown;
}

export type Transport = (
  url: string,
  request: OutgoingRequest,
  signal?: AbortSignal,
) => Promise<HttpResponse>;

export const MAX_BODY_MIB = 16;
const MAX_BODY_DEPTH = 100;

type Body = Pick<HttpResponse, "body" | "json">;

function parseBody(bytes: Buffer): Body {
  if (bytes.length === 0) return { body: "empty" };
  try {
    const json: unknown = JSON.parse(new TextDecoder().decode(bytes));
    return isDeeperThan(MAX_BODY_DEPTH, json) ? { body: "too-large" } : { body: "json", json };
  } catch {
    return { body: "not-json" };
  }
}

async function readBody(response: IncomingMessage): Promise<Body> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of decompressedBody(response)) {
      size += chunk.length;
      if (size > MAX_BODY_MIB * 2 ** 20) return { body: "too-large" };
      chunks.push(chunk);
    }
  } catch (error) {
    const isBadCompression = /^(Z_|ERR__ERROR_)/.test(codeOf(error));
    if (isBadCompression) return { body: "not-json" };
    throw error;
  }
  return parseBody(Buffer.concat(chunks));
}

export function createTransport(route: Route, timeoutMs: number): Transport {
  return async (url, request, signal) => {
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    const timer = setTimeout(abort, timeoutMs);
    signal?.addEventListener("abort", abort);
    try {
      const response = await route.send(url, request, controller.signal);
      return { status: response.statusCode ?? 0, headers: response.headers, ...(await readBody(response)) };
    } catch (error) {
      signal?.throwIfAborted();
      const cause = whyUnreachable(error, new URL(url).origin, route);
      if (cause) throw new CannotRunError(cause);
      return { status: 0, headers: {}, body: controller.signal.aborted ? "timed-out" : "dropped" };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  };
}
