// One HTTP request, within limits of time and size.
import { CannotRunError } from "./errors.ts";
import { fieldOf, isDeeperThan } from "./json.ts";

export interface Answer {
  /** 0 when there was no whole answer. */
  status: number;
  body: "json" | "empty" | "not-json" | "too-large" | "timed-out" | "dropped";
  json?: unknown;
  contentType?: string | null;
  retryAfter?: string | null;
}

export interface Transport {
  request(url: string, init: RequestInit, signal?: AbortSignal): Promise<Answer>;
  close(): Promise<void>;
}

export const maxBodyMiB = 16;
const maxBodyDepth = 100;

async function readBody(response: Response): Promise<Pick<Answer, "body" | "json">> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > maxBodyMiB * 2 ** 20) return { body: "too-large" };
    chunks.push(chunk);
  }
  if (size === 0) return { body: "empty" };
  try {
    const json: unknown = JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
    return isDeeperThan(maxBodyDepth, json) ? { body: "too-large" } : { body: "json", json };
  } catch {
    return { body: "not-json" };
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
  const code = /ECONNREFUSED|ENOTFOUND|EHOSTUNREACH|ENETUNREACH|ERR_SSL_\w+|bad port/.exec(text)?.[0];
  const suspects = hasProxy
    ? "the base URL, the proxy and NO_PROXY"
    : "the base URL, and that the server is up";
  return code && `Cannot reach ${origin} (${code}). Check ${suspects}.`;
}

/** Node 20's own `fetch` ignores the proxy variables. undici is slow to load, so it is loaded only for them. */
async function proxiedFetch(): Promise<{ fetch: typeof fetch; close(): Promise<void> }> {
  const undici = await import("undici");
  const { emitWarning } = process;
  // undici 6 announces on standard error that this agent is experimental.
  process.emitWarning = () => {};
  try {
    const dispatcher = new undici.EnvHttpProxyAgent();
    const send = undici.fetch as unknown as (url: unknown, init: object) => Promise<Response>;
    return { fetch: (url, init) => send(url, { ...init, dispatcher }), close: () => dispatcher.destroy() };
  } catch {
    throw new CannotRunError(
      "HTTPS_PROXY or HTTP_PROXY is not a URL. Write it like http://proxy.example:8080.",
    );
  } finally {
    process.emitWarning = emitWarning;
  }
}

export async function openTransport(timeoutMs: number, mayUseProxy: boolean): Promise<Transport> {
  const variables = ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];
  const proxy = mayUseProxy && variables.some((name) => process.env[name]) ? await proxiedFetch() : undefined;

  async function request(url: string, init: RequestInit, signal?: AbortSignal): Promise<Answer> {
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    const timer = setTimeout(abort, timeoutMs);
    signal?.addEventListener("abort", abort);
    try {
      const response = await (proxy?.fetch ?? fetch)(url, {
        ...init,
        redirect: "manual",
        signal: controller.signal,
      });
      return {
        status: response.status,
        contentType: response.headers.get("content-type"),
        retryAfter: response.headers.get("retry-after"),
        ...(await readBody(response)),
      };
    } catch (error) {
      signal?.throwIfAborted();
      const why = whyUnreachable(error, new URL(url).origin, Boolean(proxy));
      if (why) throw new CannotRunError(why);
      return { status: 0, body: controller.signal.aborted ? "timed-out" : "dropped" };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }
  return { request, close: async () => proxy?.close() };
}
