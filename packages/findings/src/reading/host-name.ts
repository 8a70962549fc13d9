// One spelling for each host and each address.
import { isIP } from "node:net";

const PLAIN_NAME = /^[a-z\d_*.-]*[a-z]$/;
const HAS_SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const PLAIN_URL = /^https?:\/\/([a-z\d.-]{1,250}[a-z])(?:[/?#]|$)/;
const NAME = /^[a-z\d_*-][a-z\d_*.-]*$/;
const MAX_NAME_LENGTH = 253;

function hostInUrl(text: string): string | undefined {
  const authority = isIP(text) === 6 ? `[${text}]` : text.replace(HAS_SCHEME, "");
  // Under `http`, the parser also folds case, converts to Punycode and shortens IPv6.
  const url = `http://${authority}`;
  return URL.canParse(url) ? new URL(url).hostname.replace(/^\[|\]$|\.$/g, "") : undefined;
}

/**
 * The bare name in lower case, or the address, however it is spelt: `HTTPS://Shop.Example.com:8443/login`
 * gives `shop.example.com`. Undefined for anything that names no host.
 */
export function bareHost(value: unknown): string | undefined {
  if (typeof value !== "string") return undefined;
  if (value.length <= MAX_NAME_LENGTH && PLAIN_NAME.test(value) && NAME.test(value)) return value;
  // Most values are this simple, and the parser costs many times as much.
  const plain = PLAIN_URL.exec(value)?.[1];
  if (plain && NAME.test(plain)) return plain;
  const host = hostInUrl(value.trim());
  if (!host || host.length > MAX_NAME_LENGTH) return undefined;
  // The parser reads `443` and `1.2` as addresses too.
  if (isIP(host) === 4) return value.includes(host) ? host : undefined;
  return isIP(host) === 6 || NAME.test(host) ? host : undefined;
}

export const isAddress = (host: string): boolean => isIP(host) !== 0;

/** From 443, "443" or "443/tcp". */
export function portNumber(value: unknown): number | undefined {
  const port = Number(/^\s*(\d{1,5})(\/[a-z]+)?\s*$/i.exec(String(value))?.[1]);
  return port >= 1 && port <= 65_535 ? port : undefined;
}

/** Tells an address at a watched domain, or below one. */
export function addressMatcher(domains: string[]): (account: string) => boolean {
  const watchedDomain = domainMatcher(domains);
  return (account) => watchedDomain(bareHost(account.split("@")[1]) ?? "") !== undefined;
}

/** Gives the nearest watched domain at or above a host. */
export function domainMatcher(domains: string[]): (host: string) => string | undefined {
  const watched = new Map(domains.map((domain) => [bareHost(domain)?.replace(/^\*\./, ""), domain]));
  return (host) => {
    const labels = host.split(".");
    return labels.map((_, first) => watched.get(labels.slice(first).join("."))).find(Boolean);
  };
}
