import type { Database } from "../store/database.ts";

/** What every output needs to know of the folder. */
export interface OutputPlace {
  store: Database;
  out: string;
  fileMode: number;
  maxLineBytes?: number | undefined;
  warn(message: string): void;
}
