// An export behind a real nginx that limits the rate, with no flag to say so.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { startNginx } from "../support/nginx.ts";
import { fromRoot, spawnMock } from "../support/servers.ts";
import { control, expectLines, withDomains } from "./measure.ts";
import { report } from "./report.ts";

const RATE = 10;
const [DOMAINS, RECORDS] = [50, 120];
const domains = Array.from({ length: DOMAINS }, (_, index) => `domain-${index}.example`);

const mock = await spawnMock();

async function exportBehindNginx(burst: number): Promise<void> {
  await control(mock, "PUT", "scenario", { ...withDomains(domains), records: RECORDS });
  const nginx = await startNginx({ upstream: mock.url, rate: RATE, burst });
  const out = mkdtempSync(join(tmpdir(), "throttle-bench-"));
  try {
    const args = [fromRoot("packages/cli/bin.js"), "export", "credentials", "--out", out];
    const env = { THREAT_INTEL_BASE_URL: nginx.url, THREAT_INTEL_API_KEY: "test-key" };
    const started = performance.now();
    await promisify(execFile)(process.execPath, args, { env });
    const seconds = (performance.now() - started) / 1000;
    await expectLines(join(out, "credentials.ndjson"), DOMAINS * RECORDS);
    const requests = ((await control(mock, "GET", "requests")) as unknown[]).length;
    // The first request, and the burst, need not wait.
    const least = (requests - 1 - burst) / RATE;
    const name = `An export at ${RATE} requests a second with a burst of ${burst}, against the least time`;
    const parts = { "export s": seconds, "least s": least, requests, refused: await nginx.refusals() };
    report(name, seconds / least, parts, { atMost: 1.5 });
  } finally {
    await nginx.close();
    rmSync(out, { recursive: true });
  }
}

try {
  for (const burst of [20, 2, 0]) await exportBehindNginx(burst);
} finally {
  await mock.stop();
}
