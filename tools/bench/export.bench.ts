import { execFile } from "node:child_process";
import { createReadStream, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { fromRoot, spawnMock } from "../support/servers.ts";
import { inTurns, report } from "./report.ts";

const MILLION = 1_000_000;
const PRINT_PEAK_KB =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const LISTS = { cves: "exposure/cves?", credentials: "dataleaks/credentials?domain=example.com&" };
type Dataset = keyof typeof LISTS;

const mock = await spawnMock();
let peakMb = 0;

async function linesIn(path: string): Promise<number> {
  let lines = 0;
  for await (const chunk of createReadStream(path))
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
  return lines;
}

/** The seconds from spawn to exit. */
async function time(
  who: "export" | "bare",
  dataset: Dataset,
  records: number,
  pageSize: number,
): Promise<number> {
  await fetch(`${mock.url}/__mock/scenario`, { method: "PUT", body: JSON.stringify({ records, pageSize }) });
  const out = mkdtempSync(join(tmpdir(), "export-bench-"));
  const file = join(out, `${dataset}.ndjson`);
  const args =
    who === "bare"
      ? [fromRoot("tools/bench/export-bare.js"), `${mock.url}/api/v1/${LISTS[dataset]}`, file]
      : [fromRoot("packages/cli/bin.js"), "export", dataset, "--out", out, "--group", "Corporate"];
  try {
    const started = performance.now();
    const env = { THREAT_INTEL_BASE_URL: mock.url, THREAT_INTEL_API_KEY: "test-key" };
    const { stderr } = await promisify(execFile)(process.execPath, ["--import", PRINT_PEAK_KB, ...args], {
      env,
    });
    const seconds = (performance.now() - started) / 1000;
    if (who === "export") peakMb = Math.max(peakMb, (Number(stderr) * 1024) / 1e6);
    if ((await linesIn(file)) !== records) throw new Error(`The ${who} run did not write ${records} lines.`);
    return seconds;
  } finally {
    rmSync(out, { recursive: true });
  }
}

async function compare(dataset: Dataset, pageSize: number): Promise<number> {
  const seconds = await inTurns(3, {
    "export s": () => time("export", dataset, MILLION, pageSize),
    "bare loop s": () => time("bare", dataset, MILLION, pageSize),
  });
  const name = `1,000,000 ${dataset}, ${pageSize} a page, against the bare loop`;
  report(name, seconds["bare loop s"] / seconds["export s"], seconds, { atLeast: 0.7 });
  return seconds["export s"];
}

try {
  const million = await compare("credentials", 50);
  const { tenth } = await inTurns(3, { tenth: () => time("export", "credentials", MILLION / 10, 50) });
  report(
    "Time for 1,000,000 against 100,000",
    million / tenth,
    { "1,000,000 s": million, "100,000 s": tenth },
    { atMost: 11 },
  );
  await compare("cves", 1000);
  await compare("credentials", 1000);
  report("Peak memory of any export, MB", peakMb, {}, { atMost: 300 });
} finally {
  await mock.stop();
}
