import { type Client, type ClientOptions, createClient } from "@threat-intel/client";
import { type ConnectionFlags, wholeNumberFlag } from "./flags.ts";
import { Refusal } from "./problems.ts";
import { warn } from "./terminal.ts";

const variable = (name: string): string =>
  (process.env[name.toLowerCase()] || process.env[name] || "").trim();

/** As in curl, a name in NO_PROXY covers its subdomains too. */
function isExempt({ hostname, port, protocol }: URL): boolean {
  const host = hostname.replace(/^\[|\]$/g, "");
  const forms = [host, hostname, `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`];
  return variable("NO_PROXY")
    .toLowerCase()
    .split(/[\s,]+/)
    .some(
      (entry) =>
        entry === "*" || forms.some((form) => `.${form}`.endsWith(`.${entry.replace(/^\*?\./, "")}`)),
    );
}

/** Node 20's own fetch ignores the proxy variables. */
async function proxiedFetch(target: URL, timeoutMs = 30_000): Promise<ClientOptions["fetch"]> {
  const name = target.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const proxy = variable(name).replace(/^(?!\w+:\/\/)(?=.)/, "http://");
  if (!proxy || isExempt(target)) return undefined;
  // The value is not repeated: it may hold a password.
  if (!/^https?:/i.test(proxy) || !URL.canParse(proxy))
    throw new Refusal(`${name} must be a URL such as http://proxy.example:3128.`);
  const { fetch, Pool, ProxyAgent } = await import("undici");
  const dispatcher = new ProxyAgent({
    uri: proxy,
    clientFactory(origin, options) {
      // Left to itself, undici waits five minutes for a silent proxy, and reconnects without end to one that hangs up.
      const pool = new Pool(origin, { ...options, headersTimeout: timeoutMs });
      const openTunnel = pool.connect.bind(pool);
      const connect = (tunnel: Parameters<typeof openTunnel>[0]): Promise<unknown> =>
        openTunnel(tunnel).catch((error: Error) => Promise.reject(new Error(error.message)));
      return Object.assign(pool, { connect });
    },
  });
  return async (request) => {
    const { url, method, headers, redirect, signal } = request;
    const body = request.body && (await request.arrayBuffer());
    return fetch(url, { method, headers: [...headers], body, redirect, signal, dispatcher }).then(
      (response) => response as unknown as Response,
      (error: Error) => {
        // A proxy's refusal lies under "Request was cancelled".
        let cause = error;
        while (cause.cause instanceof Error) cause = cause.cause;
        throw Object.assign(cause, { message: `${cause.message} (through the proxy in ${name})` });
      },
    );
  };
}

export async function connect(flags: ConnectionFlags): Promise<{ ti: Client; target: URL }> {
  const baseUrl = flags["base-url"] ?? process.env.THREAT_INTEL_BASE_URL ?? "";
  const options = {
    baseUrl,
    apiKey: flags["api-key"],
    timeoutMs: wholeNumberFlag("timeout-ms", flags["timeout-ms"]),
    retries: wholeNumberFlag("retries", flags.retries),
  };
  const direct = createClient(options);
  const target = new URL(baseUrl);
  if (target.protocol === "http:" && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(target.hostname)) {
    warn(`Warning: the API key travels unencrypted over plain HTTP to ${target.host}. Use an https:// URL.`);
  }
  const fetch = await proxiedFetch(target, options.timeoutMs);
  return { ti: fetch ? createClient({ ...options, fetch }) : direct, target };
}
