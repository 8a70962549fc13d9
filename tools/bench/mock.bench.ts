// The mock beside the `prism mock` command and beside bare node:http, each in a process of its own.
import { contractFile, type SpawnedServer, spawnMock, spawnPrism } from "../support/servers.ts";
import { inTurns, report } from "./report.ts";
import { type Load, loadRunner, spawnBareCopy, spawnEndlessMock } from "./wrk.ts";

const spawnQuietPrism = (): Promise<SpawnedServer> =>
  spawnPrism("mock", contractFile, "--verboseLevel", "silent");

interface MockLoad extends Load {
  pageSize: number;
  timesPrism?: { atLeast: number };
}

const CVES = "/api/v1/exposure/cves";
const LOADS: MockLoad[] = [
  { name: "A new page of one record", pageSize: 1, path: CVES, timesPrism: { atLeast: 10 } },
  { name: "A new page of 50 records", pageSize: 50, path: CVES },
  {
    name: "A write",
    pageSize: 1,
    path: "/api/v1/watchlists/assets",
    body: JSON.stringify({ asset: "192.0.2.10", watchlistid: "grp-1" }),
  },
];

async function measureThroughput(load: MockLoad, prismServer: SpawnedServer): Promise<void> {
  const mockServer = await spawnEndlessMock(load.pageSize);
  const bareServer = await spawnBareCopy(mockServer, load);
  try {
    const runners = {
      mock: loadRunner(mockServer, load),
      prism: loadRunner(prismServer, load),
      bare: loadRunner(bareServer, load),
    };
    for (const warmUp of Object.values(runners)) await warmUp();
    const { mock, prism, bare } = await inTurns(3, runners);
    report(`${load.name}, times Prism`, mock / prism, { "mock/s": mock, "Prism/s": prism }, load.timesPrism);
    report(`${load.name}, share of node:http`, mock / bare, { "mock/s": mock, "bare/s": bare });
  } finally {
    await Promise.all([mockServer.stop(), bareServer.stop()]);
  }
}

async function startupMs(starting: Promise<SpawnedServer>): Promise<number> {
  const server = await starting;
  await server.stop();
  return server.startupMs;
}

const prismServer = await spawnQuietPrism();
try {
  for (const load of LOADS) await measureThroughput(load, prismServer);
} finally {
  await prismServer.stop();
}

const { mock, prism } = await inTurns(5, {
  mock: () => startupMs(spawnMock()),
  prism: () => startupMs(spawnQuietPrism()),
});
report("Start-up, share of Prism's", mock / prism, { "mock ms": mock, "Prism ms": prism });
