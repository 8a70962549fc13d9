import { applyProfile } from "@threat-intel/model";
import { contractModel } from "@threat-intel/model/contract";
import { InputError } from "@threat-intel/node-io/errors";
import type { OperationId } from "./generated/operations.ts";
import type { LoggedRequest } from "./http/logged-request.ts";
import type { DayChanges } from "./records/day-changes.ts";
import type { Fault, Scenario, Suggested } from "./scenario/format.ts";
import { type App, createApp } from "./server/app.ts";
import { createFetch } from "./server/fetch.ts";
import { listen } from "./server/server.ts";

export type { LoggedRequest } from "./http/logged-request.ts";
export type { DayChanges } from "./records/day-changes.ts";
export type { Fault, Scenario } from "./scenario/format.ts";

export interface CreateMockOptions {
  /** The key of the main workspace. `test-key` by default. */
  apiKey?: string;
  scenario?: Scenario;
  /** The parsed profile of a real server. The mock then speaks as that server does. */
  profile?: object;
}

export interface StartMockOptions extends CreateMockOptions {
  /** 0 by default, which takes a free port. */
  port?: number;
  /** `127.0.0.1` by default. */
  host?: string;
}

interface Mock {
  /** The base URL for a client. */
  readonly url: string;
  readonly apiKey: string;
  /** The key of a second workspace, which starts with no watchlists. */
  readonly otherApiKey: string;
  /** Moves on a day: leaks arrive, and some exposure changes, is fixed or comes back. The watchlists stay. */
  advance(): Promise<DayChanges>;
  /** Replaces the records of one operation, such as `listCves`. */
  setRecords(operationId: Suggested<OperationId>, records: readonly object[]): Promise<void>;
  /** Adds a fault from now until a reset. The watchlists, the day and the request log stay. */
  addFault(fault: Fault): Promise<void>;
  /** The latest requests to the API, oldest first. */
  requests(): Promise<LoggedRequest[]>;
  /** Restores the starting scenario and day, and empties the request log. */
  reset(): Promise<void>;
}

export interface RunningMock extends Mock {
  /** Stops listening, and ends every open connection. */
  close(): Promise<void>;
}

export interface InProcessMock extends Mock {
  /** Sends a request straight to the mock, whatever its host. */
  readonly fetch: typeof fetch;
}

function appFrom(options: StartMockOptions, knownOptions: string[]): App {
  // Otherwise a misspelt option would silently give the default account.
  const unknown = Object.keys(options).find((name) => !knownOptions.includes(name));
  if (unknown)
    throw new InputError(`There is no option "${unknown}". The options are ${knownOptions.join(", ")}.`);
  return createApp(applyProfile(contractModel(), options.profile), options);
}

const mockOf = (app: App, url: string): Mock => ({
  url,
  apiKey: app.apiKey,
  otherApiKey: app.otherApiKey,
  advance: async () => app.advance(),
  setRecords: async (operationId, records) => app.setRecords(operationId, records),
  addFault: async (fault) => app.addFault(fault),
  requests: async () => app.requests(),
  reset: async () => app.reset(),
});

/** Starts a mock that listens on a socket. */
export async function startMock(options: StartMockOptions = {}): Promise<RunningMock> {
  const app = appFrom(options, ["port", "host", "apiKey", "scenario", "profile"]);
  const { url, close } = await listen(app, options.port);
  return { ...mockOf(app, url), close };
}

/** Makes a mock with no socket. Hand its `url`, `apiKey` and `fetch` to a client. */
export async function createMock(options: CreateMockOptions = {}): Promise<InProcessMock> {
  const app = appFrom(options, ["apiKey", "scenario", "profile"]);
  // The name can never resolve, so a request that bypasses `fetch` goes nowhere.
  return { ...mockOf(app, "https://mock.invalid"), fetch: createFetch(app) };
}
