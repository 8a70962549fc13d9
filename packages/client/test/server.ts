import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { createClient } from "../src/index.ts";

export const KEY = "sk-live/0123456789abcdef";

export const reply =
  (status, body, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
export const ok = (body) => reply(200, body);
export const page = (data, nextPage = null, more = {}) =>
  ok({ data, paging: { hasMore: nextPage !== null, nextPage, pageSize: 50, ...more } });
/** A failure that may be retried with no wait. */
export const busy = (status) => reply(status, { error: "Busy" }, { "retry-after": "0" });
export const drop = (response) => response.destroy();
export const hang = () => {};
export const stall = (response) => response.writeHead(200).write('{"data":');
export const cutShort = (response) => response.writeHead(200).write('{"data":', () => response.destroy());

/** Answers each request with the next handler, and all that remain with the last. */
export async function serve(handlers, options = {}) {
  const script = [handlers].flat();
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const query = Object.fromEntries(new URL(url, "http://test").searchParams);
    const closed = new Promise((resolve) => response.on("close", resolve));
    const seen = { method, url, headers, query, closed, body: await text(request) };
    requests.push(seen);
    (script[requests.length - 1] ?? script.at(-1))(response, seen);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(close);
  const url = `http://127.0.0.1:${server.address().port}`;
  return { url, requests, close, ti: createClient({ baseUrl: url, apiKey: KEY, ...options }) };
}

export const errorOf = (promise) =>
  promise.then(
    (value) => Promise.reject(new Error(`Expected a failure, got ${JSON.stringify(value)}`)),
    (error) => error,
  );
