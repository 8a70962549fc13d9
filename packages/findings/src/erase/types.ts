export interface ForgetOptions {
  /** Also rewrites the output files. A log shipper may then send them again. */
  outputs?: boolean | undefined;
  /** Changes nothing, and says what it would do. */
  dryRun?: boolean | undefined;
}

/** A file of the folder that has or had the person, or that could not be searched. */
export interface FileTrace {
  path: string;
  state: "holds" | "rewritten" | "unchecked";
  /** Why `outputs` cannot rid it of them. */
  reason: string | null;
}

export interface ForgetSummary {
  /** The findings that were theirs alone, and are gone with their history. */
  removed: number;
  /** The findings that stay without them. */
  edited: number;
  files: FileTrace[];
  /** The service still has them on the executive watchlist. */
  isWatched: boolean;
  /** Why what was removed may still be in the store's bytes. Null if it is not. */
  storeProblem: string | null;
}
