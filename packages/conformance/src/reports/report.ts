// The report's format. Fields may be added to it without a new version.
import type { ReturnedFields } from "../discovery/returned-fields.ts";
import type { Readiness } from "./readiness.ts";

export type CheckStatus = "passed" | "failed" | "warned" | "skipped";

export interface CheckResult {
  /** `area/rule/operationId`. */
  id: string;
  /** Only a MUST can fail. A SHOULD rests on an assumption, and warns. */
  level: "MUST" | "SHOULD";
  status: CheckStatus;
  /** What was seen, or why the check was skipped. */
  message: string;
  expected: string;
  /** The part of the specification. */
  spec: string;
  /** The method and path. */
  operation: string;
  /** Repeats the request that showed the problem. A comment line above it says what to set up, if anything. */
  curl?: string;
  /** Present if the problem is only that the operation is down. All checks of one outage have the same text. */
  outage?: string;
}

export interface ConformanceReport {
  /** The version of this format. */
  version: 1;
  /** The base URL, or `mock`. */
  target: string;
  /** A sentence that starts with `PASSED`, `FAILED` or `INCONCLUSIVE`. */
  verdict: string;
  /** The command's exit code. 2 means that the run was cut short before any MUST had failed. */
  exitCode: 0 | 1 | 2;
  /** Present if the run could not make all of its checks. */
  cutShort?:
    | "rate-limit"
    | "maintenance"
    | "key-refused"
    | "other-key-refused"
    | "account-changed"
    | "could-not-run";
  /** Present if a rate limit slowed the run down: how many requests it refused, and then let through. */
  limitedRequests?: number;
  /** An ISO 8601 time. */
  startedAt: string;
  durationMs: number;
  options: ReportedOptions;
  summary: Record<CheckStatus, number>;
  /** `exercised` counts those that served a valid request. `notExercised` has the method and path of the others. */
  operations: { exercised: number; total: number; notExercised?: string[] };
  /** How many checks the options kept from running, and why. */
  leftOut: { reason: string; checks: number }[];
  /** Present if the run judged a recording, or was a proxy. */
  traffic?: TrafficSummary;
  /** Present with a baseline. */
  changes?: Changes;
  /** Present with a baseline: what it knew and this run could not see, for the next run to compare with. */
  carried?: Carried;
  /** Present without a profile: whether sync and each dataset work on this server as they are. */
  readiness?: Readiness[];
  checks: CheckResult[];
  /** What each operation returned, by operation id: names, types and counts, and no values. */
  fields: Record<string, ReturnedFields>;
  /** What the run created and could not remove. */
  leftovers: string[];
  /** Present if any of the account's own groups and entries vanished or changed while the run wrote. */
  changedRecords?: string[];
  /** What the report's terms mean. */
  terms: Record<string, string>;
}

export interface TrafficSummary {
  source: "recording" | "proxy";
  /** How many exchanges with the API were judged. */
  judged: number;
  /** How many exchanges were not the API's. */
  skipped: number;
  /** The ids of the operations that were seen. */
  operations: string[];
  /** What could not be judged, and in how many exchanges. */
  notJudged: { what: string; exchanges: number }[];
}

export interface ReportedOptions {
  /** Absent in a live run. */
  source?: TrafficSummary["source"];
  only: string[];
  skip: string[];
  allowWrites: boolean;
  exhaustQuota: boolean;
  badInput: boolean;
  failOnDrift: boolean;
  hasOtherApiKey: boolean;
  hasProfile: boolean;
  /** The names of the inputs that were supplied. Their values may be private. */
  inputs: string[];
  knownFailures?: string;
  baseline?: string;
  maxCreates: number;
  maxPages: number;
  concurrency: number;
  maxRate?: number;
  timeoutMs: number;
  maxTimeMs: number;
}

export interface Changes {
  /** A report of version 0.1.0 has no time and no fields. */
  baseline: { target: string; startedAt?: string };
  /** Why no fields were compared, if none were. */
  fieldsNotCompared?: string;
  /** Checks that newly fail, warn or pass. `from` is absent if the baseline lacks the check. */
  checks: { id: string; from?: CheckStatus; to: CheckStatus }[];
  /** Checks that ran in the baseline, and were skipped or left out this time. */
  notRun: { id: string; from: CheckStatus }[];
  fields: FieldChange[];
  /** Operations that only one of the two runs saw, so that their fields were not compared. */
  notCompared: { operationId: string; seenIn: "baseline" | "this run" }[];
  /** `records` is how many the list had. */
  emptiedLists: { operationId: string; records: number }[];
  /** Lists that were empty. `records` is how many they have now. */
  filledLists: { operationId: string; records: number }[];
}

export interface Carried {
  /** The last status of each check that did not run, by its id. */
  checks: Record<string, CheckStatus>;
  /** For the next run, these take the place of the report's own `fields`. */
  fields: Record<string, ReturnedFields>;
  /** Every list that was empty when it was last read. */
  emptyLists: string[];
}

export interface FieldChange {
  operationId: string;
  path: string;
  change: "added" | "lost" | "retyped";
  /** Its JSON types in the baseline, and now. */
  from: string[];
  to: string[];
}
