// Posts to the chat's incoming webhook. Whoever has its URL can post there, so no message names any part of it.
import { setTimeout as sleep } from "node:timers/promises";
import type { Channel } from "@threat-intel/findings";
import { retryAfterMs } from "@threat-intel/model";
import { codeOf } from "@threat-intel/node-io/errors";
import { ProxyRefusedError } from "@threat-intel/node-io/proxy";
import type { Context } from "../context.ts";
import { CannotRunError } from "../errors.ts";
import { httpClientFor } from "./http.ts";

const VARIABLE = "THREAT_INTEL_WEBHOOK_URL";
const TIMEOUT_MS = 30_000;
const RETRIES = 3;
const FIRST_WAIT_MS = 500;
/** A webhook that asks for more is left to the next run. */
const LONGEST_WAIT_MS = 60_000;
const HEADERS = { "content-type": "application/json", "user-agent": "threat-intel" };

function findUrl({ env }: Context): URL {
  const text = env[VARIABLE]?.trim();
  if (!text) throw new CannotRunError(`Posting needs the URL of an incoming webhook. Set ${VARIABLE}.`);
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

export const hasWebhook = ({ env }: Context): boolean => Boolean(env[VARIABLE]?.trim());

const mayPass = (status: number): boolean => status === 429 || status >= 500;

/** Refuses a missing or bad URL now, not after a night's work. */
export function prepareWebhook(context: Context): Pick<Channel, "name" | "post"> {
  const url = findUrl(context);
  const http = httpClientFor(url, context);

  async function send(message: object): Promise<{ status: number; askedWaitMs: number | undefined }> {
    const request = { method: "POST", headers: HEADERS, body: JSON.stringify(message) };
    try {
      const { status, headers, body } = await http.send(url.href, request, AbortSignal.timeout(TIMEOUT_MS));
      // The body may repeat the URL, so it is not read.
      body.destroy();
      return { status, askedWaitMs: retryAfterMs(headers["retry-after"]?.toString() ?? null) };
    } catch (error) {
      throw new Error(describeFailure(error, http.proxyVariable));
    }
  }

  async function post(message: object, retry = 0): Promise<void> {
    const { status, askedWaitMs } = await send(message);
    if (status >= 200 && status < 300) return;
    const waitMs = askedWaitMs ?? FIRST_WAIT_MS * 2 ** retry;
    if (!mayPass(status) || retry === RETRIES || waitMs > LONGEST_WAIT_MS) {
      throw new Error(`The webhook answered ${status}.${mayPass(status) ? "" : ` Check ${VARIABLE}.`}`);
    }
    await sleep(waitMs);
    return post(message, retry + 1);
  }

  return { name: url.href, post };
}
