// Carries requests to the mock with no socket, and fails as the real `fetch` does.
import { setTimeout as sleep } from "node:timers/promises";
import { isNeverSent, type MockRequest, type MockResponse } from "../http/message.ts";
import { bodyLimit } from "../limits.ts";
import type { App } from "./app.ts";

const connectionClosed = (message: string): TypeError =>
  new TypeError(message, {
    cause: Object.assign(new Error("other side closed"), { code: "UND_ERR_SOCKET" }),
  });

async function collectBody({ body, signal }: Request, limit: number): Promise<MockRequest["body"]> {
  if (!body) return undefined;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body.pipeThrough(new TransformStream<Uint8Array, Uint8Array>(), { signal })) {
    size += chunk.length;
    if (size > limit) return "too large";
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function responseBody({ body, drop }: MockResponse): Buffer | ReadableStream<Uint8Array> {
  const bytes = Buffer.from(body);
  if (!drop) return bytes;
  return new ReadableStream({
    start: (stream) => stream.enqueue(bytes.subarray(0, bytes.length / 2)),
    pull: (stream) => stream.error(connectionClosed("terminated")),
  });
}

export function createFetch(app: App): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, init);
    const { method, signal } = request;
    const { pathname: path, search, host, origin } = new URL(request.url);
    const headers = { ...Object.fromEntries(request.headers), host };
    const body = await collectBody(request, bodyLimit(path));
    signal.throwIfAborted();

    const sent = await app.handle({ method, origin, path, query: search.slice(1), headers, body });
    if (sent.delayMs) await sleep(sent.delayMs, undefined, { signal }).catch(() => {});
    // Read through `request` to keep it alive: its signal stops following the caller's once it is collected.
    request.signal.throwIfAborted();
    if (isNeverSent(sent)) throw connectionClosed("fetch failed");

    const hasBody = method !== "HEAD" && sent.status !== 204;
    const response = new Response(hasBody ? responseBody(sent) : null, {
      status: sent.status,
      headers: sent.headers as Record<string, string>,
    });
    return Object.defineProperty(response, "url", { value: request.url });
  };
}
