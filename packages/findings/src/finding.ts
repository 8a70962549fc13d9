/** From the most severe to the least. */
export const SEVERITIES = ["critical", "high", "medium", "low", "info", "unknown"] as const;
export type Severity = (typeof SEVERITIES)[number];

export const EVENT_TYPES = ["new", "changed", "resolved", "reopened"] as const;
export type EventType = "new" | "changed" | "resolved" | "reopened";

export const TAGS = ["executive", "known-exploited"] as const;
export type Tag = "executive" | "known-exploited";

export const TRIAGES = ["handled", "false-positive", "accepted"] as const;
export type Triage = "handled" | "false-positive" | "accepted";

/** One thing that the service reports, followed from run to run. Times are ISO 8601, in UTC. */
export interface Finding {
  /** Stays the same for as long as the folder exists. */
  id: string;
  dataset: string;
  /** The domain or BIN that the list was requested for, or `account`. */
  scope: string;
  status: "open" | "resolved";
  /** Its latest event. */
  event: EventType;
  severity: Severity;
  title: string;
  firstSeen: string;
  lastSeen: string;
  /** The redacted record, as of the latest event. */
  record: Record<string, unknown>;
  /** The names of the watchlist groups that cover it. */
  groups: string[];
  tags: Tag[];
  /** Its mark. Null if it has none, or if that has lapsed. */
  triage: Triage | null;
}

/** Something that happened to a finding, with the finding as it was then. */
export interface FindingEvent {
  /** Unique to the event, and the same when it is replayed. */
  id: string;
  /** Its place in the event log. */
  sequence: number;
  type: EventType;
  time: string;
  findingId: string;
  firstSeen: string;
  dataset: string;
  scope: string;
  severity: Severity;
  title: string;
  /** The `_id` of the record's raw line. */
  contentId: string;
  /** The redacted record, as the JSON of an object. */
  recordJson: string;
  groups: string[];
  tags: Tag[];
  triage: Triage | null;
  /** The record is as it was: its mark, its tags or its severity changed. */
  isReassessment: boolean;
}

export const severitiesFrom = (least: Severity): Severity[] =>
  SEVERITIES.slice(0, SEVERITIES.indexOf(least) + 1);

export const isMoreSevere = (a: Severity, b: Severity): boolean =>
  SEVERITIES.indexOf(a) < SEVERITIES.indexOf(b);

interface Priority {
  tags: readonly string[];
  severity: Severity;
  /** How much there is: logins, hosts, flaws or the like. */
  amount: number;
}

/** The one order of every list: tagged first, then by severity, then by how much there is. */
export const byPriority = (a: Priority, b: Priority): number =>
  Number(b.tags.length > 0) - Number(a.tags.length > 0) ||
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
  b.amount - a.amount;
