// The client's `fetch`. Node's own costs twice as much for each request.
import { codeOf } from "@threat-intel/node-io/errors";
import type { HttpClient, IncomingResponse } from "@threat-intel/node-io/http-client";
import { whyUnreachable } from "@threat-intel/node-io/unreachable";

const HEADERS = { accept: "application/json", "accept-encoding": "gzip", "user-agent": "threat-intel" };
const STATUSES_WITHOUT_BODY = [204, 205, 304];

function toResponse({ status, headers, body }: IncomingResponse): Response {
  const init = { status, headers: headers as Record<string, string> };
  // This stream reads only when asked, so the client's limit on a body's size holds.
  if (!STATUSES_WITHOUT_BODY.includes(status)) return new Response(ReadableStream.from(body), init);
  body.resume();
  return new Response(null, init);
}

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
