export interface ConformanceOptions {
  /** Checks an embedded mock, with every check on. Needs `@threat-intel/mock`. */
  mock?: boolean;
  /** A HAR file to judge in place of a live server. Nothing is sent, and no key is needed. */
  har?: string;
  /** The server to check. Default: `THREAT_INTEL_BASE_URL`. With `har`, the only one to judge. */
  baseUrl?: string;
  /** Default: `THREAT_INTEL_API_KEY`. */
  apiKey?: string;
  /** A key of another workspace, for the isolation checks. Default: `THREAT_INTEL_OTHER_API_KEY`. */
  otherApiKey?: string;
  /** The server's profile, as parsed JSON. Default: the file that `THREAT_INTEL_PROFILE` names. */
  profile?: object;
  /** Creates, updates and deletes, in a group of the suite's own. */
  allowWrites?: boolean;
  /** Fills each quota for a moment. Implies `allowWrites`. */
  exhaustQuota?: boolean;
  /** Also sends what a careless client would. Bad bodies need `allowWrites` too. */
  badInput?: boolean;
  /** The most creates of one kind that filling its quota may take. Default: 200. */
  maxCreates?: number;
  /** The most pages that one walk reads. Default: 25. */
  maxPages?: number;
  /** The most requests under way at once. Default: 8. */
  concurrency?: number;
  /** The most requests a second, for a rate limit that you know. By default the run slows down when it meets one. */
  maxRate?: number;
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
  /** The JSON report of an earlier run. This run's report then says what has changed. */
  baseline?: string;
  /** Fails the run if a field of the baseline is lost or has another type. */
  failOnDrift?: boolean;
  /** A file to write the report to, as JSON. */
  json?: string;
  /** A file to write the report to, as JUnit XML. */
  junit?: string;
  /** A file to write the report to, as one HTML page. */
  html?: string;
  /** A file to write an OpenAPI Overlay to, with the fields seen where the contract shows none. */
  observe?: string;
  /** Stops the run. What it created is removed before it rejects. */
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
  /** Receives warnings about the set-up, such as a proxy that cannot be used. */
  onWarning?: (message: string) => void;
}
