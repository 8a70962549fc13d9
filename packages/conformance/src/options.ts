import { CannotRunError } from "./errors.ts";
import { matcher } from "./patterns.ts";
import { flagName, inputNames } from "./readings.ts";

export interface ConformanceOptions {
  /** Checks an embedded mock, with every check on. Needs `@threat-intel/mock`. */
  mock?: boolean;
  /** The server to check. Default: `THREAT_INTEL_BASE_URL`. */
  baseUrl?: string;
  /** Default: `THREAT_INTEL_API_KEY`. */
  apiKey?: string;
  /** Creates, updates and deletes, in a group of the suite's own. */
  allowWrites?: boolean;
  /** Fills each quota for a moment. Implies `allowWrites`. */
  exhaustQuota?: boolean;
  /** The most creates of one kind that filling its quota may take. Default: 200. */
  maxCreates?: number;
  /** The most pages that one walk reads. Default: 25. */
  maxPages?: number;
  /** The most requests under way at once. Default: 8. */
  concurrency?: number;
  /** The time for one request, body included. Default: 20 seconds. */
  timeoutMs?: number;
  /** The time for the whole run, cleanup aside. Default: 30 minutes. */
  maxTimeMs?: number;
  /** Id patterns of the checks to run. */
  only?: string[];
  /** Id patterns of the checks to leave out. */
  skip?: string[];
  /** Values to use in place of those found in the account, such as `{ bin: "000123" }`. */
  inputs?: Record<string, string>;
  /** A file of id patterns, one a line, of checks that are known to fail. */
  knownFailures?: string;
  /** A file to write the report to, as JSON. */
  json?: string;
  /** A file to write the report to, as JUnit XML. */
  junit?: string;
  /** A file to write the report to, as one HTML page. */
  html?: string;
  /** A file to write an OpenAPI Overlay to, with the fields seen where the contract shows none. */
  observe?: string;
  /** Stops the run. What it made is removed before it rejects. */
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}

export interface Target {
  baseUrl: string;
  apiKey: string;
}

const limits = {
  maxCreates: { flag: "--max-creates", preset: 200, most: 10_000 },
  maxPages: { flag: "--max-pages", preset: 25, most: 100_000 },
  concurrency: { flag: "--concurrency", preset: 8, most: 64 },
  timeoutMs: { flag: "--timeout", preset: 20_000, most: 300_000 },
  maxTimeMs: { flag: "--max-time", preset: 1_800_000, most: 86_400_000 },
};

export interface Conduct extends Record<keyof typeof limits, number> {
  allowWrites: boolean;
  exhaustQuota: boolean;
  inputs: Record<string, string>;
  isSkipped(id: string): boolean;
}

export type Settings = Target & Conduct;

export function conductOf(options: ConformanceOptions): Conduct {
  const limit = (name: keyof typeof limits): number => {
    const { flag, preset, most } = limits[name];
    const value = options[name] ?? preset;
    if (Number.isInteger(value) && value >= 1 && value <= most) return value;
    const range = name.endsWith("Ms")
      ? `a time above 0 and up to ${most / 1000} seconds`
      : `a whole number from 1 to ${most}`;
    throw new CannotRunError(`${flag} takes ${range}.`);
  };
  const { inputs = {}, skip = [], mock = false } = options;
  for (const [name, value] of Object.entries(inputs)) {
    if (!inputNames.includes(name))
      throw new CannotRunError(`There is no input "${name}". Choose from: ${inputNames.join(", ")}.`);
    if (!/^(?!\.\.?$)\P{C}+$/u.test(value))
      throw new CannotRunError(`--${flagName(name)} needs a value. Give one, or leave it out.`);
  }
  const exhaustQuota = options.exhaustQuota ?? (mock && options.allowWrites !== false);
  return {
    maxCreates: limit("maxCreates"),
    maxPages: limit("maxPages"),
    concurrency: limit("concurrency"),
    timeoutMs: limit("timeoutMs"),
    maxTimeMs: limit("maxTimeMs"),
    exhaustQuota,
    allowWrites: exhaustQuota || (options.allowWrites ?? mock),
    inputs,
    isSkipped: matcher(skip),
  };
}

/** Neither value is ever repeated in a message: a key may have been pasted in the URL's place. */
export function liveTarget(options: ConformanceOptions): Target {
  const address = (options.baseUrl ?? process.env.THREAT_INTEL_BASE_URL ?? "").trim();
  const apiKey = (options.apiKey ?? process.env.THREAT_INTEL_API_KEY ?? "").trim();
  if (!address)
    throw new CannotRunError(
      "There is no target. Pass --mock or --base-url URL, or set THREAT_INTEL_BASE_URL.",
    );
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new CannotRunError("The base URL is not an http or https URL. Write it like https://ti.example.");
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new CannotRunError("The base URL has a user, a password, a query or a fragment. Leave that out.");
  }
  if (!apiKey) throw new CannotRunError("There is no API key. Set THREAT_INTEL_API_KEY.");
  if (!/^[ -~]+$/.test(apiKey)) {
    throw new CannotRunError(
      "The API key has a character that a header cannot carry. Copy THREAT_INTEL_API_KEY again.",
    );
  }
  return { baseUrl: url.origin + url.pathname.replace(/\/+$/, "").replace(/\/api\/v1$/, ""), apiKey };
}
