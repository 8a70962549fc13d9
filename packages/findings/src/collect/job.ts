import type { UnknownSeverities } from "../describe/severity.ts";
import type { RevealedOutput } from "../outputs/revealed-output.ts";
import type { DatasetContext } from "../reading/context.ts";
import type { Database } from "../store/database.ts";
import type { StoredList } from "../store/lists.ts";
import type { Recorded } from "../store/pending.ts";
import type { Rules } from "./rules.ts";
import type { Scope } from "./scopes.ts";
import type { Service } from "./service.ts";
import type { VolatileFields } from "./volatile.ts";
import type { Withholder } from "./withholder.ts";

export interface Increment {
  window: Record<string, string>;
  /** The window is then read first, so that the full reading shows what windows miss. */
  isFullDue: boolean;
}

/** What it takes to collect one list in one run. */
export interface ListJob {
  service: Service;
  store: Database;
  run: number;
  context: DatasetContext;
  rules: Rules;
  scope: Scope;
  list: StoredList;
  /** The parameters of the date window, if there is one. */
  window: Record<string, string> | undefined;
  /** Present if the run is incremental, and may ask this list for what is new. */
  increment: Increment | undefined;
  concurrency: number;
  /** Absent if this run may resolve nothing in this list. */
  resolution: { isExcused: ((recordJson: string) => boolean) | undefined } | undefined;
  volatileFields: VolatileFields;
  unknownSeverities: UnknownSeverities;
  /** Absent if nobody is forgotten. */
  withholder: Withholder | undefined;
  revealedOutput: RevealedOutput | undefined;
  /** Every change to the store goes through this, which commits it soon afterwards. */
  write<Result>(change: () => Result): Result;
  /** Makes a change at the end of the open transaction: once, however often it is asked for. */
  beforeCommit(change: () => void): void;
  onRecorded(recorded: Recorded): void;
  /** Also gets the number of records in this walk so far, and the list's total if the server gives it. */
  onPage(records: unknown[], fetched: number, total: number | undefined): void;
  warn(message: string): void;
}
