// Load from wrk, and the servers and files that go with it.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { fromRoot, type SpawnedServer, spawnMock, spawnServer } from "../support/servers.ts";

const run = promisify(execFile);
const folder = mkdtempSync(join(tmpdir(), "mock-bench-"));
process.once("exit", () => rmSync(folder, { recursive: true }));

export function saved(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

export const HEADERS = { authorization: "Bearer test-key", "content-type": "application/json" };
export const RUN_SECONDS = 2;

export interface Load {
  name: string;
  path: string;
  /** With a body it is a POST. Without, each request asks for a page that none has asked for before. */
  body?: string;
}

/** More than any run of wrk can ask for. */
const PAGES_PER_RUN = 500_000;

function wrkScript({ path, body }: Load, runNumber: number): string {
  const headers = Object.entries(HEADERS).map(([name, value]) => `wrk.headers["${name}"] = "${value}"`);
  const write = ['wrk.method = "POST"', `wrk.body = [[${body}]]`];
  const read = [
    `page = ${runNumber * PAGES_PER_RUN}`,
    `request = function() page = page + 1; return wrk.format(nil, "${path}${path.includes("?") ? "&" : "?"}page=" .. page) end`,
  ];
  return [...headers, ...(body ? write : read)].join("\n");
}

/** Gives a function that puts the load on the server for a moment, and gives the requests a second. */
export function loadRunner({ url }: SpawnedServer, load: Load): () => Promise<number> {
  let runNumber = 0;
  return async () => {
    const script = saved("load.lua", wrkScript(load, runNumber++));
    const { stdout } = await run("wrk", [
      "-t1",
      "-c16",
      `-d${RUN_SECONDS}s`,
      "--timeout",
      "10s",
      "-s",
      script,
      url + load.path,
    ]);
    if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`Some requests failed:\n${stdout}`);
    return Number(/Requests\/sec:\s*([\d.]+)/.exec(stdout)?.[1]);
  };
}

/** A server that does nothing but send the mock's response to this load. */
export async function spawnBareCopy(
  mock: SpawnedServer,
  { path, body }: Load,
  edit = (text: string) => text,
): Promise<SpawnedServer> {
  const response = await fetch(mock.url + path, { method: body ? "POST" : "GET", headers: HEADERS, body });
  const copy = { headers: {} as Record<string, string>, body: edit(await response.text()) };
  response.headers.forEach((value, name) => {
    if (!/^(date|connection|keep-alive)$/.test(name)) copy.headers[name] = value;
  });
  copy.headers["content-length"] = `${Buffer.byteLength(copy.body)}`;
  return spawnServer([fromRoot("tools/bench/mock-bare-server.js"), JSON.stringify(copy)]);
}

export const spawnEndlessMock = (pageSize: number): Promise<SpawnedServer> =>
  spawnMock("--scenario", saved("scenario.json", JSON.stringify({ records: 1_000_000_000, pageSize })));
