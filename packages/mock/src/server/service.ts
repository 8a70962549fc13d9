import type { JsonObject, Model, Operation } from "@threat-intel/model";
import { type Account, createAccount, createOtherAccount } from "../account/account.ts";
import { changesToday } from "../handlers/changes-today.ts";
import { serve } from "../handlers/serve.ts";
import { bearerKey, errorResponse, HttpError, type MockRequest, type MockResponse } from "../http/message.ts";
import type { DayChanges } from "../records/day-changes.ts";
import type { Fault, Scenario } from "../scenario/format.ts";
import { type CountedFault, withFaults } from "./faults.ts";
import { admit, type Windows } from "./rate-limit.ts";

export interface Keys {
  apiKey: string;
  otherApiKey: string;
}

function unauthorized(key: string | undefined): HttpError {
  const missing = { error: "Missing API key", message: "Send the header Authorization: Bearer <API_KEY>" };
  return new HttpError(401, key === undefined ? missing : {}, { "www-authenticate": "Bearer" });
}

/** The service as one scenario sets it up, with all that has happened to it since. A reset makes a new one. */
export class Service {
  readonly #mainAccount: Account;
  readonly #accountsByKey: Map<string | undefined, Account>;
  readonly #windows: Windows = new Map();
  readonly #faults: CountedFault[];
  #addedFaults = 0;

  constructor(model: Model, scenario: Scenario, { apiKey, otherApiKey }: Keys) {
    this.#mainAccount = createAccount(model, scenario);
    this.#accountsByKey = new Map([
      [apiKey, this.#mainAccount],
      [otherApiKey, createOtherAccount(model, scenario)],
    ]);
    this.#faults = (scenario.faults ?? []).map((fault) => ({ ...fault, requests: 0 }));
  }

  /** Both workspaces move on a day. The changes are those of the main one. */
  advance(): DayChanges {
    for (const account of this.#accountsByKey.values()) account.day++;
    this.#windows.clear();
    return changesToday(this.#mainAccount);
  }

  /** Added faults keep their order, and come before the scenario's, which may apply to every request. */
  addFault(fault: Fault): void {
    this.#faults.splice(this.#addedFaults++, 0, { ...fault, requests: 0 });
  }

  setRecords(operationId: string, records: JsonObject[]): void {
    this.#mainAccount.scenarioRecords[operationId] = records;
  }

  /** The rate limit and the faults come before the check of the key, as a gateway's would. May throw a 429. */
  respond(operation: Operation, request: MockRequest): MockResponse {
    const key = bearerKey(request);
    const caller = this.#accountsByKey.get(key);
    admit(caller, this.#windows, this.#mainAccount.scenario.rateLimit);
    return withFaults(this.#faults, operation, () => {
      const account = operation.needsKey ? caller : this.#mainAccount;
      try {
        if (!account) throw unauthorized(key);
        return serve(account, operation, request);
      } catch (thrown) {
        return errorResponse(thrown, operation);
      }
    });
  }
}
