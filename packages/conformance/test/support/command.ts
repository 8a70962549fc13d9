import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { apiKey, startServer } from "./proxy.ts";
import { bin } from "./trials.ts";

/** Starts the command with the key and these variables, and no others. `ended` gives its exit code and output. */
export function start(args, env = {}, program = bin) {
  const child = spawn(process.execPath, [program, ...args], {
    env: { THREAT_INTEL_API_KEY: apiKey, ...env },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const ended = Promise.all([once(child, "exit"), text(child.stdout), text(child.stderr)]).then(
    ([[code], stdout, stderr]) => ({ code, stdout, stderr }),
  );
  return { child, ended };
}

export const command = (...args) => start(...args).ended;

/** Starts the proxy, with no key. */
export async function startListening(args, env = {}) {
  const started = start(["--listen", "0", ...args], { THREAT_INTEL_API_KEY: "", ...env });
  const [url] = /http:\S+\d/.exec(await once(started.child.stdout, "data"));
  return { ...started, url };
}

export async function serve(plan) {
  const server = await startServer(plan);
  onTestFinished(server.close);
  return server;
}

export function scratchFile(name) {
  const folder = mkdtempSync(join(tmpdir(), "conformance-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}
