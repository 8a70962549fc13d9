// Puts the proxy and a recorder in front of a server, and has both judge whatever a caller sends it.
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingHttpHeaders, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { type ConformanceOptions, runConformance } from "../../dist/index.js";
import { runProxy } from "../../src/run/traffic.ts";
import { loadModel } from "../../src/session/load-model.ts";
import type { Json } from "./contract.ts";
import { type ServerPlan, startServer } from "./proxy.ts";

export const pairs = (headers: IncomingHttpHeaders): Json[] =>
  Object.entries(headers).map(([name, value]) => ({ name, value }));

/** Adds a HAR entry for each exchange that `handle` has. */
const recording =
  (handle: RequestListener, entries: Json[]): RequestListener =>
  (request, response) => {
    const chunks: Buffer[] = [];
    const entry: Json = { response: { status: 0, headers: [], content: { size: 0 } } };
    const { writeHead, end } = response;
    response.writeHead = (status: number, headers?: Json) => {
      entry.response = { status, headers: pairs(headers) };
      response.end = (body: Json) => {
        const bytes = headers["content-encoding"] ? gunzipSync(body) : Buffer.from(body ?? "");
        entry.response.content = { size: bytes.length, text: `${bytes}` };
        return end.call(response, body, "utf8");
      };
      return writeHead.call(response, status, headers);
    };
    response.on("close", () => {
      const { method, url, headers } = request;
      const sent = Buffer.concat(chunks);
      entry.request = {
        method,
        url: `http://${headers.host}${url}`,
        headers: pairs(headers),
        bodySize: sent.length,
      };
      entry.request.postData = { text: `${sent}` };
      entries.push(entry);
    });
    handle(request, response);
    request.on("data", (chunk) => chunks.push(chunk));
  };

export async function judgeHar(entries: Json[], options: ConformanceOptions = {}) {
  const folder = mkdtempSync(join(tmpdir(), "har-"));
  const har = join(folder, "traffic.har");
  writeFileSync(har, JSON.stringify({ log: { version: "1.2", entries } }));
  return runConformance({ har, ...options }).finally(() => rmSync(folder, { recursive: true }));
}

/** `stop` gives the report. */
export async function startProxy(baseUrl: string, options: ConformanceOptions = {}) {
  const model = await loadModel(options.profile);
  const controller = new AbortController();
  return new Promise<{ url: string; stop(): ReturnType<typeof runProxy> }>((resolve, reject) => {
    const stop = () => {
      controller.abort();
      return report;
    };
    const onListening = (url: string) => resolve({ url, stop });
    const report = runProxy(model, {
      ...options,
      baseUrl,
      listen: 0,
      signal: controller.signal,
      onListening,
    });
    report.catch(reject);
  });
}

/** The reports on what `call` sends to the base URL that it is given. */
export async function judgeBothWays(
  plan: ServerPlan,
  call: (baseUrl: string) => Promise<unknown>,
  options: ConformanceOptions = {},
) {
  const server = await startServer(plan);
  const entries: Json[] = [];
  const recorder = createServer({ keepAliveTimeout: 60_000 }, recording(server.handle, entries));
  await once(recorder.listen(0, "127.0.0.1"), "listening");
  const { port } = recorder.address() as AddressInfo;
  const proxy = await startProxy(`http://127.0.0.1:${port}${plan.prefix ?? ""}`, options);
  try {
    await call(proxy.url);
    return { proxy: await proxy.stop(), recording: await judgeHar(entries, options) };
  } finally {
    await proxy.stop().catch(() => {});
    recorder.close().closeAllConnections();
    await server.close();
  }
}
