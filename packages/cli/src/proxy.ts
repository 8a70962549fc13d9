// Node 20's own fetch ignores the proxy variables.
import { type Dispatcher, Pool, ProxyAgent } from "undici";
import { Refusal } from "./problems.ts";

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

/** The way through the proxy that the environment names for this target, if it names one. */
export function proxyFor(
  target: URL,
  timeoutMs = 30_000,
): { name: string; dispatcher: Dispatcher } | undefined {
  const name = target.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const uri = variable(name).replace(/^(?!\w+:\/\/)(?=.)/, "http://");
  if (!uri || isExempt(target)) return undefined;
  // The value is not repeated: it may hold a password.
  if (!/^https?:/i.test(uri) || !URL.canParse(uri))
    throw new Refusal(`${name} must be a URL such as http://proxy.example:3128.`);

  function clientFactory(origin: URL, options: object): Dispatcher {
    // Left to itself, undici waits five minutes for a silent proxy, and reconnects without end to one that hangs up.
    const pool = new Pool(origin, { ...options, headersTimeout: timeoutMs });
    const openTunnel = pool.connect.bind(pool);
    const connect = (tunnel: Dispatcher.ConnectOptions): Promise<unknown> =>
      openTunnel(tunnel).catch((error: Error) => Promise.reject(new Error(error.message)));
    return Object.assign(pool, { connect });
  }
  return { name, dispatcher: new ProxyAgent({ uri, clientFactory }) };
}
