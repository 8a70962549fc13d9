// Servers in other processes, for tests and benchmarks.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export interface SpawnedServer {
  url: string;
  pid: number;
  /** From spawn to the first answer. */
  startupMs: number;
  stop(): Promise<void>;
}

export const fromRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const contractFile = fromRoot("openapi/generated/openapi.json");

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Runs `node ...args --port N` and waits until it answers `/health`, with any status. */
export async function spawnServer(args: string[], portFlag = "--port"): Promise<SpawnedServer> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const started = performance.now();
  const child = spawn(process.execPath, [...args, portFlag, String(port)], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  const exited = once(child, "exit");
  const stop = async (): Promise<void> => {
    child.kill();
    await exited;
  };
  while (child.exitCode === null && performance.now() - started < 90_000) {
    const answer = await fetch(`${url}/health`).catch(() => undefined);
    if (answer) {
      const startupMs = performance.now() - started;
      await answer.body?.cancel();
      return { url, pid: child.pid ?? 0, startupMs, stop };
    }
    await sleep(5);
  }
  await stop();
  throw new Error(`The server never answered: node ${args.join(" ")}`);
}

export const spawnMock = (...args: string[]): Promise<SpawnedServer> =>
  spawnServer([fromRoot("packages/mock/bin.js"), "--quiet", ...args]);

/** The `prism` command, as in `spawnPrism("mock", contractFile)`. */
export const spawnPrism = (...args: string[]): Promise<SpawnedServer> =>
  spawnServer([
    fromRoot("tools/node_modules/@stoplight/prism-cli/dist/index.js"),
    ...args,
    "--host",
    "127.0.0.1",
  ]);
