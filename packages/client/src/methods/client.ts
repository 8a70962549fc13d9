import { applyProfile, ProfileError, withValueAt } from "@threat-intel/model";
import type { paths } from "@threat-intel/types";
import type { Client as FetchClient } from "openapi-fetch";
import { type Call, outgoingOf, readArguments } from "../calls/arguments.ts";
import { readResult } from "../calls/result.ts";
import { usageError } from "../errors/create.ts";
import type { Methods } from "../generated/methods.ts";
import { outline } from "../generated/outline.ts";
import { type ClientOptions, readOptions } from "../http/options.ts";
import { createRawClient } from "../http/raw.ts";
import { createTransport, type Transport } from "../http/transport.ts";
import type { ClientOperation, ClientOutline } from "../outline.ts";
import { Bookmarks } from "../pagination/bookmarks.ts";
import { createPagedList } from "../pagination/list.ts";

export interface Client extends Methods {
  /** An openapi-fetch client with the same key, limits and retries. It returns bodies as the server sends them. */
  readonly raw: FetchClient<paths>;
}

type Method = (...args: unknown[]) => unknown;

function pagedMethod(operation: ClientOperation, transport: Transport): Method {
  const bookmarks = new Bookmarks();
  return (...args) => {
    // The arguments are read now, since the caller may reuse its objects. A mistake in them is thrown when
    // the list is used, like any other failure.
    const call = new Promise<Call>((resolve) => resolve(readArguments(operation, args)));
    call.catch(() => {});
    return createPagedList(call, transport, bookmarks);
  };
}

function plainMethod(operation: ClientOperation, transport: Transport): Method {
  return async (...args) => {
    const call = readArguments(operation, args);
    if (call.hasNothingToDelete) return { count: 0 };
    const reply = await transport.send(operation, outgoingOf(call), call.signals);
    return readResult(operation, reply, transport.settings.apiKey);
  };
}

/** An object with each method at its place, such as `exposure.cves`. */
function createMethods({ operations }: ClientOutline, transport: Transport): object {
  let methods: unknown = {};
  for (const operation of operations) {
    const createMethod = operation.envelope === "page" ? pagedMethod : plainMethod;
    methods = withValueAt(methods, operation.clientMethod, createMethod(operation, transport));
  }
  return methods as object;
}

function outlineFor(profile: unknown): ClientOutline {
  try {
    return applyProfile(outline, profile);
  } catch (error) {
    throw error instanceof ProfileError ? usageError("invalid_profile", error.message) : error;
  }
}

/** Creates a client. Throws a `ThreatIntelError` for a missing or bad option. */
export function createClient(options: ClientOptions = {}): Client {
  const transport = createTransport(readOptions(options));
  const methods = createMethods(outlineFor(options.profile), transport);
  return { raw: createRawClient(outline, transport), ...methods } as Client;
}
