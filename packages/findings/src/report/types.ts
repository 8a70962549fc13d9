// The report as users see it. `ReportData` is a stored format: keys may be added, and none may change.
import type { GapReason } from "../coverage/types.ts";
import type { EventType, Severity, Tag } from "../finding.ts";

export interface ReportOptions {
  /** The first day of the period, as YYYY-MM-DD in UTC. By default the period is the last seven days. */
  since?: string | undefined;
  /** A list that was last read longer ago than this is not shown as clear. By default 26 hours. */
  maxAgeMs?: number | undefined;
}

export interface Report {
  data: ReportData;
  /** One page that loads nothing. */
  html(): string;
}

export interface ReportData {
  version: 1;
  generatedAt: string;
  since: string;
  /** Why the counts may be too low: the last export failed, is too old, or left something unread. */
  warnings: string[];
  counts: {
    /** Open findings. */
    byDataset: Record<string, number>;
    /** Open findings. */
    bySeverity: Record<Severity, number>;
    /** Events in the period. */
    byEvent: Record<EventType, number>;
    /** Findings, each counted once. `urgent` are critical or high, and need action. The rest are of the period. */
    findings: { urgent: number; newOrReopened: number; worse: number; resolved: number; marked: number };
  };
  datasets: DatasetCounts[];
  /** This list and those below are whole, in order of priority, and without marked findings. */
  leakedAccounts: { account: string; sites: string[]; tags: Tag[] }[];
  infectedDevices: { device: string; malware: string[]; accounts: string[]; tags: Tag[] }[];
  patchList: { host: string; severity: Severity; flaws: string[]; ports: number[]; tags: Tag[] }[];
  cardsByBin: { bin: string; cards: number }[];
  reusedPasswords: { accounts: string[] }[];
  exposedHosts: { host: string; severity: "critical" | "high"; ports: number[] }[];
  ransomwareMatches: { victim: string; matched: string }[];
  /** How many victims each watched ransomware group has. */
  watchedGroups: { group: string; victims: number }[];
  /** CISA's catalogue, which gives the tag `known-exploited`. Null if no export was given one. */
  exploitedCatalogue: { date: string | null } | null;
  gaps: CorrelationGap[];
  workListGaps: WorkListGap[];
}

export interface DatasetCounts {
  dataset: string;
  /** When an export last read all of it. Null if none has. */
  readInFullAt: string | null;
  open: number;
  /** In the period. */
  events: Record<EventType, number>;
  /** Null if the last export read it, and recently. */
  gap: { reason: GapReason; message: string } | null;
}

/** Why a list could not be made, or may be incomplete. */
export interface ReportGap {
  dataset: string;
  /** The role that records lacked, or whose values could not be used. Null if something was not read. */
  role: string | null;
  /** Why it was not read. Null if it was. */
  reason: GapReason | null;
  message: string;
}

interface CorrelationGap extends ReportGap {
  correlation: "reusedPasswords" | "exposedHosts" | "ransomwareMatches";
}

interface WorkListGap extends ReportGap {
  list: "leakedAccounts" | "infectedDevices" | "patchList" | "cardsByBin";
}
