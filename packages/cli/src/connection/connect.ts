import { type Client, type ClientOptions, createClient } from "@threat-intel/client";
import { modelWithProfile } from "@threat-intel/conformance/load-model";
import type { Model } from "@threat-intel/model";
import { readSecretFile } from "@threat-intel/node-io/files";
import { isUnencrypted } from "@threat-intel/node-io/http-client";
import { Throttle } from "@threat-intel/throttle";
import type { Context } from "../context.ts";
import { CannotRunError } from "../errors.ts";
import { fetchOver, httpClientFor } from "./http.ts";
import type { ConnectionFlags, ServiceFlags } from "./options.ts";

export interface Connection {
  client: Client;
  /** What `client` was made with, but for its throttle: for a library that makes its own. */
  clientOptions: ClientOptions;
  /** With the profile applied, if there is one. The profile itself is `model.profile`. */
  model: Model;
  baseUrl: URL;
}

const MAX_REQUESTS_AT_ONCE = 8;

function findBaseUrl(flags: ServiceFlags, { env }: Context): URL {
  const text = (flags.baseUrl ?? env.THREAT_INTEL_BASE_URL)?.trim();
  if (!text)
    throw new CannotRunError("Give the service's address: set THREAT_INTEL_BASE_URL, or pass --base-url.");
  if (/^https?:\/\/[^/@?#]+(\/[^?#]*)?$/i.test(text) && URL.canParse(text)) return new URL(text);
  const source = flags.baseUrl === undefined ? "THREAT_INTEL_BASE_URL" : "--base-url";
  throw new CannotRunError(`${source} must be a URL such as https://ti.example, with no password or query.`);
}

async function findApiKey(flags: ServiceFlags, { env }: Context): Promise<string> {
  const fromFile = flags.apiKeyFile && (await readSecretFile(flags.apiKeyFile, "--api-key-file"));
  const key = (fromFile ?? flags.apiKey ?? env.THREAT_INTEL_API_KEY)?.trim();
  if (!key) throw new CannotRunError("Give the API key: set THREAT_INTEL_API_KEY, or pass --api-key-file.");
  if (/[^ -~]/.test(key)) throw new CannotRunError("The API key must be one line of ASCII. Copy it again.");
  return key;
}

export async function findService(
  flags: ServiceFlags,
  context: Context,
): Promise<{ baseUrl: URL; apiKey: string }> {
  const baseUrl = findBaseUrl(flags, context);
  const apiKey = await findApiKey(flags, context);
  if (isUnencrypted(baseUrl)) {
    context.terminal.warn(
      `Warning: the API key travels unencrypted over plain HTTP to ${baseUrl.host}. Use an https:// URL.`,
    );
  }
  return { baseUrl, apiKey };
}

/** Makes the client that the flags and the environment describe. It sends nothing. */
export async function connect(flags: ConnectionFlags, context: Context): Promise<Connection> {
  const { baseUrl, apiKey } = await findService(flags, context);
  const profileFile = flags.profile ?? context.env.THREAT_INTEL_PROFILE;
  const model = profileFile ? await modelWithProfile(context.model, profileFile) : context.model;

  const options: ClientOptions = {
    baseUrl: baseUrl.href,
    apiKey,
    profile: model.profile,
    timeoutMs: flags.timeoutMs,
    retries: flags.retries,
    fetch: fetchOver(httpClientFor(baseUrl, context)),
  };
  const { middleware } = new Throttle({
    concurrency: MAX_REQUESTS_AT_ONCE,
    maxRate: flags.maxRate,
    warn: (message) => context.terminal.warn(`Warning: ${message}`),
  });
  const client = createClient({ ...options, middleware: [middleware] });
  return { client, clientOptions: options, model, baseUrl };
}
