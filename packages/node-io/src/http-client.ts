// Sends requests to one server, directly or through the proxy that the environment names.
import http from "node:http";
import https from "node:https";
import { isIP } from "node:net";
import { pipeline, type Readable, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { messageOf } from "./errors.ts";
import { chooseProxy, type Environment, ProxyRefusedError, type ProxyServer } from "./proxy.ts";

export interface OutgoingRequest {
  method: string;
  /** A path and query to send exactly as they are, in place of the URL's. */
  target?: string;
  headers: Record<string, string | string[]>;
  body?: string | Uint8Array;
}

export interface IncomingResponse {
  status: number;
  statusText?: string;
  headers: http.IncomingHttpHeaders;
  /** It is decompressed only as it is read, so the reader's size limit holds. */
  body: Readable;
}

export interface HttpClient {
  /** The variable that names the proxy in use, if there is one. */
  proxyVariable?: string;
  /** Resolves when the headers arrive. It follows no redirect, and only `signal` limits its time. */
  send(url: string, request: OutgoingRequest, signal: AbortSignal): Promise<IncomingResponse>;
  /** The same, but the body stays compressed. */
  sendAsIs: HttpClient["send"];
  close(): void;
}

/** An idle connection is dropped before most servers would close it in the middle of a request. */
const KEEP_ALIVE = { keepAlive: true, timeout: 4000 };

const DECOMPRESSORS = new Map<string, () => Transform>([
  ["gzip", createUnzip],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

type Connection = Pick<HttpClient, "send" | "close">;

const encodingsOf = (headers: http.IncomingHttpHeaders): string[] =>
  headers["content-encoding"]?.toLowerCase().split(/\s*,\s*/) ?? [];

export const canDecompress = (headers: http.IncomingHttpHeaders): boolean =>
  encodingsOf(headers).every((encoding) => encoding === "identity" || DECOMPRESSORS.has(encoding));

/** undici's own decompression is experimental, and prints a warning. */
export function decompressed({ headers, body }: Pick<IncomingResponse, "headers" | "body">): Readable {
  return encodingsOf(headers)
    .slice(-3)
    .reduceRight((stream, encoding) => {
      const decompressor = DECOMPRESSORS.get(encoding);
      // An error reaches the reader through the last stream.
      return decompressor ? pipeline(stream, decompressor(), () => {}) : stream;
    }, body);
}

/** A proxy gets an http:// request itself, since many open tunnels to port 443 only. */
function withoutTunnel(target: URL, proxy?: ProxyServer): Connection {
  const { Agent, request: start } = (proxy?.url ?? target).protocol === "https:" ? https : http;
  // Left to itself, Node would check the proxy's certificate against the Host header.
  const agent = new Agent({ ...KEEP_ALIVE, ...(proxy && { servername: serverName(proxy.url) }) });
  const login = proxy?.authorization && { "proxy-authorization": proxy.authorization };
  return {
    send: (url, { method, target: path, headers, body }, signal) =>
      new Promise((resolve, reject) => {
        const viaProxy = proxy && {
          path: path ? target.origin + path : new URL(url).href,
          headers: { ...headers, ...login, host: target.host },
        };
        const request = start(
          proxy?.url ?? url,
          { method, headers, agent, ...(path && { path }), ...viaProxy },
          (response) =>
            resolve({
              status: response.statusCode ?? 0,
              statusText: response.statusMessage,
              headers: response.headers,
              body: response,
            }),
        );
        function abort(): void {
          reject(signal.reason);
          request.destroy();
        }
        signal.addEventListener("abort", abort);
        request.on("close", () => signal.removeEventListener("abort", abort));
        request.on("error", reject).end(body);
      }),
    close: () => agent.destroy(),
  };
}

const serverName = ({ hostname }: URL): string =>
  isIP(hostname) || hostname.startsWith("[") ? "" : hostname;

/** undici does not heed the signal while it waits for a tunnel. */
const untilAborted = <Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> =>
  new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
    if (signal.aborted) abort();
  });

/** Starting undici takes a third of a second, so it is loaded only here. */
function throughTunnel({ url: uri, authorization: token }: ProxyServer): Connection {
  const agent = import("undici").then(({ buildConnector, Pool, ProxyAgent }) => {
    const connect = buildConnector({});
    // undici would send a proxy's IP address as its TLS server name, which Node warns of.
    const clientFactory = (origin: URL) =>
      new Pool(origin, {
        connect: (options, done) => connect({ ...options, servername: serverName(uri) }, done),
      });
    return new ProxyAgent({ uri: uri.href, token, clientFactory, headersTimeout: 0, bodyTimeout: 0 });
  });
  return {
    async send(url, { target, ...request }, signal) {
      const { origin, pathname, search } = new URL(url);
      const sending = (await agent).request({
        ...request,
        origin,
        path: target ?? pathname + search,
        signal,
      });
      const { statusCode, headers, body } = await untilAborted(sending, signal).catch((error: unknown) => {
        const refusal = /^Proxy response \((\d+)\)/.exec(messageOf(error));
        throw refusal ? new ProxyRefusedError(Number(refusal[1])) : error;
      });
      // undici makes a list of a repeated header, which Node joins unless it holds cookies.
      const joined = Object.entries(headers).map(([name, value]) => [
        name,
        name === "set-cookie" ? value : [value].flat().join(", "),
      ]);
      return { status: statusCode, headers: Object.fromEntries(joined), body };
    },
    close: () => void agent.then((opened) => opened.destroy()),
  };
}

/** What is sent there leaves this machine unencrypted. */
export const isUnencrypted = ({ protocol, hostname }: URL): boolean =>
  protocol === "http:" && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/** Pass `{}` as `env` for a direct connection. Throws an `InputError` if a proxy variable is not a URL. */
export function createHttpClient(target: URL, env: Environment, warn: (message: string) => void): HttpClient {
  const proxy = chooseProxy(target, env, warn);
  const { send, close } =
    proxy && target.protocol === "https:" ? throughTunnel(proxy) : withoutTunnel(target, proxy);
  async function sendAsIs(
    url: string,
    request: OutgoingRequest,
    signal: AbortSignal,
  ): Promise<IncomingResponse> {
    signal.throwIfAborted();
    const response = await send(url, request, signal);
    response.body.on("error", () => {});
    if (!proxy || response.status !== 407) return response;
    response.body.destroy();
    throw new ProxyRefusedError(407);
  }
  return {
    proxyVariable: proxy?.variable,
    async send(url, request, signal) {
      const response = await sendAsIs(url, request, signal);
      return { ...response, body: decompressed(response).on("error", () => {}) };
    },
    sendAsIs,
    close,
  };
}
