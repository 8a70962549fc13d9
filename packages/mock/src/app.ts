// One mock, apart from how requests reach it.
import { type Account, openAccount } from "./account.ts";
import type { Operation } from "./contract.ts";
import { type Controls, control, isControlPath } from "./control.ts";
import { type Answer, answerTo, type Incoming, noContent } from "./exchange.ts";
import { Faults } from "./faults.ts";
import { DEFAULT_KEY } from "./redact.ts";
import { findOperation } from "./request.ts";
import { describe, type LoggedRequest, logLine, RequestLog, type Seen } from "./request-log.ts";
import { type Scenario, SetupError } from "./scenario.ts";
import { checkScenario } from "./scenario-check.ts";
import { serve } from "./service.ts";

export interface AppOptions {
  apiKey?: string;
  scenario?: unknown;
  host?: string;
  /** Is given a line for each request. */
  log?: (line: string) => void;
}

interface State {
  account: Account;
  faults: Faults;
  requests: RequestLog;
}

const stateOf = (scenario: Scenario): State => ({
  account: openAccount(scenario),
  faults: new Faults(scenario.faults),
  requests: new RequestLog(),
});

const preflight = ({ headers }: Incoming): Answer =>
  noContent({
    "access-control-allow-origin": "*",
    "access-control-allow-methods": "*",
    // A wildcard would leave out Authorization.
    "access-control-allow-headers": String(headers["access-control-request-headers"] ?? "authorization"),
    "access-control-max-age": 600,
  });

export class App implements Controls {
  readonly apiKey: string;
  readonly host: string | undefined;
  readonly #log: AppOptions["log"];
  readonly #start: Scenario;
  #state: State;
  #lastRequest = 0;

  constructor({ apiKey = DEFAULT_KEY, scenario, host, log }: AppOptions) {
    if (typeof apiKey !== "string" || !/^[!-~]+$/.test(apiKey))
      throw new SetupError("The API key must be printable ASCII without spaces, and not empty.");
    this.apiKey = apiKey;
    this.host = host;
    this.#log = log;
    this.#start = checkScenario(scenario);
    this.#state = stateOf(this.#start);
  }

  reset(): void {
    this.#state = stateOf(this.#start);
  }

  load(scenario: unknown): void {
    this.#state = stateOf(checkScenario(scenario));
  }

  requests(): LoggedRequest[] {
    return this.#state.requests.read(this.apiKey);
  }

  /** Never throws or rejects. An operation takes effect and is answered at once, with no promise to pay for. */
  handle(request: Incoming): Answer | Promise<Answer> {
    if (isControlPath(request.path))
      return control(this, request)
        .catch(answerTo)
        .then((answer) => this.#finish(request, answer));
    if (request.method === "OPTIONS") return this.#finish(request, preflight(request));

    const { account, faults, requests } = this.#state;
    let operation: Operation | undefined;
    let answer: Answer;
    try {
      const found = findOperation(request);
      operation = found;
      answer = faults.apply(found, () => serve(account, this.apiKey, found, request));
    } catch (thrown) {
      answer = answerTo(thrown);
    }
    answer.headers["access-control-allow-origin"] = "*";
    answer.headers["access-control-expose-headers"] = "*";
    return this.#finish(request, answer, operation, requests);
  }

  #finish(request: Incoming, answer: Answer, operation?: Operation, requests?: RequestLog): Answer {
    const id = `req-${++this.#lastRequest}`;
    answer.headers["x-request-id"] = id;
    const status = answer.drop && answer.drop !== "during" ? null : answer.status;
    const seen: Seen = { id, request, operation: operation?.id, status };
    requests?.add(seen);
    this.#log?.(logLine(describe(seen, this.apiKey)));
    return answer;
  }
}
