import type { Severity } from "../finding.ts";

/** Somewhere that alerts are posted to. Each name, severity, dataset and choice of groups has its own position. */
export interface Channel {
  /** Such as the webhook's URL. Only a keyed hash of it is stored. */
  name?: string | undefined;
  minSeverity: Severity;
  /** `slack` is `{ text }`, `teams` an Adaptive Card, and `json` is `{ version, findings }`. */
  format: "slack" | "teams" | "json";
  /** If it rejects, the same alerts are due the next time. */
  post(message: object): Promise<void>;
}

export interface NotifyOptions extends Channel {
  /** By default, all. */
  datasets?: readonly string[] | undefined;
  /** Only findings that one of these groups covers, by name. */
  groups?: readonly string[] | undefined;
  /** Calls `post`, but leaves the alerts due. */
  dryRun?: boolean | undefined;
}

export interface NotifySummary {
  /** How many were delivered. */
  findings: number;
  messages: number;
  /** Why a post failed. */
  error: Error | null;
}
