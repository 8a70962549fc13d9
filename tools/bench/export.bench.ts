import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromRoot, spawnMock } from "../support/servers.ts";
import { type Cost, control, expectLines, measure, withDomains } from "./measure.ts";
import { inTurns, report } from "./report.ts";

/** For a quick trial, set EXPORT_BENCH_RECORDS to fewer. */
const RECORDS = Number(process.env.EXPORT_BENCH_RECORDS ?? 1_000_000);
const ROUNDS = 3;
const [DOMAINS, LATENCY_MS, CONCURRENCY] = [200, 50, 8];
const CLI = fromRoot("packages/cli/bin.js");

const mock = await spawnMock();
const scratch = mkdtempSync(join(tmpdir(), "export-bench-"));
const folder = join(scratch, "findings");
const printed = join(scratch, "printed");
const count = (number: number): string => number.toLocaleString("en");

const exportCredentials = (): Promise<Cost> => measure(mock, [CLI, "export", "credentials", "--out", folder]);

async function firstExport(scenario: object, lines: number): Promise<Cost> {
  await control(mock, "PUT", "scenario", scenario);
  rmSync(folder, { recursive: true, force: true });
  const cost = await exportCredentials();
  await expectLines(join(folder, "credentials.ndjson"), lines);
  return cost;
}

async function manyDomains(): Promise<void> {
  const domains = Array.from({ length: DOMAINS }, (_, index) => `domain-${index}.example`);
  const scenario = {
    ...withDomains(domains),
    records: 120,
    faults: [{ operation: "*", delayMs: LATENCY_MS }],
  };
  const { seconds } = await inTurns(ROUNDS, {
    seconds: async () => (await firstExport(scenario, DOMAINS * scenario.records)).seconds,
  });
  const requests = ((await control(mock, "GET", "requests")) as unknown[]).length;
  const limit = (requests * LATENCY_MS) / 1000 / CONCURRENCY;
  const name = `${DOMAINS} domains at ${LATENCY_MS} ms a response, against requests × latency ÷ concurrency`;
  report(name, seconds / limit, { "export s": seconds, "limit s": limit, requests }, { atMost: 1.3 });
}

async function oneLongList(): Promise<void> {
  const scenarioOf = (records: number): object => ({
    ...withDomains(["example.com"]),
    records,
    pageSize: 50,
  });
  let peakMb = 0;
  async function timeExport(records: number): Promise<number> {
    const cost = await firstExport(scenarioOf(records), records);
    peakMb = Math.max(peakMb, cost.peakMb);
    return cost.seconds;
  }
  async function timeBareLoop(): Promise<number> {
    const url = `${mock.url}/api/v1/dataleaks/credentials?domain=example.com&`;
    const file = join(scratch, "bare.ndjson");
    const { seconds } = await measure(mock, [fromRoot("tools/bench/export-bare.js"), url, file]);
    await expectLines(file, RECORDS);
    return seconds;
  }

  const { tenth } = await inTurns(ROUNDS, { tenth: () => timeExport(RECORDS / 10) });
  const { whole, bare } = await inTurns(ROUNDS, { whole: () => timeExport(RECORDS), bare: timeBareLoop });
  const name = `A first export of ${count(RECORDS)} credentials, 50 a page`;
  report(`${name}: peak memory, MB`, peakMb, {}, { atMost: 300 });
  const times = { [`${count(RECORDS)} s`]: whole, [`${count(RECORDS / 10)} s`]: tenth };
  report(`${name}: time against a tenth as many`, whole / tenth, times, { atMost: 13 });
  const speeds = { "export s": whole, "bare loop s": bare };
  report(`${name}: speed against the bare loop`, bare / whole, speeds, { atLeast: 0.3 });
}

/** On the store that `oneLongList` left. */
async function nextNight(): Promise<void> {
  const day = (await control(mock, "POST", "advance")) as { lists: { listCredentials: { new: number } } };
  const added = day.lists.listCredentials.new;
  const { seconds, peakMb } = await exportCredentials();
  report(`The next night's export, with ${added} new, s`, seconds, { "peak memory, MB": peakMb });

  async function timeListing(lines: number, ...flags: string[]): Promise<number> {
    const cost = await measure(mock, [CLI, "findings", folder, "--format", "ndjson", ...flags], printed);
    await expectLines(printed, lines);
    return cost.seconds;
  }
  const listings = await inTurns(ROUNDS, {
    "last run s": () => timeListing(added, "--since", "last-run"),
    "all s": () => timeListing(RECORDS + added),
  });
  const share = listings["last run s"] / listings["all s"];
  report("findings --since last-run, against a full listing", share, listings, { atMost: 0.1 });
}

try {
  await manyDomains();
  await oneLongList();
  await nextNight();
} finally {
  await mock.stop();
  rmSync(scratch, { recursive: true });
}
