import type { paths } from "@threat-intel/types";
import createFetchClient, {
  createFinalURL,
  createQuerySerializer,
  defaultPathSerializer,
  type Client as FetchClient,
} from "openapi-fetch";
import type { Outgoing } from "./attempt.ts";
import { unwrap } from "./envelope.ts";
import type { Methods } from "./generated/methods.ts";
import { rows } from "./generated/tables.ts";
import { type Inputs, readInputs } from "./inputs.ts";
import { toOperation } from "./operation.ts";
import { type ClientOptions, checkOptions } from "./options.ts";
import { pagedList } from "./paging.ts";
import { send } from "./transport.ts";

export interface Client extends Methods {
  /** The openapi-fetch client, with the same key, limits and retries. It gives bodies as they come. */
  readonly raw: FetchClient<paths>;
}

type Namespace = Record<string, unknown>;

/** Creates a client. Throws a `ThreatIntelError` for a missing or bad option. */
export function createClient(options: ClientOptions = {}): Client {
  const settings = checkOptions(options);
  const { baseUrl, apiKey } = settings;
  const raw = createFetchClient<paths>({
    baseUrl,
    async fetch(request) {
      const { method, signal } = request;
      const path = new URL(request.url).pathname;
      const known = rows.find((row) => row[1] === method && path.endsWith(row[2]));
      const operation = toOperation(known ?? ["raw", method, path, "any"]);
      const body = request.body && (await request.arrayBuffer());
      const [response, text] = await send(
        operation,
        { target: request, method, headers: Object.fromEntries(request.headers), body },
        settings,
        [signal],
      );
      return new Response(text || null, response);
    },
  });
  const client: Namespace = { raw };
  const querySerializer = createQuerySerializer();

  for (const row of rows) {
    const operation = toOperation(row);

    /** Sends the request. The function that it gives parses the answer. */
    async function call(
      { path, query, body, signal }: Inputs,
      stop?: AbortSignal,
    ): Promise<(isFirst?: boolean) => never> {
      // Not through `raw`: a second Request and a second stream for each call cost more than all our checks.
      const url = createFinalURL(operation.path, {
        baseUrl,
        params: { path, query },
        querySerializer,
        pathSerializer: defaultPathSerializer,
      });
      const headers: Outgoing["headers"] = body ? { "content-type": "application/json" } : {};
      const answer = await send(operation, { target: url, method: row[1], headers, body }, settings, [
        signal,
        stop,
      ]);
      return (isFirst) => unwrap(operation, answer, apiKey, isFirst) as never;
    }

    const names = row[0].split(".");
    const last = names.pop() as string;
    let parent = client;
    for (const name of names) {
      parent[name] ??= {};
      parent = parent[name] as Namespace;
    }
    parent[last] = (...args: unknown[]) => {
      // Read now, since the caller may reuse its objects. A list's refusal waits for its use, like any failure.
      const given = (async () => readInputs(operation, args))();
      given.catch(() => {});
      if (operation.shape === "page") return pagedList(operation, given as Promise<Inputs>, call);
      return given.then(async (inputs) => (inputs ? (await call(inputs))() : { count: 0 }));
    };
  }
  return client as unknown as Client;
}
