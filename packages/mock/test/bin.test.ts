import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { overSocket } from "./support.ts";

const run = promisify(execFile);
const bin = fileURLToPath(new URL("../bin.js", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "mock-bin-"));
afterAll(() => rmSync(cwd, { recursive: true }));
writeFileSync(join(cwd, "slow.yaml"), "faults: [{ operation: getHealth, delayMs: 3600000 }]");
const profile = { version: 1, operations: { listPorts: { recordPath: "results" } } };
writeFileSync(join(cwd, "profile.json"), `\uFEFF${JSON.stringify(profile)}`, "utf16le");
writeFileSync(join(cwd, "misspelt.json"), '{ "seeds": 1 }');
writeFileSync(join(cwd, "huge.json"), " ".repeat(2 ** 24 + 1));

async function start(...args) {
  const env = { ...process.env, THREAT_INTEL_API_KEY: "production-key" };
  const child = spawn(process.execPath, [bin, "--port", "0", ...args], { cwd, env });
  onTestFinished(() => child.kill("SIGKILL"));
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  const printed = (text) => vi.waitFor(() => expect(output).toContain(text), 60_000);
  await printed("/api/v1/watchlists'\n");
  const stop = async () => {
    child.kill();
    return { code: (await once(child, "close"))[0], log: output.split("\n").slice(4, -1) };
  };
  return { url: /http:\S+/.exec(output)[0], banner: output, printed, stop };
}

test("logs a harmless line a request", async () => {
  const { url, stop } = await start("--api-key", "it's-$(secret)");
  await fetch(`${url}/api/v1/watchlists`, { headers: { authorization: "Bearer it's-$(secret)" } });
  await fetch(`${url}/health?a=%1B[2J%0A&b=it's-$(secret)`);
  expect(await stop()).toEqual({
    code: 0,
    log: [
      "200 GET /api/v1/watchlists listWatchlistGroups",
      "200 GET /health?a=%1B%5B2J%0A&b=REDACTED getHealth",
    ],
  });
});

test("--quiet logs nothing, the environment's key is ignored, and /docs is the reference", async () => {
  const { url, banner, stop } = await start("--quiet");
  expect(banner).toMatch(/127\.0\.0\.1.*API key: +test-key/s);
  const docs = await fetch(`${url}/docs`);
  expect(docs.headers.get("content-type")).toBe("text/html; charset=utf-8");
  const page = await docs.text();
  expect([page.includes("listPaymentCards"), page.includes('<body data-mock-key="default">')]).toEqual([
    true,
    true,
  ]);
  expect((await stop()).log).toEqual([]);
});

test("reads --scenario and --profile, and exits on a signal though a response is pending", async () => {
  const { url, printed, stop } = await start("--scenario", "slow.yaml", "--profile", "profile.json");
  const ports = await fetch(`${url}/api/v1/exposure/ports`, {
    headers: { authorization: "Bearer test-key" },
  });
  expect((await ports.json()).results).toHaveLength(50);
  const outcome = fetch(`${url}/health`).catch((error) => error.message);
  await printed("getHealth");
  expect([(await stop()).code, await outcome]).toEqual([0, "fetch failed"]);
});

async function expectRefusal(args, message) {
  const { code, stderr } = await run(process.execPath, [bin, ...args], { cwd }).catch((error) => error);
  expect([code, stderr.trim().split("\n")]).toEqual([2, [expect.stringContaining(message)]]);
}

test.each([
  [["--prot", "1"], "Unknown option --prot. (Did you mean --port?)"],
  [["--api-key", "--quiet"], "--api-key needs a value"],
  [["stray"], "no flag before it"],
  [["--port", ""], "whole number"],
  [["--scenario", "absent.yaml"], "there is no such file"],
  [["--profile", "misspelt.json"], "profile.seeds is unknown"],
  [["--scenario", "misspelt.json"], 'Did you mean "seed"?'],
  [["--scenario", "huge.json"], "over the limit of 16 MiB"],
])("%j exits 2 with one line", expectRefusal);

test("says when the port is taken", async () => {
  const { port } = new URL((await overSocket()).url);
  await expectRefusal(["--port", port], `Port ${port} on 127.0.0.1 is already in use`);
});

test("the build has the notices of what it bundles, and types that import nothing", () => {
  const built = (name) => readFileSync(new URL(`../dist/${name}`, import.meta.url), "utf8");
  for (const name of ["@stoplight/prism-http", "ajv", "fp-ts", "leven", "yaml"])
    expect(built("THIRD-PARTY-NOTICES.txt")).toMatch(new RegExp(`^${name} \\d.*\n\n(?!-{80})`, "m"));
  expect(built("index.d.ts")).not.toMatch(/^import /m);
});
