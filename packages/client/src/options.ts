import { ThreatIntelError } from "./errors.ts";

export interface ClientOptions {
  /** Where the service is. Defaults to `THREAT_INTEL_BASE_URL`. */
  baseUrl?: string | URL | undefined;
  /** Defaults to `THREAT_INTEL_API_KEY`. */
  apiKey?: string | undefined;
  /** The time allowed for each attempt, body included. Defaults to 30 s. */
  timeoutMs?: number | undefined;
  /** How often a failed attempt is repeated, where that is safe. Defaults to 2. */
  retries?: number | undefined;
  /** The largest response body to read, after decompression. Defaults to 64 MiB. */
  maxResponseBytes?: number | undefined;
  /** Sends the requests, in place of the global `fetch`. */
  fetch?: ((request: Request, init: RequestInit) => Promise<Response>) | undefined;
}

export type Settings = { [Name in keyof ClientOptions]-?: NonNullable<ClientOptions[Name]> } & {
  baseUrl: string;
};

export const DEFAULTS = {
  timeoutMs: 30_000,
  retries: 2,
  maxResponseBytes: 64 * 2 ** 20,
  firstBackoffMs: 500,
  longestBackoffMs: 8_000,
  longestRetryAfterMs: 60_000,
  mostEmptyPages: 1_000,
};

/** A longer timer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function refuse(message: string): never {
  throw new ThreatIntelError(message);
}

export function wholeNumber(
  name: string,
  value: number,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  return refuse(
    `${name} must be a whole number from ${least}${most < Number.MAX_SAFE_INTEGER ? ` to ${most}` : ""}.`,
  );
}

function textOption(name: string, given: unknown, variable: string): string {
  const { process } = globalThis as { process?: { env?: Record<string, string | undefined> } };
  const value = given ?? process?.env?.[variable];
  return (
    (typeof value === "string" && value.trim()) ||
    refuse(`${name} is missing: pass it as text, or set ${variable}.`)
  );
}

// No message repeats a value: a URL may hold a password, and a key may have been given in its place.
function checkBaseUrl(text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    refuse("baseUrl must be a URL that starts with https:// or http://.");
  const url = new URL(text);
  if (url.username || url.password || url.search || url.hash) {
    refuse("baseUrl must have no user, password, query or fragment. Give the key as apiKey.");
  }
  return url.origin + url.pathname.replace(/(\/+api\/v1)?\/*$/, "");
}

export function checkOptions(options: ClientOptions): Settings {
  // A misspelt baseUrl would fall back to the environment, which may name production.
  const names = ["baseUrl", "apiKey", "timeoutMs", "retries"];
  const misspelt = Object.keys(options).find(
    (name) => /^base.?ur|^api.?key|^timeout|retr[iy]/i.test(name) && !names.includes(name),
  );
  if (misspelt) refuse(`There is no option ${misspelt}. Use ${names.join(", ")}.`);

  const { baseUrl: url, fetch = (request, init) => globalThis.fetch(request, init) } = options;
  const baseUrl = checkBaseUrl(
    textOption("baseUrl", url instanceof URL ? url.href : url, "THREAT_INTEL_BASE_URL"),
  );
  const apiKey = textOption("apiKey", options.apiKey, "THREAT_INTEL_API_KEY");
  if (/[^ -~]/.test(apiKey))
    refuse("apiKey holds a line break or another character that a header cannot carry. Copy it again.");
  if (typeof fetch !== "function") refuse("fetch must be a function.");
  return {
    baseUrl,
    apiKey,
    fetch,
    timeoutMs: wholeNumber("timeoutMs", options.timeoutMs ?? DEFAULTS.timeoutMs, 1, LONGEST_TIMER_MS),
    retries: wholeNumber("retries", options.retries ?? DEFAULTS.retries, 0),
    maxResponseBytes: wholeNumber(
      "maxResponseBytes",
      options.maxResponseBytes ?? DEFAULTS.maxResponseBytes,
      1,
    ),
  };
}
