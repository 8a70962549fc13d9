// The report as users see it. `ReportData` is a stored format: keys may be added, and none may change.
import type { EventType, Severity } from "../finding.ts";

export interface ReportOptions {
  /** The first day of the period, as YYYY-MM-DD in UTC. By default the period is the last seven days. */
  since?: string | undefined;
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
  counts: {
    /** Open findings. */
    byDataset: Record<string, number>;
    /** Open findings. */
    bySeverity: Record<Severity, number>;
    /** Events in the period. */
    byEvent: Record<EventType, number>;
  };
  datasets: DatasetCounts[];
  reusedPasswords: { accounts: string[] }[];
  exposedHosts: { host: string; severity: "critical" | "high"; ports: number[] }[];
  ransomwareMatches: { victim: string; matched: string }[];
  /** How many victims each watched ransomware group has. */
  watchedGroups: { group: string; victims: number }[];
  gaps: CorrelationGap[];
}

export interface DatasetCounts {
  dataset: string;
  /** When an export last read all of it. Null if none has. */
  readInFullAt: string | null;
  open: number;
  /** In the period. */
  events: Record<EventType, number>;
}

/** Why a correlation could not be made, or may be incomplete. */
export interface CorrelationGap {
  correlation: "reusedPasswords" | "exposedHosts" | "ransomwareMatches";
  dataset: string;
  /** The role that records lacked, or whose values could not be used. Null if the dataset has not been exported. */
  role: string | null;
  message: string;
}
