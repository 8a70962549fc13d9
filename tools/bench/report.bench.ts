// How the report's time grows with the store, how large its page gets, and what a look-up and a mark cost.
import { execFile, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { createReport, lookUpFindings, type ReportData, readFindings } from "@threat-intel/findings";
import { fromRoot, spawnMock } from "../support/servers.ts";
import { inTurns, report } from "./report.ts";

/** The mock's sample account has this many lists: four datasets for each of two scopes, and six more. */
const LISTS = 14;

const LARGE = Number(process.env.REPORT_BENCH_FINDINGS ?? 1_000_000);
const SMALL = LARGE / 10;
const CLI = fromRoot("packages/cli/bin.js");

const count = (findings: number): string => findings.toLocaleString("en");
const scratch = mkdtempSync(join(tmpdir(), "report-bench-"));

/** Exports every dataset of the mock, and gives the folder. */
async function folderWith(findings: number): Promise<string> {
  const out = join(scratch, String(findings));
  writeFileSync(`${out}.json`, JSON.stringify({ records: Math.ceil(findings / LISTS), pageSize: 1000 }));
  const mock = await spawnMock("--scenario", `${out}.json`);
  const command = [CLI, "export", "all", "--out", out];
  const env = { THREAT_INTEL_BASE_URL: mock.url, THREAT_INTEL_API_KEY: "test-key" };
  await promisify(execFile)(process.execPath, command, { env }).finally(mock.stop);
  return out;
}

/** In this process, since a command's start-up would flatter the ratio. */
async function secondsToReport(folder: string): Promise<number> {
  const started = performance.now();
  const { data, html } = createReport(folder);
  writeFileSync(join(folder, "report.html"), html());
  writeFileSync(join(folder, "report.json"), JSON.stringify(data, null, 2));
  return (performance.now() - started) / 1000;
}

function findingsIn(folder: string): number {
  const { counts }: ReportData = JSON.parse(readFileSync(join(folder, "report.json"), "utf8"));
  return Object.values(counts.byDataset).reduce((sum, own) => sum + own, 0);
}

/** As a user runs it, with its start-up. What it prints is thrown away, which is the cheapest that a listing can be. */
async function secondsToRun(...args: string[]): Promise<number> {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0) throw new Error(`threat-intel ${args.join(" ")} exited ${status}: ${stderr}`);
  return (performance.now() - started) / 1000;
}

async function compareWithListing(folder: string): Promise<void> {
  const [credential] = readFindings(folder, { datasets: ["credentials"] });
  const [vulnerability] = readFindings(folder, { datasets: ["vulnerabilities"] });
  const id = String(credential?.id.slice(0, 10));
  const [account, host] = [String(credential?.record.email), String(vulnerability?.record.host)];
  for (const thing of [id, account, host]) {
    if (lookUpFindings(folder, thing).length === 0) throw new Error(`Nothing is known of ${thing}.`);
  }
  const { listing, ...commands } = await inTurns(3, {
    listing: () => secondsToRun("findings", folder, "--format", "ndjson"),
    "show, of an account": () => secondsToRun("show", folder, account),
    "show, of a host": () => secondsToRun("show", folder, host),
    "show, of an id": () => secondsToRun("show", folder, id),
    mark: () => secondsToRun("mark", folder, id, "--as", "handled"),
  });
  for (const [name, seconds] of Object.entries(commands)) {
    const times = { s: seconds, "listing s": listing };
    report(`${name}: time against a listing of ${count(LARGE)} findings`, seconds / listing, times, {
      atMost: 0.05,
    });
  }
}

try {
  const [small, large] = [await folderWith(SMALL), await folderWith(LARGE)];
  const seconds = await inTurns(3, {
    small: () => secondsToReport(small),
    large: () => secondsToReport(large),
  });
  report(
    `Time for ${count(LARGE)} findings, against ${count(SMALL)}`,
    seconds.large / seconds.small,
    {
      [`seconds for ${count(findingsIn(small))}:`]: seconds.small,
      [`seconds for ${count(findingsIn(large))}:`]: seconds.large,
    },
    { atMost: 13 },
  );
  const kilobytes = (folder: string): number => statSync(join(folder, "report.html")).size / 1000;
  report(`The page for ${count(LARGE)} findings, in kB`, kilobytes(large), {
    [`for ${count(SMALL)}:`]: kilobytes(small),
  });
  await compareWithListing(large);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
