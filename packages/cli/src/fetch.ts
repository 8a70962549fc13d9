// The client's `fetch`, on undici's plain requests. It can use a proxy, and costs less for each request than Node's own.
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { Agent } from "undici";
import { codeOf } from "./problems.ts";
import { proxyFor } from "./proxy.ts";

/** Reads only when asked, so that the client's limit on a body's size holds. */
function webStream(source: Readable): ReadableStream<Uint8Array> {
  const chunks = source.on("error", () => {})[Symbol.asyncIterator]();
  return new ReadableStream(
    {
      async pull(controller) {
        const { done, value } = await chunks.next();
        if (done) controller.close();
        else controller.enqueue(value);
      },
      cancel: () => void source.destroy(),
    },
    { highWaterMark: 0 },
  );
}

export function fetchFor(
  target: URL,
  timeoutMs: number | undefined,
): (request: Request) => Promise<Response> {
  const proxy = proxyFor(target, timeoutMs);
  const dispatcher = proxy?.dispatcher ?? new Agent();
  return async (request) => {
    const {
      statusCode: status,
      headers,
      body,
    } = await dispatcher
      .request({
        origin: target.origin,
        path: request.url.slice(target.origin.length),
        method: request.method as "GET",
        headers: {
          ...Object.fromEntries(request.headers),
          accept: "application/json",
          "accept-encoding": "gzip",
          "user-agent": "threat-intel",
        },
        body: request.body && (await request.text()),
        signal: request.signal,
        // The client keeps the time.
        headersTimeout: 0,
        bodyTimeout: 0,
      })
      .catch((error: Error) => {
        throw proxy
          ? Object.assign(new Error(`${error.message} (through the proxy in ${proxy.name})`), {
              code: codeOf(error),
            })
          : error;
      });
    const source = headers["content-encoding"] === "gzip" ? pipeline(body, createGunzip(), () => {}) : body;
    const stream = webStream(source);
    return new Response([204, 205, 304].includes(status) ? null : stream, {
      status,
      headers: headers as Record<string, string>,
    });
  };
}
