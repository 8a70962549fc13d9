import { applyProfile, ProfileError } from "@threat-intel/model";
import type { paths } from "@threat-intel/types";
import type { Client as FetchClient } from "openapi-fetch";
import { usageError } from "../errors/create.ts";
import type { Methods } from "../generated/methods.ts";
import { outline } from "../generated/outline.ts";
import { type ClientOptions, readOptions } from "../http/options.ts";
import { createRawClient } from "../http/raw.ts";
import { createTransport } from "../http/transport.ts";
import type { ClientOutline } from "../outline.ts";
import { createMethods } from "./create.ts";

export interface Client extends Methods {
  /** An openapi-fetch client with the same key, limits and retries. It returns bodies as the server sends them. */
  readonly raw: FetchClient<paths>;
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
