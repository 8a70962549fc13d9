// The export as users see it. It names no type of the model, which is private.

import type { ClientOptions } from "@threat-intel/client";
import type { Channel } from "../alerts/types.ts";
import type { EventType, Severity } from "../finding.ts";
import type { OutputFormat } from "../formats/names.ts";

export interface ExportOptions {
  /** The export folder. It is created if need be. */
  out: string;
  /** By default, all. */
  datasets?: readonly string[] | undefined;
  /** As for `createClient`, with the profile if there is one. */
  client?: ClientOptions | undefined;
  /** Takes domains and BINs from these groups only, by name or id. */
  groups?: readonly string[] | undefined;
  /** Asks for records from this day on, as YYYY-MM-DD. A run with a date window resolves nothing. */
  since?: string | undefined;
  /** Asks for records before this day. */
  until?: string | undefined;
  /** By default `raw`. */
  formats?: readonly OutputFormat[] | undefined;
  /** Cuts ECS and OCSF lines to this many bytes, from 2,048, and marks those that it cut. */
  maxLineBytes?: number | undefined;
  /** Also rebuilds `<dataset>.csv` from the raw output. */
  csv?: boolean | undefined;
  /** Appends every event since this day to the outputs again. */
  replay?: string | undefined;
  /** The text of CISA's catalogue of known exploited vulnerabilities, as JSON or CSV. The folder remembers it. */
  kevCatalogue?: string | undefined;
  /** The mode of new output files. By default 0o600. */
  fileMode?: number | undefined;
  /** Fields whose changes do not count: names, or paths such as `scan.id`. The folder remembers them. */
  ignoreFields?: readonly string[] | undefined;
  /** Further fields to treat as secrets. The folder remembers them. */
  redactFields?: readonly string[] | undefined;
  /** Fields to leave as they are, in this run. */
  keepFields?: readonly string[] | undefined;
  /** Writes secrets to the raw output as they come. A folder cannot change this choice. */
  revealSecrets?: boolean | undefined;
  /** The most requests at once, from 1 to 64. By default 8. */
  concurrency?: number | undefined;
  /** The most requests a second. Without it, the run slows down once the service refuses some. */
  maxRate?: number | undefined;
  /** The longest that the whole run waits for a rate limit. By default 900. */
  maxWaitSeconds?: number | undefined;
  /** Asks for leaks and victims only from two days before their last complete reading. */
  incremental?: boolean | undefined;
  /** How often an incremental run still reads each list in full. By default 7. */
  fullEveryDays?: number | undefined;
  /** Lets the folder take records from another `entrepriseid`, to which it then belongs. */
  allowWorkspaceChange?: boolean | undefined;
  /** Gets the alerts that are due for these datasets, a run's failure, and the recovery. */
  channel?: Channel | undefined;
  /** Short for a `channel` in Slack's format. If `post` rejects, the next run tries again. */
  notify?: { minSeverity: Severity; post(message: { text: string }): Promise<void> } | undefined;
  /** Stops the run. What was fetched is kept, and the summary's failure is the signal's reason. */
  signal?: AbortSignal | undefined;
  onWarning?: ((message: string) => void) | undefined;
  onProgress?: ((progress: ExportProgress) => void) | undefined;
  /** Called as each dataset is done. */
  onDataset?: ((summary: DatasetSummary) => void) | undefined;
}

export interface ExportProgress {
  /** A list is one scope of one dataset. One that is partly read counts as a fraction. */
  listsDone: number;
  lists: number;
  fetched: number;
}

export interface ExportCounts {
  /** The records that the service gave. */
  fetched: number;
  /** Those that were new, changed or reopened. */
  written: number;
}

export interface ScopeSummary extends ExportCounts {
  scope: string;
  /** Records that came more than once. */
  repeated: number;
  error: Error | null;
}

export interface DatasetSummary extends ExportCounts {
  dataset: string;
  /** `no-inputs`: it is requested for each domain or BIN, and none is watched. */
  status: "ok" | "failed" | "no-inputs";
  events: Record<EventType, number>;
  /** The records that had a forgotten account, and were withheld in whole or in part. Absent if nobody is forgotten. */
  withheld?: number;
  scopes: ScopeSummary[];
}

export interface ExportFailure {
  /** Null if it concerns the whole run. */
  dataset: string | null;
  scope: string | null;
  error: Error;
  /** The same export may succeed later, with no change. */
  isTemporary: boolean;
}

export interface ExportSummary extends ExportCounts {
  finishedAt: string;
  withheld?: number;
  datasets: DatasetSummary[];
  failures: ExportFailure[];
}
