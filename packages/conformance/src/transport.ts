// One HTTP request, within limits of time and size. It is node:http, since `fetch` doubles the time of a run.
import http from "node:http";
import https from "node:https";
import type { Readable } from "node:stream";
import { brotliDecompressSync, unzipSync } from "node:zlib";
import type { Dispatcher } from "undici";
import { CannotRunError } from "./errors.ts";
import { fieldOf, isDeeperThan } from "./json.ts";

export interface Answer {
  /** 0 when there was no whole answer. */
  status: number;
  body: "json" | "empty" | "not-json" | "too-large" | "timed-out" | "dropped";
  json?: unknown;
  contentType?: string;
  retryAfter?: string;
}

interface Outgoing {
  method: string;
  headers: Record<string, string>;
  body?: string;
}

interface Incoming {
  statusCode?: number;
  headers: Record<string, string | string[] | undefined>;
  body: Readable;
}

interface Route {
  send(url: string, request: Outgoing, signal: AbortSignal): Promise<Incoming>;
  close(): unknown;
}

export interface Transport {
  request(url: string, request: Outgoing, signal?: AbortSignal): Promise<Answer>;
  close(): unknown;
}

export const maxBodyMiB = 16;
const maxOutputLength = maxBodyMiB * 2 ** 20;
const maxBodyDepth = 100;

async function readBody({ body, headers }: Incoming): Promise<Pick<Answer, "body" | "json">> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > maxOutputLength) return { body: "too-large" };
    chunks.push(chunk);
  }
  if (size === 0) return { body: "empty" };
  try {
    const encoding = `${headers["content-encoding"]}`.toLowerCase();
    const inflate = encoding === "br" ? brotliDecompressSync : /gzip|deflate/.test(encoding) && unzipSync;
    const bytes = Buffer.concat(chunks);
    const json: unknown = JSON.parse(
      new TextDecoder().decode(inflate ? inflate(bytes, { maxOutputLength }) : bytes),
    );
    return isDeeperThan(maxBodyDepth, json) ? { body: "too-large" } : { body: "json", json };
  } catch (error) {
    return { body: fieldOf(error, "code") === "ERR_BUFFER_TOO_LARGE" ? "too-large" : "not-json" };
  }
}

/** Why no request to this server can work, if that is what the error says. */
function whyUnreachable(error: unknown, origin: string, hasProxy: boolean): string | undefined {
  let text = "";
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    text += ` ${fieldOf(cause, "code") ?? ""} ${cause.message}`;
  }
  const certificate = /\b\w*(CERT|UNABLE_TO_VERIFY)\w*/.exec(text)?.[0];
  if (certificate) {
    return `The certificate of ${origin} is not trusted (${certificate}). For a private CA, name its PEM file in NODE_EXTRA_CA_CERTS.`;
  }
  const refusal = /Proxy response \((\d+)\)/.exec(text)?.[1];
  if (refusal)
    return `The proxy answered ${refusal} for ${origin}. Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY.`;
  const code = /ECONNREFUSED|ENOTFOUND|EHOSTUNREACH|ENETUNREACH|EPROTO|ERR_SSL_\w+/.exec(text)?.[0];
  const suspects = hasProxy
    ? "the base URL, the proxy and NO_PROXY"
    : "the base URL, and that the server is up";
  return code && `Cannot reach ${origin} (${code}). Check ${suspects}.`;
}

function directRoute(baseUrl: string): Route {
  const { Agent, request } = baseUrl.startsWith("https:") ? https : http;
  // An idle connection is let go before most servers would close it under a request.
  const agent = new Agent({ keepAlive: true, timeout: 4000 });
  return {
    send: (url, { body, ...options }, signal) =>
      new Promise((resolve, reject) => {
        const outgoing = request(url, { ...options, agent }, (incoming) =>
          resolve({ statusCode: incoming.statusCode, headers: incoming.headers, body: incoming }),
        );
        signal.addEventListener("abort", () => outgoing.destroy(signal.reason));
        outgoing.on("error", reject).end(body);
      }),
    close: () => agent.destroy(),
  };
}

/** Node 20 ignores the proxy variables. undici is slow to load, so it is loaded only for them. */
async function proxiedRoute(): Promise<Route> {
  const undici = await import("undici");
  const { emitWarning } = process;
  // undici 6 announces on standard error that this agent is experimental.
  process.emitWarning = () => {};
  try {
    const clientFactory = (origin: URL, options: object): Dispatcher => {
      const pool = new undici.Pool(origin, options);
      const openTunnel = pool.connect.bind(pool);
      // Given the error as it is, undici reconnects without end to a proxy that hangs up.
      const connect = (tunnel: Dispatcher.ConnectOptions): Promise<unknown> =>
        openTunnel(tunnel).catch((cause: unknown) => Promise.reject(new Error("No tunnel", { cause })));
      return Object.assign(pool, { connect });
    };
    const dispatcher = new undici.EnvHttpProxyAgent({ clientFactory } as object);
    return {
      send: (url, { method, ...options }, signal) =>
        new Promise((resolve, reject) => {
          // undici heeds the signal only once the proxy has opened its tunnel.
          signal.addEventListener("abort", reject);
          undici
            .request(url, { ...options, method: method as "GET", dispatcher, signal })
            .then(resolve, reject);
        }),
      close: () => dispatcher.destroy(),
    };
  } catch {
    throw new CannotRunError(
      "HTTPS_PROXY or HTTP_PROXY is not a URL. Write it like http://proxy.example:8080.",
    );
  } finally {
    process.emitWarning = emitWarning;
  }
}

export async function openTransport(
  baseUrl: string,
  timeoutMs: number,
  mayUseProxy: boolean,
): Promise<Transport> {
  const variables = ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];
  const hasProxy = mayUseProxy && variables.some((name) => process.env[name]);
  const route = hasProxy ? await proxiedRoute() : directRoute(baseUrl);

  async function request(url: string, outgoing: Outgoing, signal?: AbortSignal): Promise<Answer> {
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    const timer = setTimeout(abort, timeoutMs);
    signal?.addEventListener("abort", abort);
    try {
      const incoming = await route.send(url, outgoing, controller.signal);
      return {
        status: incoming.statusCode ?? 0,
        contentType: incoming.headers["content-type"]?.toString(),
        retryAfter: incoming.headers["retry-after"]?.toString(),
        ...(await readBody(incoming)),
      };
    } catch (error) {
      signal?.throwIfAborted();
      const why = whyUnreachable(error, new URL(url).origin, hasProxy);
      if (why) throw new CannotRunError(why);
      return { status: 0, body: controller.signal.aborted ? "timed-out" : "dropped" };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }
  return { request, close: route.close };
}
