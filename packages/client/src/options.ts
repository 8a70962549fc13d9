import { ThreatIntelError } from "./errors.ts";

export interface ClientOptions {
  /** Where the service is. Defaults to `THREAT_INTEL_BASE_URL`. */
  baseUrl?: string | undefined;
  /** Defaults to `THREAT_INTEL_API_KEY`. */
  apiKey?: string | undefined;
  /** The time allowed for each attempt, body included. Defaults to 30 s. */
  timeoutMs?: number | undefined;
  /** How often a failed attempt is repeated, where that is safe. Defaults to 2. */
  retries?: number | undefined;
  /** The largest response body to read, after decompression. Defaults to 64 MiB. */
  maxResponseBytes?: number | undefined;
  /** Sends the requests, in place of the global `fetch`. */
  fetch?: ((request: Request) => Promise<Response>) | undefined;
}

export interface Settings {
  baseUrl: string;
  apiKey: string;
  timeoutMs: number;
  retries: number;
  maxResponseBytes: number;
  fetch(target: Request | string, init: RequestInit): Promise<Response>;
}

export function refuse(message: string): never {
  throw new ThreatIntelError(message);
}

/** The default bound is the longest that a timer can wait. */
export function wholeNumber(name: string, value: number, least: number, most = 2 ** 31 - 1): number {
  return Number.isInteger(value) && value >= least && value <= most
    ? value
    : refuse(`${name} must be an integer from ${least} to ${most}.`);
}

function textOption(name: string, value: unknown, variable: string): string {
  value ??= (globalThis as { process?: { env?: Record<string, string> } }).process?.env?.[variable];
  return (
    (typeof value === "string" && value.trim()) || refuse(`${name} is required: pass it, or set ${variable}.`)
  );
}

// No message repeats a value: a URL may hold a password, and a key may have been given in its place.
export function checkOptions(options: ClientOptions): Settings {
  const { timeoutMs = 30_000, retries = 2, maxResponseBytes = 64 * 2 ** 20, fetch: customFetch } = options;
  // A misspelt baseUrl would fall back to the environment, which may name production.
  if ("baseURL" in options || "timeout" in options || "maxRetries" in options) {
    refuse("An option is misspelt. Use baseUrl, timeoutMs and retries.");
  }
  const baseUrl = textOption("baseUrl", options.baseUrl, "THREAT_INTEL_BASE_URL");
  if (!/^https?:\/\/[^/@?#]+(\/[^?#]*)?$/i.test(baseUrl) || !URL.canParse(baseUrl)) {
    refuse("baseUrl must be an http(s):// URL without a password or query.");
  }
  const apiKey = textOption("apiKey", options.apiKey, "THREAT_INTEL_API_KEY");
  if (/[^ -~]/.test(apiKey)) refuse("apiKey must be one line of ASCII, to fit in a header. Copy it again.");
  if (customFetch && typeof customFetch !== "function") refuse("fetch must be a function.");
  return {
    baseUrl: new URL(baseUrl).href.replace(/(\/+api\/v1)?\/*$/, ""),
    apiKey,
    fetch: (target, init) => (customFetch ? customFetch(new Request(target, init)) : fetch(target, init)),
    timeoutMs: wholeNumber("timeoutMs", timeoutMs, 1),
    retries: wholeNumber("retries", retries, 0),
    maxResponseBytes: wholeNumber("maxResponseBytes", maxResponseBytes, 1),
  };
}
