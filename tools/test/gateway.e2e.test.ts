// The watchlist commands behind a real nginx that allows no burst, so that writes are refused as well as reads.
import { expect, onTestFinished, test } from "vitest";
import { fileWith, runInProcess } from "../../packages/cli/test/harness.ts";
import { startExpressService } from "../support/express-service/index.ts";
import { startNginx } from "../support/nginx.ts";

test("each command slows down, finishes and says so once, and no entry is stored twice", async () => {
  const service = await startExpressService();
  onTestFinished(service.close);
  const nginx = await startNginx({ upstream: service.url, rate: 10, burst: 0 });
  onTestFinished(nginx.close);
  const env = { THREAT_INTEL_BASE_URL: nginx.url, THREAT_INTEL_API_KEY: service.apiKey };
  const names = Array.from({ length: 25 }, (_, index) => `Person ${index}`);
  const file = fileWith(["kind,value,group", ...names.map((name) => `executive,${name},New`)].join("\n"));

  const runs = [];
  for (const args of [["status"], ["watchlist", "sync", file], ["watchlist", "list", "--format", "json"]]) {
    runs.push(await runInProcess(args, env));
  }
  for (const { code, stderr } of runs) expect([code, stderr.match(/slowed down/g)?.length]).toEqual([0, 1]);
  const stored = JSON.parse(runs[2].stdout).filter(({ group }) => group === "New");
  expect(stored.map(({ value }) => value).sort()).toEqual(names.sort());
}, 60_000);
