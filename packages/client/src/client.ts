import type { paths } from "@threat-intel/types";
import createFetchClient, { type Client as FetchClient } from "openapi-fetch";
import { parse, unwrap } from "./envelope.ts";
import { type Answer, answerOf } from "./failures.ts";
import type { Methods } from "./generated/methods.ts";
import { operations } from "./generated/tables.ts";
import { type Inputs, readInputs } from "./inputs.ts";
import { isWrite, type Operation } from "./operation.ts";
import { type ClientOptions, checkOptions } from "./options.ts";
import { pagedList } from "./paging.ts";
import { send } from "./retry.ts";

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
  const common = {
    baseUrl,
    headers: { accept: "application/json", authorization: `Bearer ${apiKey}` },
    // Followed, a 301 would turn a create into the list's GET, and report success.
    redirect: "manual",
  } as const;

  async function exchange(
    operation: Operation,
    request: Request,
    signals: (AbortSignal | undefined)[],
  ): Promise<Answer> {
    if (operation.keyless) request.headers.delete("authorization");
    return answerOf(operation, await send(request, isWrite(operation), settings, signals), settings);
  }

  const raw = createFetchClient<paths>({
    ...common,
    async fetch(request) {
      const { method, url, signal } = request;
      const path = url.slice(baseUrl.length).replace(/\?.*/, "");
      const known = operations.find((operation) => operation.method === method && operation.path === path);
      const { response, bytes } = await exchange(
        { shape: "object", ...known, name: "raw", method, path },
        request,
        [signal],
      );
      return new Response(bytes.length > 0 ? bytes : null, response);
    },
  });

  // The methods let openapi-fetch build the request but keep the answer, which saves streaming each body twice.
  const request = createFetchClient({ ...common, bodySerializer: (json: unknown) => json })
    .request as UntypedRequest;
  const nothing = new Response(null, { status: 204 });

  async function call(operation: Operation, inputs: Inputs, stop?: AbortSignal): Promise<() => unknown> {
    const { path, query, body, options } = inputs;
    let answer: Answer;
    await request(operation.method, operation.path, {
      params: { path, query },
      body,
      async fetch(built: Request) {
        answer = await exchange(operation, built, [options.signal, stop]);
        return nothing;
      },
    });
    return () => parse(operation, answer, settings);
  }

  function methodFor(operation: Operation): (...args: unknown[]) => unknown {
    if (operation.shape === "page") {
      return (...args) => {
        // Read now, since the caller may reuse its objects. A refusal waits for the list's use, like any failure.
        const inputs = (async () => readInputs(operation, args))();
        inputs.catch(() => {});
        return pagedList(operation, inputs, (forPage, stop) => call(operation, forPage, stop));
      };
    }
    return async (...args) => {
      const inputs = readInputs(operation, args);
      return inputs.isEmptyDelete ? { count: 0 } : unwrap(operation, (await call(operation, inputs))());
    };
  }

  const client: Namespace = { raw };
  for (const operation of operations) {
    const names = operation.name.split(".");
    let parent = client;
    for (const name of names.slice(0, -1)) {
      parent[name] ??= {};
      parent = parent[name] as Namespace;
    }
    parent[names.at(-1) as string] = methodFor(operation);
  }
  return client as unknown as Client;
}
