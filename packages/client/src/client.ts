import type { paths } from "@threat-intel/types";
import createFetchClient, { type Client as FetchClient } from "openapi-fetch";
import type { Outgoing } from "./attempt.ts";
import { unwrap } from "./envelope.ts";
import type { Methods } from "./generated/methods.ts";
import { rows } from "./generated/tables.ts";
import { type Inputs, readInputs } from "./inputs.ts";
import { toOperation } from "./operation.ts";
import { type ClientOptions, checkOptions } from "./options.ts";
import { pagedList } from "./paging.ts";
import { type Answer, send } from "./transport.ts";

export interface Client extends Methods {
  /** The openapi-fetch client, with the same key, limits and retries. It gives bodies as they come. */
  readonly raw: FetchClient<paths>;
}

type Namespace = Record<string, unknown>;
type UntypedRequest = (method: string, path: string, init: object) => Promise<unknown>;

/** Creates a client. Throws a `ThreatIntelError` for a missing or bad option. */
export function createClient(options: ClientOptions = {}): Client {
  const settings = checkOptions(options);
  const { baseUrl, apiKey } = settings;
  // Followed, a 301 would turn a create into the list's GET, and report success.
  const common = { baseUrl, redirect: "manual" } as const;
  const raw = createFetchClient<paths>({
    ...common,
    async fetch(request) {
      const { method, headers, signal } = request;
      const path = new URL(request.url).pathname;
      const known = rows.find((row) => row[1] === method && path.endsWith(row[2]));
      const operation = toOperation(known ?? ["raw", method, path, "any"]);
      const body = request.body && (await request.arrayBuffer());
      const [response, text] = await send(operation, [request, { headers, body }], settings, [signal]);
      return new Response(text || null, response);
    },
  });
  const client: Namespace = { raw };
  // For the methods, openapi-fetch builds the URL and the headers. It makes no Request (`new Array(url, init)` is
  // the pair) and never sees the answer: a second Request and a second stream cost more than all our checks.
  const build = createFetchClient({
    ...common,
    Request: Array as never,
    bodySerializer: (json: unknown) => json,
  }).request as UntypedRequest;
  const nothing = new Response(null, { status: 204 });

  for (const row of rows) {
    const operation = toOperation(row);

    /** Sends the request. The function that it gives parses the answer. */
    async function call(
      { path, query, body, signal }: Inputs,
      stop?: AbortSignal,
    ): Promise<(isFirst?: boolean) => never> {
      let answer: Answer;
      await build(row[1], operation.path, {
        params: { path, query },
        body,
        async fetch(outgoing: Outgoing) {
          answer = await send(operation, outgoing, settings, [signal, stop]);
          return nothing;
        },
      });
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
