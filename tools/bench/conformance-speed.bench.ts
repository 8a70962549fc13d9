// How long a run takes: on the mock beside Prism's start-up, and on a slow server beside the same requests in a row.
import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { startServer } from "../../packages/conformance/test/support/proxy.ts";
import { contractFile, fromRoot, spawnPrism } from "../support/servers.ts";
import { inTurns, median, report } from "./report.ts";

/** From spawn to exit. It throws unless the run passes. */
async function timeRun(args: string[], env = {}): Promise<number> {
  const started = performance.now();
  await promisify(execFile)(process.execPath, [fromRoot("packages/conformance/bin.js"), ...args], { env });
  return performance.now() - started;
}

const { suite, prism } = await inTurns(7, {
  suite: () => timeRun(["--mock"]),
  async prism() {
    const server = await spawnPrism("mock", contractFile);
    await server.stop();
    return server.startupMs;
  },
});
report(
  "A full --mock run / the start of prism mock",
  suite / prism,
  { "run ms": suite, "prism ms": prism },
  { atMost: 1 },
);

const delayMs = 50;
const server = await startServer({
  scenario: { records: 120, pageSize: 50 },
  tamper: (_, send) => sleep(delayMs).then(() => send()),
});
const times: number[] = [];
while (times.length < 5)
  times.push(await timeRun(["--base-url", server.baseUrl], { THREAT_INTEL_API_KEY: server.apiKey }));
const requests = server.requests.length / times.length;
await server.close();
report(
  `A default run at ${delayMs} ms a response, start-up included / its requests in a row`,
  median(times) / (requests * delayMs),
  { "run ms": median(times), requests },
  { atMost: 0.25 },
);
