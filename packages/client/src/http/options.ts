import { isObject } from "@threat-intel/model";
import type { Middleware } from "openapi-fetch";
import { optionError } from "../errors/create.ts";

export interface ClientOptions {
  /** The service's URL. Defaults to `THREAT_INTEL_BASE_URL`. */
  baseUrl?: string | undefined;
  /** Defaults to `THREAT_INTEL_API_KEY`. */
  apiKey?: string | undefined;
  /** The parsed JSON of a profile, which fits the client to a server's own shapes, names and pagination. */
  profile?: object | undefined;
  /** The time allowed for each attempt, body included. Defaults to 30 s. */
  timeoutMs?: number | undefined;
  /** How often a failed attempt is repeated, where that is safe. Defaults to 2. */
  retries?: number | undefined;
  /** The largest response body to read, after decompression. Defaults to 64 MiB. */
  maxResponseBytes?: number | undefined;
  /** openapi-fetch middleware. It sees every request: each page, each retry, and those of `raw`. */
  middleware?: readonly Middleware[] | undefined;
  /** Sends the requests, in place of the global `fetch`. */
  fetch?: ((request: Request) => Promise<Response>) | undefined;
}

/** The options, checked and with their defaults. */
export interface Settings {
  baseUrl: string;
  apiKey: string;
  timeoutMs: number;
  retries: number;
  maxResponseBytes: number;
  middleware: Middleware[];
  fetch(request: Request, init: RequestInit): Promise<Response>;
}

const DEFAULTS = { timeoutMs: 30_000, retries: 2, maxResponseBytes: 64 * 2 ** 20 };
/** The longest that a timer can wait. */
const LARGEST_NUMBER = 2 ** 31 - 1;
/** Other SDKs' names. An ignored `baseURL` would fall back to the environment, which may name production. */
const MISSPELLINGS = ["baseURL", "timeout", "maxRetries"];

function readNumber(options: ClientOptions, name: keyof typeof DEFAULTS, least: number): number {
  const { [name]: value = DEFAULTS[name] } = options;
  if (Number.isInteger(value) && value >= least && value <= LARGEST_NUMBER) return value;
  throw optionError(name, `must be an integer from ${least} to ${LARGEST_NUMBER}.`);
}

// No message repeats a value: a URL may hold a password, and a key may have been given in its place.
function readText(options: ClientOptions, name: "baseUrl" | "apiKey", variable: string): string {
  const { process } = globalThis as { process?: { env?: Record<string, string> } };
  const value = options[name] ?? process?.env?.[variable];
  if (typeof value === "string" && value.trim()) return value.trim();
  throw optionError(name, `is required: pass it, or set ${variable}.`);
}

function readBaseUrl(options: ClientOptions): string {
  const baseUrl = readText(options, "baseUrl", "THREAT_INTEL_BASE_URL");
  if (!/^https?:\/\/[^/@?#]+(\/[^?#]*)?$/i.test(baseUrl) || !URL.canParse(baseUrl)) {
    throw optionError("baseUrl", "must be an http(s):// URL without a password or query.");
  }
  // People paste the version prefix, which the contract's paths already have.
  return new URL(baseUrl).href.replace(/(\/+api\/v1)?\/*$/, "");
}

function readApiKey(options: ClientOptions): string {
  const apiKey = readText(options, "apiKey", "THREAT_INTEL_API_KEY");
  if (/^[ -~]+$/.test(apiKey)) return apiKey;
  throw optionError("apiKey", "must be one line of ASCII, to fit in a header. Copy it again.");
}

function readMiddleware({ middleware = [] }: ClientOptions): Middleware[] {
  const hasHook = (item: unknown): boolean =>
    isObject(item) &&
    [item.onRequest, item.onResponse, item.onError].some((hook) => typeof hook === "function");
  if (Array.isArray(middleware) && middleware.every(hasHook)) return [...middleware];
  throw optionError("middleware", "must be an array of objects with onRequest, onResponse or onError.");
}

function readFetch({ fetch: customFetch }: ClientOptions): Settings["fetch"] {
  // Looked up at each call, since test tools replace the global one.
  if (!customFetch) return (request, init) => fetch(request, init);
  if (typeof customFetch !== "function") throw optionError("fetch", "must be a function.");
  return (request, init) => customFetch(new Request(request, init));
}

export function readOptions(options: ClientOptions): Settings {
  const misspelt = MISSPELLINGS.find((name) => name in options);
  if (misspelt) throw optionError(misspelt, "is not an option. Use baseUrl, timeoutMs and retries.");
  return {
    baseUrl: readBaseUrl(options),
    apiKey: readApiKey(options),
    timeoutMs: readNumber(options, "timeoutMs", 1),
    retries: readNumber(options, "retries", 0),
    maxResponseBytes: readNumber(options, "maxResponseBytes", 1),
    middleware: readMiddleware(options),
    fetch: readFetch(options),
  };
}
