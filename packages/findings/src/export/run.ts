import type { PlacedFeed } from "../alerts/positions.ts";
import type { Account } from "../collect/account.ts";
import type { Service } from "../collect/service.ts";
import type { UnmatchedIgnores } from "../collect/unmatched-ignores.ts";
import type { Watchlists } from "../reading/context.ts";
import type { Forgotten } from "../records/forgotten.ts";
import type { Redactor } from "../redact/types.ts";
import type { Database } from "../store/database.ts";
import type { State } from "../store/state.ts";
import type { Committer } from "./committer.ts";
import type { Progress } from "./progress.ts";
import type { Settings } from "./settings.ts";

/** What all the datasets of one run share. */
export interface Run {
  number: number;
  settings: Settings;
  service: Service;
  account: Account;
  groupIds: Set<string> | undefined;
  feeds: PlacedFeed[];
  watchlists: Watchlists;
  store: Database;
  state: State;
  redactor: Redactor;
  forgotten: Forgotten;
  unmatchedIgnores: UnmatchedIgnores;
  committer: Committer;
  progress: Progress;
}
