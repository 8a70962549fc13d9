// `ti.raw`: an openapi-fetch client of its own, so that what `raw.use` adds reaches no other method.
import type { paths } from "@threat-intel/types";
import createFetchClient, { type Client as FetchClient } from "openapi-fetch";
import type { ClientOutline, Endpoint } from "../outline.ts";
import type { Transport } from "./transport.ts";

/** The contract says which routes need no key, and which POSTs are safe to retry. */
function routeOf({ operations }: ClientOutline, { method, url }: Request): Endpoint {
  const path = new URL(url).pathname;
  const known = operations.find((operation) => operation.method === method && path.endsWith(operation.path));
  return known ?? { clientMethod: "raw", method, path, isRead: method === "GET", needsKey: true };
}

export function createRawClient(outline: ClientOutline, transport: Transport): FetchClient<paths> {
  return createFetchClient<paths>({
    baseUrl: transport.settings.baseUrl,
    async fetch(request) {
      const outgoing = {
        target: request,
        headers: Object.fromEntries(request.headers),
        body: request.body ? await request.arrayBuffer() : undefined,
      };
      const { response, text } = await transport.send(routeOf(outline, request), outgoing, [request.signal]);
      return new Response(text || null, response);
    },
  });
}
