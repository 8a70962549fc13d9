import { codeOf } from "@threat-intel/node-io/errors";
import { createHttpClient, type HttpClient, type IncomingResponse } from "@threat-intel/node-io/http-client";
import { whyUnreachable } from "@threat-intel/node-io/unreachable";
import type { Context } from "../context.ts";

/** It uses the environment's proxy, and is closed when the command ends. */
export function httpClientFor(url: URL, context: Context): HttpClient {
  const http = createHttpClient(url, context.env, (message) => context.terminal.warn(`Warning: ${message}`));
  context.connections = [...(context.connections ?? []), http];
  return http;
}

const HEADERS = { accept: "application/json", "accept-encoding": "gzip", "user-agent": "threat-intel" };
const STATUSES_WITHOUT_BODY = [204, 205, 304];

function toResponse({ status, headers, body }: IncomingResponse): Response {
  const init = { status, headers: headers as Record<string, string> };
  // This stream reads only when asked, so the client's limit on a body's size holds.
  if (!STATUSES_WITHOUT_BODY.includes(status)) return new Response(ReadableStream.from(body), init);
  body.resume();
  return new Response(null, init);
}

/** The client's `fetch`. Node's own costs twice as much for each request. */
export function fetchOver(http: HttpClient): (request: Request) => Promise<Response> {
  return async (request) => {
    const { url, method, signal } = request;
    const headers = { ...Object.fromEntries(request.headers), ...HEADERS };
    const body = request.body ? await request.text() : undefined;
    try {
      return toResponse(await http.send(url, { method, headers, body }, signal));
    } catch (error) {
      const why = whyUnreachable(error, new URL(url).origin, http);
      throw why ? Object.assign(new Error(why), { code: codeOf(error) }) : error;
    }
  };
}
