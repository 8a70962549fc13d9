// Posts to the chat's incoming webhook. Whoever has its URL can post there, so no message names any part of it.
import { codeOf } from "@threat-intel/node-io/errors";
import { ProxyRefusedError } from "@threat-intel/node-io/proxy";
import type { Context } from "../context.ts";
import { CannotRunError } from "../errors.ts";
import { httpClientFor } from "./http.ts";

const VARIABLE = "THREAT_INTEL_WEBHOOK_URL";
const TIMEOUT_MS = 30_000;
const HEADERS = { "content-type": "application/json", "user-agent": "threat-intel" };

function findUrl({ env }: Context): URL {
  const text = env[VARIABLE]?.trim();
  if (!text) throw new CannotRunError(`--notify needs the URL of an incoming webhook. Set ${VARIABLE}.`);
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text);
  throw new CannotRunError(`${VARIABLE} must be a URL that starts with https://.`);
}

function describeFailure(error: unknown, proxyVariable: string | undefined): string {
  if (error instanceof ProxyRefusedError)
    return `The proxy answered ${error.status}. Check ${proxyVariable}.`;
  if ((error as Error).name === "TimeoutError")
    return `The webhook did not answer in ${TIMEOUT_MS / 1000} s.`;
  const suspects = proxyVariable ? `${VARIABLE}, and the proxy in ${proxyVariable}` : VARIABLE;
  return `Cannot reach the webhook (${codeOf(error) || "no response"}). Check ${suspects}.`;
}

/** Refuses a missing or bad URL now, not after a night's work, and returns the function that posts. */
export function prepareWebhook(context: Context): (message: object) => Promise<void> {
  const url = findUrl(context);
  const http = httpClientFor(url, context);

  return async (message) => {
    const request = { method: "POST", headers: HEADERS, body: JSON.stringify(message) };
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const { status, body } = await http.send(url.href, request, signal).catch((error) => {
      throw new Error(describeFailure(error, http.proxyVariable));
    });
    // The body may repeat the URL, so it is not read.
    body.destroy();
    if (status >= 200 && status < 300) return;
    const mayPass = status === 429 || status >= 500;
    throw new Error(`The webhook answered ${status}.${mayPass ? "" : ` Check ${VARIABLE}.`}`);
  };
}
