import { App } from "./app.ts";
import { fetchFrom } from "./fetch.ts";
import { type Scenario, SetupError } from "./scenario.ts";
import { listen } from "./server.ts";

export type { Fault, Scenario } from "./scenario.ts";

export interface CreateMockOptions {
  /** The one key that the mock accepts. `test-key` by default. */
  apiKey?: string;
  scenario?: Scenario;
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
  /** Restores the starting scenario, and empties the request log. */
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

/** A misspelt option would give the default account in silence. */
function refuseUnknown(options: object, known: string[]): void {
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown) throw new SetupError(`There is no option "${unknown}". The options are ${known.join(", ")}.`);
}

/** Starts a mock that listens on a socket. */
export async function startMock(options: StartMockOptions = {}): Promise<RunningMock> {
  refuseUnknown(options, ["port", "host", "apiKey", "scenario"]);
  const app = new App(options);
  return { ...(await listen(app, options.port)), apiKey: app.apiKey, reset: async () => app.reset() };
}

/** Makes a mock with no socket. Hand its `url`, `apiKey` and `fetch` to a client. */
export async function createMock(options: CreateMockOptions = {}): Promise<InProcessMock> {
  refuseUnknown(options, ["apiKey", "scenario"]);
  const app = new App(options);
  // The name can never resolve, so a request that misses `fetch` goes nowhere.
  return {
    url: "https://mock.invalid",
    apiKey: app.apiKey,
    fetch: fetchFrom(app),
    reset: async () => app.reset(),
  };
}
