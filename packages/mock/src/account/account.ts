import { type JsonObject, type Model, workspaceIdField } from "@threat-intel/model";
import type { Scenario } from "../scenario/format.ts";
import { IdRanges } from "./id-ranges.ts";
import { startingWatchlists } from "./starting-watchlists.ts";
import type { Watchlists } from "./watchlists.ts";

/** One workspace of the service: all that one API key can see and change. */
export interface Account {
  model: Model;
  scenario: Scenario;
  seed: number;
  listLength: number;
  pageSize: number;
  /** How many days the mock has advanced. */
  day: number;
  watchlists: Watchlists;
  idRanges: IdRanges;
  /** The records that the user gave, in the scenario or since, by operation id. They replace the generated ones. */
  scenarioRecords: Record<string, JsonObject[] | undefined>;
  requestCount: number;
  /** The positions of the latest records that were given out as cursors. */
  cursors: Map<string, number>;
}

export function createAccount(model: Model, scenario: Scenario): Account {
  const { seed = 1, records = 120, pageSize = 50, data } = scenario;
  return {
    model,
    scenario,
    seed,
    listLength: records,
    pageSize,
    day: 0,
    watchlists: startingWatchlists(model, scenario),
    idRanges: new IdRanges(),
    scenarioRecords: { ...data?.records } as Account["scenarioRecords"],
    requestCount: 0,
    cursors: new Map(),
  };
}

/** A second workspace has the scenario's settings, such as its quotas, but none of its data. */
export function createOtherAccount(model: Model, scenario: Scenario): Account {
  const account = createAccount(model, { ...scenario, empty: true, data: undefined });
  account.watchlists.groups.defaults[workspaceIdField(model)] = 2;
  return account;
}
