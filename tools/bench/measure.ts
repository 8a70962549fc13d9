// What a command costs against a mock in another process.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, createReadStream, openSync } from "node:fs";
import { devNull } from "node:os";
import { text } from "node:stream/consumers";
import type { SpawnedServer } from "../support/servers.ts";

const PRINT_COST = `
  import { subscribe } from "node:diagnostics_channel";
  let requests = 0;
  subscribe("http.client.request.start", () => requests++);
  process.on("exit", () => console.error(process.resourceUsage().maxRSS, requests));`;

/** A module for `node --import`. */
export const asModule = (source: string): string => `data:text/javascript,${encodeURIComponent(source)}`;

export interface Cost {
  /** From spawn to exit. */
  seconds: number;
  peakMb: number;
  /** Those sent with `node:http`. */
  requests: number;
}

/** Runs Node, with its standard output in the file `printed`. It throws unless the run exits 0 with no warning. */
export async function measure(mock: SpawnedServer, args: string[], printed = devNull): Promise<Cost> {
  const env = { THREAT_INTEL_BASE_URL: mock.url, THREAT_INTEL_API_KEY: "test-key" };
  const output = openSync(printed, "w");
  const started = performance.now();
  const child = spawn(process.execPath, ["--import", asModule(PRINT_COST), ...args], {
    env,
    stdio: ["ignore", output, "pipe"],
  });
  const [[code], stderr] = await Promise.all([once(child, "exit"), child.stderr && text(child.stderr)]);
  const seconds = (performance.now() - started) / 1000;
  closeSync(output);
  const [, peakKb, requests] = /^(\d+) (\d+)\n$/.exec(stderr ?? "") ?? [];
  if (code !== 0 || !peakKb) throw new Error(`node ${args.join(" ")} exited ${code}: ${stderr}`);
  return { seconds, peakMb: (Number(peakKb) * 1024) / 1e6, requests: Number(requests) };
}

export async function expectLines(path: string, expected: number): Promise<void> {
  let lines = 0;
  for await (const chunk of createReadStream(path)) {
    for (let at = chunk.indexOf("\n"); at >= 0; at = chunk.indexOf("\n", at + 1)) lines++;
  }
  if (lines !== expected) throw new Error(`${path} has ${lines} lines, not ${expected}.`);
}

/** Calls one of the mock's `/__mock` routes. */
export async function control(
  mock: SpawnedServer,
  method: string,
  path: string,
  body?: object,
): Promise<unknown> {
  const response = await fetch(`${mock.url}/__mock/${path}`, { method, body: body && JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json().catch(() => undefined);
}

/** A scenario whose account watches just these domains. */
export const withDomains = (domains: string[]): object => ({
  empty: true,
  quotas: { domains: domains.length },
  data: { groups: ["All"], entries: { domain: domains } },
});
