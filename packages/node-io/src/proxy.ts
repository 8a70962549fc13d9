// Chooses the proxy for a URL from the environment, by curl's rules. undici's lack ALL_PROXY and ranges.
import { BlockList, isIP } from "node:net";
import { unescape as percentDecoded } from "node:querystring";
import { InputError } from "./errors.ts";

export type Environment = Record<string, string | undefined>;

export interface ProxyServer {
  /** The variable that names it. Messages give this, since the value may hold a password. */
  variable: string;
  /** It has no user name or password. */
  url: URL;
  /** The value of the Proxy-Authorization header. */
  authorization?: string;
}

export const PROXY_REFUSED = "ERR_PROXY_REFUSED";

/** The proxy itself turned the request down, so the server never saw it. */
export class ProxyRefusedError extends Error {
  override readonly name = "ProxyRefusedError";
  readonly code = PROXY_REFUSED;
  readonly status: number;

  constructor(status: number) {
    super(`The proxy answered ${status}`);
    this.status = status;
  }
}

const withoutBrackets = (host: string): string => host.replace(/^\[(.*)\]$/, "$1");

/** The variables that are set, in order of precedence. */
function settingsOf(env: Environment, names: string[]): { variable: string; value: string }[] {
  return names
    .flatMap((name) => [name.toLowerCase(), name])
    .map((variable) => ({ variable, value: env[variable]?.trim() ?? "" }))
    .filter(({ value }) => value !== "");
}

/** `range` is one address, or a CIDR range. */
function isInRange(address: string, range: string): boolean {
  const [start = "", prefix] = range.split("/");
  if (isIP(start) !== isIP(address)) return false;
  const [family, addressBits] = isIP(address) === 4 ? (["ipv4", 32] as const) : (["ipv6", 128] as const);
  const bits = prefix === undefined ? addressBits : Number.parseInt(prefix, 10);
  if (!(bits >= 0 && bits <= addressBits)) return false;
  const list = new BlockList();
  list.addSubnet(start, bits, family);
  return list.check(address, family);
}

/** Beyond curl's forms, an entry may start with `*.` or end in a port, as most other tools allow. */
function isCoveredBy(target: URL, entry: string): boolean {
  const [, name = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
  const targetPort = target.port || (target.protocol === "https:" ? "443" : "80");
  if (port !== undefined && port !== targetPort) return false;
  if (name === "*") return true;
  const host = withoutBrackets(target.hostname).replace(/\.$/, "");
  if (isIP(host)) return isInRange(host, withoutBrackets(name));
  return `.${host}`.endsWith(`.${name.replace(/^\*?\.|\.$/g, "")}`);
}

function isExempt(target: URL, env: Environment): boolean {
  const [setting] = settingsOf(env, ["NO_PROXY"]);
  const entries = setting?.value.toLowerCase().split(/[\s,]+/) ?? [];
  return entries.some((entry) => isCoveredBy(target, entry));
}

function parseProxy(variable: string, value: string): ProxyServer {
  const text = value.includes("://") ? value : `http://${value}`;
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new InputError(`${variable} is not a URL. Write it like http://proxy.example:3128.`);
  }
  const { protocol, hostname, username, password } = new URL(text);
  // A parsed URL drops a port of 80, and curl's default is not 80.
  const port = /^\w+:\/\/[^/?#]*:(\d+)(?:[/?#]|$)/.exec(text)?.[1] ?? (protocol === "https:" ? 443 : 1080);
  const credentials = Buffer.from(percentDecoded(`${username}:${password}`)).toString("base64");
  return {
    variable,
    url: new URL(`${protocol}//${hostname}:${port}`),
    authorization: username || password ? `Basic ${credentials}` : undefined,
  };
}

/** Undefined means a direct connection. Unlike curl, it also reads HTTP_PROXY in capitals, and has no SOCKS. */
export function chooseProxy(
  target: URL,
  env: Environment,
  warn: (message: string) => void,
): ProxyServer | undefined {
  if (isExempt(target, env)) return undefined;
  const forScheme = target.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  for (const { variable, value } of settingsOf(env, [forScheme, "ALL_PROXY"])) {
    if (!/^socks\w*:\/\//i.test(value)) return parseProxy(variable, value);
    warn(`${variable} names a SOCKS proxy, which is not supported and is ignored.`);
  }
  return undefined;
}
