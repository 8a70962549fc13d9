// Carries requests to the mock with no socket, and fails as the real `fetch` does.
import { setTimeout as sleep } from "node:timers/promises";
import type { App } from "./app.ts";
import type { Incoming } from "./exchange.ts";
import { bodyLimit } from "./limits.ts";

const dropped = (message: string): TypeError =>
  new TypeError(message, {
    cause: Object.assign(new Error("other side closed"), { code: "UND_ERR_SOCKET" }),
  });

async function collect({ body, signal }: Request, limit: number): Promise<Incoming["body"]> {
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

const cutShort = (bytes: Buffer): ReadableStream<Uint8Array> =>
  new ReadableStream({
    start: (stream) => stream.enqueue(bytes.subarray(0, bytes.length >> 1)),
    pull: (stream) => stream.error(dropped("terminated")),
  });

export const fetchFrom =
  (app: App): typeof fetch =>
  async (input, init) => {
    const request = new Request(input, init);
    const { method, signal } = request;
    const { pathname: path, search, host } = new URL(request.url);
    const headers = { ...Object.fromEntries(request.headers), host };
    const body = await collect(request, bodyLimit(path));
    signal.throwIfAborted();

    const answer = await app.handle({ method, path, query: search.slice(1), headers, body });
    if (answer.delayMs) await sleep(answer.delayMs, undefined, { signal }).catch(() => {});
    // Read through `request`, which must live until now: its signal follows the caller's only while it does.
    request.signal.throwIfAborted();
    if (answer.drop && answer.drop !== "during") throw dropped("fetch failed");

    const bytes = Buffer.from(answer.body);
    const hasBody = method !== "HEAD" && answer.status !== 204;
    const response = new Response(hasBody ? (answer.drop ? cutShort(bytes) : bytes) : null, {
      status: answer.status,
      headers: answer.headers as Record<string, string>,
    });
    return Object.defineProperty(response, "url", { value: request.url });
  };
