// The routes that are the mock's own: /__mock/* and /docs.
import { readFile } from "node:fs/promises";
import { isIP } from "node:net";
import { type Answer, type Incoming, json, noContent, Refusal, wrongMethod } from "./exchange.ts";
import { MAX_SCENARIO_BYTES, MEBIBYTE } from "./limits.ts";
import { SetupError } from "./scenario.ts";
import { parseScenario } from "./scenario-file.ts";

export interface Controls {
  /** The name that the mock was told to listen on. */
  readonly host: string | undefined;
  reset(): void;
  load(scenario: unknown): void;
  requests(): unknown;
}

/** Names that nobody can register, and so that no web site can point at this machine. */
const PRIVATE_NAME = /^[^.]+$|\.(localhost|local|internal|test|invalid)$/;

function refuseOtherOrigins({ headers }: Incoming, ownName: string | undefined): void {
  const { origin, host = "", "sec-fetch-site": site = "none" } = headers;
  const isOwnOrigin = origin === undefined || origin === `http://${host}` || origin === `https://${host}`;
  if (!isOwnOrigin || (site !== "none" && site !== "same-origin"))
    throw new Refusal(403, "A page on another origin cannot use /__mock");
  // After DNS rebinding a foreign page counts as the same origin, and only its Host gives it away.
  const name = String(host).replace(/:\d*$/, "").toLowerCase();
  if (!isIP(name.replace(/^\[|\]$/g, "")) && !PRIVATE_NAME.test(name) && name !== ownName?.toLowerCase())
    throw new Refusal(
      403,
      "/__mock is not served under a public host name. Use the mock's address, or localhost",
    );
}

async function putScenario(controls: Controls, { body }: Incoming): Promise<Answer> {
  if (body === "too large")
    throw new Refusal(413, `The scenario is over ${MAX_SCENARIO_BYTES / MEBIBYTE} MiB`);
  try {
    controls.load(await parseScenario(body ?? Buffer.alloc(0)));
    return noContent();
  } catch (error) {
    throw error instanceof SetupError ? new Refusal(400, error.message) : error;
  }
}

function reset(controls: Controls): Answer {
  controls.reset();
  return noContent();
}

const docs = async (): Promise<Answer> => ({
  status: 200,
  headers: { "content-type": "text/html; charset=utf-8" },
  body: await readFile(new URL("./docs.html", import.meta.url)),
});

type Route = [method: string, handle: (controls: Controls, request: Incoming) => Answer | Promise<Answer>];

const routes: Record<string, Route> = {
  "/__mock/reset": ["POST", reset],
  "/__mock/scenario": ["PUT", putScenario],
  "/__mock/requests": ["GET", (controls) => json(200, controls.requests())],
  "/docs": ["GET", docs],
  "/docs/": ["GET", docs],
};

export const isControlPath = (path: string): boolean => /^\/(__mock(\/|$)|docs\/?$)/.test(path);

export async function control(controls: Controls, request: Incoming): Promise<Answer> {
  if (request.path.startsWith("/__mock")) refuseOtherOrigins(request, controls.host);
  const route = routes[request.path];
  if (!route) throw new Refusal(404, "Under /__mock are POST reset, PUT scenario and GET requests");
  const [method, handle] = route;
  if (method !== (request.method === "HEAD" ? "GET" : request.method)) throw wrongMethod([method]);
  return handle(controls, request);
}
