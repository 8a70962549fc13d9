// One mock, whether its requests come over a socket or in process.
import type { Model, Operation } from "@threat-intel/model";
import { InputError } from "@threat-intel/node-io/errors";
import { checkHeaderNames } from "../dialect/page-places.ts";
import { allowEveryOrigin, preflightResponse } from "../http/cors.ts";
import { errorResponse, isNeverSent, type MockRequest, type MockResponse } from "../http/message.ts";
import { DEFAULT_KEY } from "../http/redact.ts";
import { type HandledRequest, logLine, RequestLog, redactRequest } from "../http/request-log.ts";
import { createRouter } from "../requests/router.ts";
import { checkFault, checkRecords, checkScenario } from "../scenario/check.ts";
import type { Scenario } from "../scenario/format.ts";
import { type Controls, handleControl, isControlPath } from "./control.ts";
import { type Keys, Service } from "./service.ts";

export interface AppOptions {
  apiKey?: string;
  scenario?: unknown;
  host?: string;
  /** Is given a line for each request. */
  log?: (line: string) => void;
}

export interface App extends Controls, Readonly<Keys> {
  /** Never throws or rejects. A request to the API takes effect at once, and gives no promise. */
  handle(request: MockRequest): MockResponse | Promise<MockResponse>;
}

function keysFrom(apiKey: unknown = DEFAULT_KEY): Keys {
  if (typeof apiKey !== "string" || !/^[!-~]+$/.test(apiKey))
    throw new InputError("The API key must be printable ASCII without spaces, and not empty.");
  // It is made from the first, so that a mock with a secret key has no key that can be guessed.
  return { apiKey, otherApiKey: `other-${apiKey}` };
}

/** To speak a profile's dialect, pass the model with that profile applied. */
export function createApp(model: Model, options: AppOptions = {}): App {
  checkHeaderNames(model);
  const keys = keysFrom(options.apiKey);
  const secrets = Object.values(keys);
  const findOperation = createRouter(model.operations);
  const startingScenario = checkScenario(model, options.scenario);
  let service = new Service(model, startingScenario, keys);
  let requestLog = new RequestLog();
  let requestCount = 0;

  function restart(scenario: Scenario): void {
    service = new Service(model, scenario, keys);
    requestLog = new RequestLog();
  }

  /** Gives the response its request id, and logs a line. */
  function finish(request: MockRequest, response: MockResponse, operation?: Operation): HandledRequest {
    const id = `req-${++requestCount}`;
    response.headers["x-request-id"] = id;
    const status = isNeverSent(response) ? null : response.status;
    const handled = { id, request, operation: operation?.id ?? null, status };
    options.log?.(logLine(redactRequest(handled, secrets)));
    return handled;
  }

  function handleApiRequest(request: MockRequest): MockResponse {
    let operation: Operation | undefined;
    let response: MockResponse;
    try {
      operation = findOperation(request);
      response = service.respond(operation, request);
    } catch (thrown) {
      response = errorResponse(thrown, operation);
    }
    allowEveryOrigin(response);
    requestLog.add(finish(request, response, operation));
    return response;
  }

  /** The mock's own routes and CORS preflights stay out of the request log. */
  async function handleOtherRequest(request: MockRequest): Promise<MockResponse> {
    const response = isControlPath(request.path)
      ? await handleControl(app, request).catch(errorResponse)
      : preflightResponse(request);
    finish(request, response);
    return response;
  }

  const app: App = {
    ...keys,
    host: options.host,
    reset: () => restart(startingScenario),
    loadScenario: (scenario) => restart(checkScenario(model, scenario)),
    advance: () => service.advance(),
    setRecords: (operationId, records) =>
      service.setRecords(operationId, checkRecords(model, operationId, records)),
    addFault: (fault) => service.addFault(checkFault(model, fault)),
    requests: () => requestLog.read(secrets),
    handle(request) {
      const isForApi = request.method !== "OPTIONS" && !isControlPath(request.path);
      return isForApi ? handleApiRequest(request) : handleOtherRequest(request);
    },
  };
  return app;
}
