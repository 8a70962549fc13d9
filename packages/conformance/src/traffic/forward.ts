// Passes one request to the server and its response back, both as they are, and keeps a copy of each to judge.
import { setMaxListeners } from "node:events";
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { unescape as unescapeUrl } from "node:querystring";
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { oncePer } from "@threat-intel/model";
import type { HttpClient, IncomingResponse } from "@threat-intel/node-io/http-client";
import { whyUnreachable } from "@threat-intel/node-io/unreachable";
import { type HttpResponse, MAX_BODY_BYTES, MAX_BODY_MIB } from "../http/transport.ts";
import { bodyFrom, type SeenExchange } from "./seen.ts";

export interface Upstream {
  http: HttpClient;
  baseUrl: string;
  origin: string;
  /** What the base URL has after its origin. */
  basePath: string;
  onUnreachable(cause: string): void;
}

/** These describe one connection, and not the message. */
const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect|host)$/;
const CANCELLED = "requests that ended before their response";
export const OUTSIDE = "requests for somewhere else than the base URL, which were refused";
const NO_BYTES = Buffer.alloc(0);
const DROPPED: HttpResponse = { status: 0, headers: {}, body: "dropped" };

function endToEnd(headers: IncomingHttpHeaders): Record<string, string | string[]> {
  const named = headers.connection?.toLowerCase().split(/\s*,\s*/) ?? [];
  const kept: Record<string, string | string[]> = {};
  for (const [name, value] of Object.entries(headers)) {
    if (value !== undefined && !HOP_BY_HOP.test(name) && !named.includes(name)) kept[name] = value;
  }
  return kept;
}

/** Some server reads each of these as a step up: `..`, escaped once or twice, beside a backslash or before a `;`. */
function staysBelowBase(target: string): boolean {
  const path = unescapeUrl(unescapeUrl(target.replace(/\?.*/s, "")));
  return target.startsWith("/") && !/[/\\]\.\.\s*([/\\;?#\0]|$)/.test(path);
}

/** Reads the stream to its end. Undefined if it held more than the limit. */
async function copyOf(stream: Readable): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  stream.on("data", (chunk: Buffer) => {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
  });
  await finished(stream);
  if (size > MAX_BODY_BYTES) return undefined;
  return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks, size);
}

function refuse(response: ServerResponse, status: number, error: string): void {
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify({ error: `threat-intel-conformance did not forward this. ${error}` }));
}

/** Sends the body on as it comes. Gives a copy, unless it was over the limit. */
function passOn(
  { headers, body }: IncomingResponse,
  response: ServerResponse,
): Buffer | Promise<Buffer | undefined> {
  // Most bodies come whole with their headers, and can go on with them in one write.
  const whole: Buffer | null = body.readableLength === Number(headers["content-length"]) ? body.read() : null;
  if (whole) response.end(whole);
  else body.pipe(response);
  return whole ?? copyOf(body);
}

/** A signal is costly to make, so a caller's requests share their connection's. */
const hangUpOf = oncePer((socket: Socket): AbortSignal => {
  const hangUp = new AbortController();
  // A caller may pipeline any number of requests.
  setMaxListeners(0, hangUp.signal);
  if (socket.destroyed) hangUp.abort();
  socket.once("close", () => hangUp.abort());
  return hangUp.signal;
});

async function relay(
  { http, origin, basePath, onUnreachable }: Upstream,
  { method = "GET", url = "", headers, socket }: IncomingMessage,
  body: Buffer,
  response: ServerResponse,
): Promise<HttpResponse | string> {
  const hangUp = hangUpOf(socket);
  const length = body.length > 0 && { "content-length": `${body.length}` };
  const request = {
    method,
    target: basePath + url,
    headers: { ...endToEnd(headers), ...length },
    body: body.length > 0 ? body : undefined,
  };
  try {
    const answer = await http.sendAsIs(origin, request, hangUp);
    response.sendDate = false;
    response.writeHead(answer.status, answer.statusText, endToEnd(answer.headers));
    const bytes = await passOn(answer, response);
    const read = bytes ? await bodyFrom(bytes, answer.headers) : { body: "too-large" as const };
    return { status: answer.status, headers: answer.headers, ...read };
  } catch (error) {
    if (hangUp.aborted) return CANCELLED;
    const cause = whyUnreachable(error, origin, http);
    if (!cause || response.headersSent) {
      response.destroy();
      return DROPPED;
    }
    onUnreachable(cause);
    refuse(response, 502, cause);
    return "requests that could not reach the server";
  }
}

/** A text stands for requests that were not forwarded. */
export async function forward(
  upstream: Upstream,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<Omit<SeenExchange, "place"> | string> {
  const { method = "GET", url: target = "", headers } = request;
  if (!staysBelowBase(target)) {
    refuse(response, 400, "Use the proxy's address as the base URL, and a path with no .. in it.");
    return OUTSIDE;
  }
  const hasBody = headers["content-length"] ?? headers["transfer-encoding"];
  const bytes = hasBody ? await copyOf(request).catch(() => CANCELLED) : NO_BYTES;
  if (typeof bytes === "string") return bytes;
  if (!bytes) {
    refuse(response, 413, `A request's body may be ${MAX_BODY_MIB} MiB.`);
    return "requests that were too large to forward";
  }
  const answer = await relay(upstream, request, bytes, response);
  const seen = { baseUrl: upstream.baseUrl, method, target, headers, mayHideKey: false };
  return { request: { ...seen, ...(await bodyFrom(bytes, headers)) }, response: answer };
}
