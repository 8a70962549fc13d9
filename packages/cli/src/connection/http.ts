import { createHttpClient, type HttpClient } from "@threat-intel/node-io/http-client";
import type { Context } from "../context.ts";

/** It uses the environment's proxy, and is closed when the command ends. */
export function httpClientFor(url: URL, context: Context): HttpClient {
  const http = createHttpClient(url, context.env, (message) => context.terminal.warn(`Warning: ${message}`));
  context.connections = [...(context.connections ?? []), http];
  return http;
}
