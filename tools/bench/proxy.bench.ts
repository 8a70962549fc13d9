// The suite's validating proxy beside `prism proxy`, and its memory over a long run.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { contractFile, fromRoot, type SpawnedServer, spawnPrism, spawnServer } from "../support/servers.ts";
import { inTurns, report } from "./report.ts";
import {
  HEADERS,
  type Load,
  loadRunner,
  RUN_SECONDS,
  saved,
  spawnBareCopy,
  spawnEndlessMock,
} from "./wrk.ts";

const CVES = { name: "CVEs", path: "/api/v1/exposure/cves" };
/** The most work for the suite, which looks for a card number in every field. */
const CARDS = { name: "cards", path: "/api/v1/dataleaks/paymentcards/bins?bin=000123" };
const [WARM_UP_REQUESTS, REQUESTS] = [10_000, 100_000];
const reportFile = saved("report.json", "");

const spawnProxy = ({ url }: SpawnedServer): Promise<SpawnedServer> =>
  spawnServer([fromRoot("packages/conformance/bin.js"), "--base-url", url, "--json", reportFile], "--listen");

const spawnPrismProxy = ({ url }: SpawnedServer): Promise<SpawnedServer> =>
  spawnPrism("proxy", contractFile, url, "--verboseLevel", "silent");

const lastReport = (): { checks: { id: string; status: string }[]; traffic: { judged: number } } =>
  JSON.parse(readFileSync(reportFile, "utf8"));

function expectRecordsCheck(status: string): void {
  const check = lastReport().checks.find(({ id }) => id.startsWith("schema/records/"));
  if (check?.status !== status) throw new Error(`The check of the records should have ${status}.`);
}

/** The two proxies run for as long as the job does. They are stopped with the server behind them. */
async function withProxies<Result>(
  server: SpawnedServer,
  job: (ours: SpawnedServer, prism: SpawnedServer) => Promise<Result>,
): Promise<Result> {
  const [ours, prism] = await Promise.all([spawnProxy(server), spawnPrismProxy(server)]);
  return job(ours, prism).finally(() => Promise.all([ours.stop(), prism.stop()]).then(server.stop));
}

/** Each must find fault with the last record of a page, or its speed would mean nothing. */
async function proveBothValidate(mock: SpawnedServer): Promise<void> {
  const spoil = (body: string): string => body.replace(/(.*)"cve_id"/s, '$1"other"');
  await withProxies(await spawnBareCopy(mock, CVES, spoil), async (ours, prism) => {
    await fetch(ours.url + CVES.path, { headers: HEADERS });
    const { headers } = await fetch(prism.url + CVES.path, { headers: HEADERS });
    if (!headers.get("sl-violations")?.includes("cve_id"))
      throw new Error("Prism did not validate the page.");
  });
  expectRecordsCheck("failed");
}

/** The server behind them only sends one page's bytes, so that it holds neither back. */
async function measureRate(mock: SpawnedServer, load: Load): Promise<void> {
  const { ours, prism } = await withProxies(await spawnBareCopy(mock, load), async (ours, prism) => {
    const runners = { ours: loadRunner(ours, load), prism: loadRunner(prism, load) };
    // Long enough for both to be compiled, and for the suite to have counted its fields.
    await inTurns(2, runners);
    return inTurns(3, runners);
  });
  expectRecordsCheck("passed");
  const rates = { "proxy/s": ours, "Prism/s": prism };
  report(`Pages of 50 ${load.name}, times prism proxy`, ours / prism, rates, { atLeast: 5 });
}

/** Every page has records that the proxy has not seen before. */
async function measureMemory(mock: SpawnedServer): Promise<void> {
  const proxy = await spawnProxy(mock);
  const putLoad = loadRunner(proxy, CVES);
  let sent = 0;
  async function residentMbAfter(requests: number): Promise<number> {
    while (sent < requests) sent += (await putLoad()) * RUN_SECONDS;
    return (Number(execFileSync("ps", ["-o", "rss=", "-p", `${proxy.pid}`])) * 1024) / 1e6;
  }
  const measuring = async () =>
    [await residentMbAfter(WARM_UP_REQUESTS), await residentMbAfter(sent + REQUESTS)] as const;
  const [before, after] = await measuring().finally(proxy.stop);
  const from = { "MB after": after, "MB before": before, "exchanges judged": lastReport().traffic.judged };
  report("Memory after 100,000 more requests, against the first 10,000", after / before, from, {
    atMost: 1.15,
  });
}

const mock = await spawnEndlessMock(50);
try {
  await proveBothValidate(mock);
  for (const load of [CVES, CARDS]) await measureRate(mock, load);
  await measureMemory(mock);
} finally {
  await mock.stop();
}
