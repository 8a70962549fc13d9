// The way of every request: retries, around openapi-fetch and its middleware, around one bounded exchange.
import { isNestedOver } from "@threat-intel/model";
import createFetchClient, { type Middleware } from "openapi-fetch";
import type { Endpoint } from "../outline.ts";
import { unlessAborted } from "./abort.ts";
import { exchange, type Reply } from "./exchange.ts";
import { MAX_DEPTH } from "./json.ts";
import type { Settings } from "./options.ts";
import { replyOf } from "./outcome.ts";
import { withRetries } from "./retry.ts";

/** A request in a form that can be sent again. */
export interface Outgoing {
  params?: { path: Record<string, unknown>; query: Record<string, unknown> };
  /** Takes the place of the endpoint's URL: a link to the next page, or the request that `raw` has made. */
  target?: string | Request;
  headers?: Record<string, string>;
  body?: string | ArrayBuffer | undefined;
}

export interface Transport {
  settings: Settings;
  /** Returns a complete success, or any error status. Throws for everything else. */
  send(endpoint: Endpoint, outgoing: Outgoing, signals: AbortSignal[]): Promise<Reply>;
}

interface FetchResult {
  response: Response;
  error?: unknown;
}

/** openapi-fetch's `request`, for an endpoint that is known only at run time. */
type RequestAnyRoute = (method: string, path: string, options: object) => Promise<FetchResult>;

const retarget = (target: string | Request, body: Outgoing["body"]): Middleware => ({
  onRequest: ({ request: { method, headers, signal } }) =>
    new Request(target, { method, headers, signal, body }),
});

/** Of a response that middleware made. openapi-fetch has read an error's body, and parsed it if it is JSON. */
async function textOf({ response, error }: FetchResult): Promise<string> {
  if (response.ok) return response.text();
  if (error === undefined || isNestedOver(MAX_DEPTH, error)) return "";
  return typeof error === "string" ? error : JSON.stringify(error);
}

export function createTransport(settings: Settings): Transport {
  const { baseUrl, apiKey, retries, middleware } = settings;
  const client = createFetchClient({ baseUrl, bodySerializer: (body) => body });
  const request = client.request as RequestAnyRoute;

  async function fetchBounded(endpoint: Endpoint, sent: Request, signals: AbortSignal[]): Promise<Reply> {
    const { response, text } = replyOf(await exchange(sent, settings, signals), endpoint, settings);
    if (middleware.length > 0) return { response: new Response(text || null, response), text };
    // Without middleware only `text()` is called, and a second body stream would add half to a call's CPU time.
    return { response: Object.assign(response, { text: async () => text }), text };
  }

  function send(endpoint: Endpoint, outgoing: Outgoing, signals: AbortSignal[]): Promise<Reply> {
    async function attempt(signal?: AbortSignal): Promise<Reply> {
      const { params, target, headers, body } = outgoing;
      let fetched: Reply | undefined;
      const result = await request(endpoint.method, endpoint.path, {
        params,
        body,
        signal,
        headers: endpoint.needsKey ? { ...headers, authorization: `Bearer ${apiKey}` } : headers,
        // Leaves the body of a success unread, since `fetched` has its text.
        parseAs: "stream",
        middleware: target ? [retarget(target, body), ...middleware] : middleware,
        async fetch(sent: Request) {
          // Middleware may have given the request a signal of its own.
          fetched = await fetchBounded(endpoint, sent, signal ? [...signals, sent.signal] : signals);
          return fetched.response;
        },
      });
      const { response } = result;
      return response === fetched?.response ? fetched : { response, text: await textOf(result) };
    }

    /** Middleware may wait. An abort then ends the call at once, and tells it through `request.signal`. */
    async function attemptWithMiddleware(): Promise<Reply> {
      const controller = new AbortController();
      try {
        return await unlessAborted(signals, () => attempt(controller.signal));
      } catch (error) {
        controller.abort(error);
        throw error;
      }
    }

    return withRetries(endpoint, retries, signals, middleware.length > 0 ? attemptWithMiddleware : attempt);
  }

  return { settings, send };
}
