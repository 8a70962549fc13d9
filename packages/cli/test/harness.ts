import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { createClient } from "@threat-intel/client";
import { startMock } from "@threat-intel/mock";
import { contractModel } from "@threat-intel/model/contract";
import { onTestFinished } from "vitest";
import { runProgram } from "../src/commands/program.ts";
import { Terminal } from "../src/output/terminal.ts";

const BIN = fileURLToPath(new URL("../bin.js", import.meta.url));
export const EXAMPLE = fileURLToPath(new URL("../../../examples/watchlist.csv", import.meta.url));

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "cli-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function fileWith(content) {
  const path = join(scratch(), "watchlist.csv");
  writeFileSync(path, content);
  return path;
}

export const recordsIn = (path) =>
  readFileSync(path, "utf8")
    .split(/(?<=\n)/)
    .filter(Boolean)
    .map((line) => JSON.parse(line.endsWith("\n") ? line : "torn"));

/** Starts the command with no environment but the one given. `before` is a shell line, such as a limit. */
export function start(args, env, before = ":") {
  const child = spawn("/bin/sh", ["-c", `${before}; exec "$@"`, "sh", process.execPath, BIN, ...args], {
    env,
  });
  onTestFinished(() => child.kill("SIGKILL"));
  const done = Promise.all([once(child, "exit"), text(child.stdout), text(child.stderr)]);
  return Object.assign(
    done.then(([[code, signal], stdout, stderr]) => ({ code, signal, stdout, stderr, all: stdout + stderr })),
    { child },
  );
}

const model = contractModel();

/** Runs the command in this process, which is far cheaper than `start`. */
export async function runInProcess(args, env = {}, { isTTY = false } = {}) {
  const streams = [0, 1].map(() => Object.assign(new PassThrough(), { isTTY }));
  const texts = Promise.all(streams.map((stream) => text(stream)));
  const code = await runProgram(args, { model, env, terminal: new Terminal(streams[0], streams[1], env) });
  for (const stream of streams) stream.end();
  const [stdout, stderr] = await texts;
  return { code, stdout, stderr, all: stdout + stderr };
}

/** A mock, and the command pointed at it. */
export async function account(scenario = {}, mockOptions = {}) {
  const mock = await startMock({ scenario, ...mockOptions });
  onTestFinished(mock.close);
  const env = { THREAT_INTEL_BASE_URL: mock.url, THREAT_INTEL_API_KEY: mock.apiKey };
  const requests = async () => (await fetch(`${mock.url}/__mock/requests`)).json();
  return {
    env,
    requests,
    ti: createClient({ baseUrl: mock.url, apiKey: mock.apiKey }),
    run: (...args) => start(args, env),
    call: (...args) => runInProcess(args, env),
    writes: async () =>
      (await requests()).filter(({ method }) => method !== "GET").map(({ operation }) => operation),
    async become(next) {
      const response = await fetch(`${mock.url}/__mock/scenario`, {
        method: "PUT",
        body: JSON.stringify(next),
      });
      if (!response.ok) throw new Error(await response.text());
    },
  };
}
