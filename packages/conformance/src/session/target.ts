import { CannotRunError } from "../errors.ts";
import type { Target } from "../http/settings.ts";
import type { ConformanceOptions } from "../options.ts";

/** The URL is never repeated in a message, since a key may have been pasted in its place. */
export function baseUrlOf(options: ConformanceOptions): string {
  const address = (options.baseUrl ?? process.env.THREAT_INTEL_BASE_URL ?? "").trim();
  if (!address) {
    throw new CannotRunError(
      "There is no target. Pass --mock or --base-url URL, or set THREAT_INTEL_BASE_URL.",
    );
  }
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new CannotRunError("The base URL is not an http or https URL. Write it like https://ti.example.");
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new CannotRunError("The base URL has a user, a password, a query or a fragment. Leave that out.");
  }
  return url.origin + url.pathname.replace(/\/+$/, "").replace(/\/api\/v1$/, "");
}

function keyFrom(given: string | undefined, variable: string): string | undefined {
  const key = (given ?? process.env[variable] ?? "").trim();
  if (/^[ -~]*$/.test(key)) return key || undefined;
  throw new CannotRunError(`The API key has a character that a header cannot carry. Copy ${variable} again.`);
}

export function targetFrom(options: ConformanceOptions): Target {
  const baseUrl = baseUrlOf(options);
  const apiKey = keyFrom(options.apiKey, "THREAT_INTEL_API_KEY");
  if (!apiKey)
    throw new CannotRunError("There is no API key. Set THREAT_INTEL_API_KEY, or pass --api-key-file FILE.");
  return { baseUrl, apiKey, otherApiKey: keyFrom(options.otherApiKey, "THREAT_INTEL_OTHER_API_KEY") };
}
