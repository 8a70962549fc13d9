// The mock beside the `prism mock` command and beside bare node:http, each in a process of its own.
import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import {
  contractFile,
  fromRoot,
  type SpawnedServer,
  spawnMock,
  spawnPrism,
  spawnServer,
} from "../support/servers.ts";
import { inTurns, report } from "./report.ts";

const run = promisify(execFile);
const folder = mkdtempSync(join(tmpdir(), "mock-bench-"));
process.once("exit", () => rmSync(folder, { recursive: true }));

function saved(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const headers = { authorization: "Bearer test-key", "content-type": "application/json" };
const million = saved("million.json", JSON.stringify({ records: 1_000_000 }));
const CVES = "/api/v1/exposure/cves";

interface Load {
  method: string;
  path: string;
  body?: string;
  /** Lua that makes each request differ. */
  vary?: string;
}

async function requestsPerSecond({ url }: SpawnedServer, load: Load, seconds: number): Promise<number> {
  const script = [
    `wrk.method = "${load.method}"`,
    load.body ? `wrk.body = [[${load.body}]]` : "",
    ...Object.entries(headers).map(([name, value]) => `wrk.headers["${name}"] = "${value}"`),
    load.vary ?? "",
  ];
  const flags = [
    "-t1",
    "-c16",
    `-d${seconds}s`,
    "--timeout",
    "10s",
    "-s",
    saved("load.lua", script.join("\n")),
  ];
  const { stdout } = await run("wrk", [...flags, url + load.path]);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`Some requests failed:\n${stdout}`);
  return Number(/Requests\/sec:\s*([\d.]+)/.exec(stdout)?.[1]);
}

async function compare(name: string, load: Load, mock: SpawnedServer, prism: SpawnedServer): Promise<void> {
  const { method, path, body } = load;
  const sample = await fetch(mock.url + path, { method, headers, body });
  const answer = { headers: {} as Record<string, string>, body: await sample.text() };
  sample.headers.forEach((value, header) => {
    if (!/^(date|connection|keep-alive)$/.test(header)) answer.headers[header] = value;
  });
  const bare = await spawnServer([fromRoot("tools/bench/mock-bare-server.js"), JSON.stringify(answer)]);
  try {
    for (const server of [mock, prism, bare]) await requestsPerSecond(server, load, 1);
    const rate = await inTurns(3, {
      mock: () => requestsPerSecond(mock, load, 2),
      prism: () => requestsPerSecond(prism, load, 2),
      bare: () => requestsPerSecond(bare, load, 2),
    });
    const { mock: ours } = rate;
    report(
      `${name}, times Prism`,
      ours / rate.prism,
      { "mock/s": ours, "Prism/s": rate.prism },
      { atLeast: 10 },
    );
    report(
      `${name}, share of node:http`,
      ours / rate.bare,
      { "mock/s": ours, "bare/s": rate.bare },
      { atLeast: 0.5 },
    );
  } finally {
    await bare.stop();
  }
}

async function throughput(): Promise<void> {
  const prism = await spawnPrism("mock", contractFile, "--verboseLevel", "silent");
  const mock = await spawnMock("--scenario", million);
  const nextPage = `page = 0
    request = function() page = page % 20000 + 1; return wrk.format(nil, "${CVES}?page=" .. page) end`;
  const body = JSON.stringify({ asset: "192.0.2.10", watchlistid: "grp-1" });
  try {
    await compare(
      "Paged GET, one page again and again",
      { method: "GET", path: `${CVES}?page=2` },
      mock,
      prism,
    );
    await compare(
      "Paged GET, each page new",
      { method: "GET", path: `${CVES}?page=10000`, vary: nextPage },
      mock,
      prism,
    );
    await compare("Write", { method: "POST", path: "/api/v1/watchlists/assets", body }, mock, prism);
  } finally {
    await Promise.all([mock.stop(), prism.stop()]);
  }
}

async function startupMs(starting: Promise<SpawnedServer>): Promise<number> {
  const server = await starting;
  await server.stop();
  return server.startupMs;
}

async function startup(): Promise<void> {
  const { mock, prism } = await inTurns(5, {
    mock: () => startupMs(spawnMock()),
    prism: () => startupMs(spawnPrism("mock", contractFile, "--verboseLevel", "silent")),
  });
  report("Start-up, share of Prism's", mock / prism, { "mock ms": mock, "Prism ms": prism }, { atMost: 0.2 });
}

/** A new date window each time, which holds every record, keeps the mock from reusing an answer. */
async function pageMs({ url }: SpawnedServer, page: number, year: number): Promise<number> {
  const started = performance.now();
  const response = await fetch(`${url}${CVES}?page=${page}&toDate=${year}-01-01`, { headers });
  const { data } = (await response.json()) as { data: unknown[] };
  if (data.length !== 50) throw new Error(`Page ${page} has ${data.length} records`);
  return performance.now() - started;
}

async function megabytes({ pid }: SpawnedServer): Promise<number> {
  // A small Linux image has no `ps`, and other systems have no /proc.
  const kilobytes = existsSync("/proc")
    ? /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]
    : (await run("ps", ["-o", "rss=", "-p", String(pid)])).stdout;
  return Number(kilobytes) / 1024;
}

async function scale(): Promise<void> {
  const show = (name: string, { usual, long }: { usual: number; long: number }): void =>
    report(`A million records, ${name}`, long / usual, { million: long, default: usual }, { atMost: 1.2 });
  show(
    "start-up ms",
    await inTurns(15, {
      usual: () => startupMs(spawnMock()),
      long: () => startupMs(spawnMock("--scenario", million)),
    }),
  );
  const [usual, long] = [await spawnMock(), await spawnMock("--scenario", million)];
  try {
    // The default's last full page, since its very last is short.
    let year = 3000;
    const times = await inTurns(1000, {
      usual: () => pageMs(usual, 2, year++),
      long: () => pageMs(long, 20_000, year++),
    });
    show("last page ms", times);
    show("memory MB", { usual: await megabytes(usual), long: await megabytes(long) });
  } finally {
    await Promise.all([usual.stop(), long.stop()]);
  }
}

await throughput();
await startup();
await scale();
