import type { OperationId, OperationRoute } from "../generated/operations.ts";

/** An editor offers the names, and any string still compiles: the mock checks it when it runs. */
export type Suggested<Names> = Names | (string & {});

/** A failure on demand. */
export interface Fault {
  /** An operation id, a method and path such as `GET /api/v1/exposure/cves`, or `*` for every operation. */
  operation: Suggested<OperationId | OperationRoute | "*">;
  /** Responds with this error, from 400 to 599, and stores nothing. */
  status?: number;
  /** The `Retry-After` header that goes with `status`: seconds, or any text. */
  retryAfter?: number | string;
  /** Responds with this body, and stores nothing. A string is sent as it is, anything else as JSON. */
  body?: unknown;
  /** Drops the connection `before` the request takes effect, `after` it, or `during` the response's body. */
  drop?: "before" | "after" | "during";
  /** Delays the response by this long. */
  delayMs?: number;
  /** How many requests get the fault. By default, all. */
  times?: number;
  /** How many requests succeed before the fault starts. */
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
  /** Which documented shape a delete responds with. `flat` by default. */
  deleteShape?: "flat" | "wrapped";
  /** `denied` refuses new domains, keywords and BINs with 403. */
  billing?: "active" | "denied";
  faults?: readonly Fault[];
  /** Each key may send this many requests in a window. Further ones get 429 until the window ends. */
  rateLimit?: { requests: number; windowMs: number };
  /** What happens on each day that the mock advances. */
  perDay?: {
    /** How many records each list gains, for each watched domain or BIN. 3 by default. */
    new?: number;
    /** The share of open exposure records that change, from 0 to 1. 0.03 by default. */
    changed?: number;
    /** The share of open exposure records that leave their list. 0.03 by default. */
    resolved?: number;
    /** The share of resolved records that come back. 0.2 by default. */
    reopened?: number;
  };
  /** Your own data. Each list replaces the sample one. */
  data?: {
    /** Names, or groups as the service lists them. */
    groups?: readonly (string | object)[];
    /** By kind, such as `domain`: values, or entries as the service lists them. */
    entries?: Record<string, readonly (string | object)[]>;
    /** By operation id, such as `listCves`. */
    records?: Record<string, readonly object[]> & { [Id in OperationId]?: readonly object[] };
  };
}
