// The mock's own routes: /__mock/* and /docs.
import { readFile } from "node:fs/promises";
import { decodeText } from "@threat-intel/node-io/encoding";
import { InputError } from "@threat-intel/node-io/errors";
import { parseJson } from "@threat-intel/node-io/json";
import { refuseOtherOrigins } from "../http/cors.ts";
import type { LoggedRequest } from "../http/logged-request.ts";
import {
  HttpError,
  jsonResponse,
  type MockRequest,
  type MockResponse,
  noContent,
  wrongMethod,
} from "../http/message.ts";
import { DEFAULT_KEY } from "../http/redact.ts";
import { inMebibytes, MAX_SCENARIO_BYTES } from "../limits.ts";
import type { DayChanges } from "../records/day-changes.ts";
import { parseScenario } from "../scenario/parse.ts";

/** What these routes need of a mock. */
export interface Controls {
  readonly apiKey: string;
  /** The name or address that it was told to listen on. */
  readonly host: string | undefined;
  reset(): void;
  loadScenario(scenario: unknown): void;
  advance(): DayChanges;
  setRecords(operationId: string, records: unknown): void;
  addFault(fault: unknown): void;
  requests(): LoggedRequest[];
}

/** One that gives no response is answered with 204. */
type Handler = (controls: Controls, request: MockRequest) => Promise<MockResponse> | Promise<void>;

function bodyOf({ body }: MockRequest): Buffer {
  if (body === "too large") throw new HttpError(413, `The body is over ${inMebibytes(MAX_SCENARIO_BYTES)}`);
  return body ?? Buffer.alloc(0);
}

async function jsonBodyOf(request: MockRequest): Promise<unknown> {
  const label = "The body";
  const { text } = await decodeText(bodyOf(request), { label });
  return parseJson(text, label);
}

async function putRecords(controls: Controls, request: MockRequest): Promise<void> {
  const operationId = request.path.slice(request.path.lastIndexOf("/") + 1);
  controls.setRecords(operationId, await jsonBodyOf(request));
}

const putScenario: Handler = async (controls, request) =>
  controls.loadScenario(await parseScenario(bodyOf(request)));

async function referencePage({ apiKey }: Controls): Promise<MockResponse> {
  const page = await readFile(new URL("./docs.html", import.meta.url), "utf8");
  // This tells the page to point its samples at this mock. A custom key may be a secret, so it is not given.
  const body = page.replace(
    "<body>",
    `<body data-mock-key="${apiKey === DEFAULT_KEY ? "default" : "custom"}">`,
  );
  return { status: 200, headers: { "content-type": "text/html; charset=utf-8" }, body };
}

const ROUTES: [method: string, path: RegExp, handle: Handler][] = [
  ["POST", /^\/__mock\/reset$/, async (controls) => controls.reset()],
  ["PUT", /^\/__mock\/scenario$/, putScenario],
  ["POST", /^\/__mock\/advance$/, async (controls) => jsonResponse(200, controls.advance())],
  ["PUT", /^\/__mock\/records\/[^/]+$/, putRecords],
  ["POST", /^\/__mock\/faults$/, async (controls, request) => controls.addFault(await jsonBodyOf(request))],
  ["GET", /^\/__mock\/requests$/, async (controls) => jsonResponse(200, controls.requests())],
  ["GET", /^\/docs\/?$/, referencePage],
];

export const isControlPath = (path: string): boolean => /^\/(__mock(\/|$)|docs\/?$)/.test(path);

export async function handleControl(controls: Controls, request: MockRequest): Promise<MockResponse> {
  if (request.path.startsWith("/__mock")) refuseOtherOrigins(request, controls.host);
  const route = ROUTES.find(([, path]) => path.test(request.path));
  if (!route)
    throw new HttpError(
      404,
      "The routes under /__mock are POST reset, PUT scenario, POST advance, PUT records/{operationId}, POST faults and GET requests",
    );
  const [method, , handle] = route;
  if (method !== (request.method === "HEAD" ? "GET" : request.method)) throw wrongMethod([method]);
  try {
    return (await handle(controls, request)) ?? noContent();
  } catch (error) {
    throw error instanceof InputError ? new HttpError(400, error.message) : error;
  }
}
