/** A failure on demand. */
export interface Fault {
  /** An operation id, a method and path such as `GET /api/v1/exposure/cves`, or `*` for every operation. */
  operation: string;
  /** Answers with this error, from 400 to 599, and stores nothing. */
  status?: number;
  /** The `Retry-After` header that goes with `status`: seconds, or any text. */
  retryAfter?: number | string;
  /** Answers with this body, and stores nothing. A string is sent as it is, anything else as JSON. */
  body?: unknown;
  /** Drops the connection `before` the request takes effect, `after` it, or `during` the answer's body. */
  drop?: "before" | "after" | "during";
  /** Holds the answer back for this long. */
  delayMs?: number;
  /** How many requests meet the fault. By default, all. */
  times?: number;
  /** How many requests pass before the first that meets the fault. */
  skip?: number;
}

/** What the mock's account holds, and how the mock behaves. */
export interface Scenario {
  version?: 1;
  /** The same seed gives the same records. 1 by default. */
  seed?: number;
  /** Starts the account without the sample watchlists. */
  empty?: boolean;
  /** The length of each paged list. 120 by default. */
  records?: number;
  /** The most records that a page holds. 50 by default. */
  pageSize?: number;
  /** The most entries of a kind that the account may hold. 10 by default. */
  quotas?: { domains?: number; keywords?: number; bins?: number };
  /** Which documented shape a delete answers with. `flat` by default. */
  deleteShape?: "flat" | "wrapped";
  /** `denied` refuses new domains, keywords and BINs with 403. */
  billing?: "active" | "denied";
  faults?: readonly Fault[];
  /** Your own data. Each list takes the place of the sample one. */
  data?: {
    /** Names, or groups as the service lists them. */
    groups?: readonly (string | object)[];
    /** By kind, such as `domain`: values, or entries as the service lists them. */
    entries?: Record<string, readonly (string | object)[]>;
    /** By operation id, such as `listCves`. */
    records?: Record<string, readonly object[]>;
  };
}

/** A scenario or an option that cannot be used. The message has the place, the cause and the remedy. */
export class SetupError extends Error {}
