import { type Client, createClient } from "@threat-intel/client";
import { fetchFor } from "./fetch.ts";
import { type ConnectionFlags, wholeNumberFlag } from "./flags.ts";
import { warn } from "./terminal.ts";

export async function connect(flags: ConnectionFlags): Promise<{ ti: Client; target: URL }> {
  const baseUrl = flags["base-url"] ?? process.env.THREAT_INTEL_BASE_URL ?? "";
  const options = {
    baseUrl,
    apiKey: flags["api-key"],
    timeoutMs: wholeNumberFlag("timeout-ms", flags["timeout-ms"]),
    retries: wholeNumberFlag("retries", flags.retries),
  };
  // For its checks: the URL must be sound before a proxy is chosen for it.
  createClient(options);
  const target = new URL(baseUrl);
  if (target.protocol === "http:" && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(target.hostname)) {
    warn(`Warning: the API key travels unencrypted over plain HTTP to ${target.host}. Use an https:// URL.`);
  }
  return { ti: createClient({ ...options, fetch: fetchFor(target, options.timeoutMs) }), target };
}
