import type { Model, Operation } from "@threat-intel/model";

/** The values on the watchlists, by kind of entry, such as `domain`. A kind that was never read is absent. */
export type Watchlists = Record<string, string[]>;

/** What a format, a severity or a title may depend on, besides the record. */
export interface DatasetContext {
  dataset: string;
  /** The dataset's list, under the profile. */
  operation: Operation;
  model: Model;
  watchlists: Watchlists;
}
