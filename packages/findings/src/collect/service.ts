// Calls the client's methods by the names that the model gives them.
import type { Client, ClientOptions, ListOptions, PagedList } from "@threat-intel/client";
import {
  isObject,
  type JsonObject,
  type Model,
  type Operation,
  watchlistOperation,
} from "@threat-intel/model";
import type { Stop } from "./stop.ts";

export type Middleware = NonNullable<ClientOptions["middleware"]>[number];

export interface Service {
  client: Client;
  /** Another client like it, with one more middleware. */
  clientWith(middleware: Middleware): Client;
  /** With the profile applied. */
  model: Model;
  stop: Stop;
}

type Method = (parameters: JsonObject, options: ListOptions) => unknown;

const methodOf = (client: Client, { clientMethod }: Operation): Method =>
  clientMethod.split(".").reduce((parent: unknown, name) => (parent as JsonObject)[name], client) as Method;

/** The groups, or the entries of one kind. Most of their fields are assumed, so none is trusted to be there. */
export async function listWatchlist({ client, model, stop }: Service, kind: string): Promise<JsonObject[]> {
  const list = methodOf(client, watchlistOperation(model, kind, "list"));
  const listed = (await list({}, { signal: stop.signal })) as unknown[];
  return listed.map((item) => (isObject(item) ? item : {}));
}

export const listRecords = (
  { client, stop }: Service,
  operation: Operation,
  parameters: JsonObject,
  concurrency: number,
): PagedList<unknown> =>
  methodOf(client, operation)(parameters, { signal: stop.signal, concurrency }) as PagedList<unknown>;
