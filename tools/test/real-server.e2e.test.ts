// The first day on a server that shares no code with the mock, directly and behind nginx's rate limit.
import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startExpressService } from "../support/express-service/index.ts";
import { startNginx } from "../support/nginx.ts";
import { fromRoot } from "../support/servers.ts";

const NEW_ENTRIES =
  "domain,harbour-labs.example,Production\nbin,535353,Production\nasset,192.0.2.12,Production\nkeyword,lantern,Production\n";

/** Runs a package's command in a new folder. It must exit 0, and gives all that it printed. */
function commandsFor(service, url) {
  const folder = mkdtempSync(join(tmpdir(), "first-day-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const env = {
    THREAT_INTEL_BASE_URL: url,
    THREAT_INTEL_API_KEY: service.apiKey,
    THREAT_INTEL_OTHER_API_KEY: service.otherApiKey,
    THREAT_INTEL_PROFILE: "profile.json",
  };
  const run = (name, line) =>
    new Promise((resolve, reject) => {
      const args = [fromRoot(`packages/${name}/bin.js`), ...line.split(" ")];
      execFile(process.execPath, args, { cwd: folder, env }, (error, stdout, stderr) =>
        error
          ? reject(new Error(`${line} exits ${error.code}:\n${stdout}${stderr}`))
          : resolve({ stdout, all: stdout + stderr }),
      );
    });
  return { folder, run, read: (file) => readFileSync(join(folder, file), "utf8") };
}

test.for([
  { route: "directly", limit: undefined },
  { route: "behind nginx", limit: { rate: 30, burst: 5 } },
])("the first day works $route", { timeout: 600_000 }, async ({ limit }) => {
  const service = await startExpressService();
  onTestFinished(service.close);
  const nginx = limit && (await startNginx({ upstream: service.url, ...limit }));
  onTestFinished(() => nginx?.close());
  const { folder, run, read } = commandsFor(service, (nginx ?? service).url);
  const atStart = service.snapshot();

  const learnt = await run("cli", "profile learn profile.json --allow-writes");
  expect(learnt.all.match(/writes work/g)).toHaveLength(7);
  expect(learnt.all).not.toMatch(/could not be/);
  expect(service.snapshot()).toEqual(atStart);

  const listed = (await run("cli", "watchlist list --format csv")).stdout;
  const [header] = listed.replace("\ufeff", "").split(/\r?\n/);
  expect(header).toMatch(/^kind,value,group/);
  writeFileSync(join(folder, "before.csv"), listed);
  writeFileSync(join(folder, "more.csv"), `kind,value,group\n${NEW_ENTRIES}`);
  await run("cli", "watchlist sync more.csv");
  expect(service.snapshot().entries).toHaveLength(atStart.entries.length + 4);

  await run("cli", "export all --out findings");
  await run("cli", "export all --out findings --json second.json");
  const fileOf = (dataset) =>
    `findings/${dataset.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}.ndjson`;
  for (const [dataset, count] of Object.entries(service.recordsInScope()))
    expect(read(fileOf(dataset)).trimEnd().split("\n"), dataset).toHaveLength(count);
  expect(JSON.parse(read("second.json")).datasets.filter(({ written }) => written !== 0)).toEqual([]);
  const files = readdirSync(join(folder, "findings")).filter((name) => name.endsWith(".ndjson"));
  const exported = files.map((name) => read(`findings/${name}`)).join();
  expect(service.passwords.filter((password) => exported.includes(password))).toEqual([]);

  const afterSync = service.snapshot();
  const checked = await run("conformance", "--exhaust-quota --bad-input --json report.json");
  const report = JSON.parse(read("report.json"));
  expect(report).toMatchObject({
    verdict: expect.stringMatching(/^PASSED/),
    leftovers: [],
    operations: { exercised: 47 },
  });
  const unchecked = report.checks.filter(
    ({ id, status }) => /^(quota|isolation|writes\/shown)/.test(id) && status !== "passed",
  );
  expect(unchecked.filter(({ message }) => !message.includes("under a rate limit"))).toEqual([]);
  expect(JSON.stringify(report)).not.toContain("status is 503");
  expect(service.snapshot()).toEqual(afterSync);

  await run("cli", "watchlist sync before.csv --prune");
  expect(service.snapshot()).toEqual(atStart);

  // A machine may be too slow for a short command to meet the limit, but the long ones do.
  expect(/slow/.test(learnt.all + checked.all)).toBe(Boolean(nginx));
});
