/** Why something cannot be relied on. `left-out`: the last run did not ask for it. */
export type GapReason =
  "never" | "failed" | "killed" | "partial" | "no-inputs" | "lost-inputs" | "left-out" | "too-old";

interface Reading {
  status: "read" | GapReason;
  /** When it was last known to be complete. An incremental run counts. */
  readAt: string | null;
}

export interface FolderStatus {
  /** There are no `problems`. */
  ok: boolean;
  /** The start of the latest run that is over. */
  lastRunAt: string | null;
  isRunning: boolean;
  /** A run failed, was killed or is too old, or a dataset has lost its inputs. */
  problems: string[];
  /** What else the folder could not see. */
  warnings: string[];
  datasets: (Reading & {
    dataset: string;
    lists: { scope: string; failure: string | null; readAt: string | null; readInFullAt: string | null }[];
  })[];
  watchlists: (Reading & { kind: string })[];
}
