// The root commands pass arguments, signals and exit codes through. They build, so they run on a copy.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { startMock } from "@threat-intel/mock";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { skipped } from "../../packages/conformance/test/support/expected.ts";
import { copyCheckout } from "./support/checkout.ts";
import { pointingAt } from "./support/project.ts";
import { attempt, userEnv } from "./support/shell.ts";

const copy = await copyCheckout();
afterAll(copy.remove);

/** Starts npm in a process group of its own, as a shell does. */
function startJob(args, env = {}) {
  const npm = spawn("npm", args, {
    cwd: copy.path,
    env: { ...userEnv, ...env },
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  // The pipe stays open for as long as any process of the job lives.
  onTestFinished(() => npm.stdout.readableEnded || process.kill(-npm.pid, "SIGKILL"));
  return { npm, exited: once(npm, "exit"), allGone: once(npm, "close") };
}

describe.each([
  ["Ctrl-C, which a terminal sends to the whole group", (npm) => process.kill(-npm.pid, "SIGINT")],
  ["SIGTERM to npm alone", (npm) => npm.kill("SIGTERM")],
])("%s", (_, interrupt) => {
  test("ends npm run mock, and leaves no process", async () => {
    const { npm, exited, allGone } = startJob(["run", "--silent", "mock", "--", "--port", "0"]);
    const [greeting] = await once(createInterface(npm.stdout), "line");
    const health = () => fetch(`${/http:\S+/.exec(greeting)}/health`);
    expect((await health()).status).toBe(200);
    interrupt(npm);
    await exited;
    await expect(health()).rejects.toThrow();
    await allGone;
  });

  test("lets npm start remove what it wrote before npm ends", async () => {
    const mock = await startMock({ scenario: { faults: [{ operation: "*", delayMs: 30 }] } });
    onTestFinished(mock.close);
    const headers = { authorization: `Bearer ${mock.apiKey}` };
    const read = async (path) => (await fetch(`${mock.url}/api/v1/${path}`, { headers })).json();
    const account = () => Promise.all([read("watchlists"), read("watchlists/stats")]);
    const before = await account();

    const { npm, exited, allGone } = startJob(
      ["start", "--", "--base-url", mock.url, "--allow-writes"],
      pointingAt(mock),
    );
    npm.stdout.resume();
    await expect.poll(account, { timeout: 100_000, interval: 5 }).not.toEqual(before);
    interrupt(npm);
    const [status] = await exited;
    expect(status).not.toBe(0);
    expect(await account()).toEqual(before);
    await allGone;
  });
});

test("npm start adds --mock, reads paths from where it was called, and leaves git clean", async () => {
  const { status } = await attempt(`${copy.path}/docs`, ["npm", "start", "--", "--json", "report.json"]);
  expect(status).toBe(0);
  expect(JSON.parse(copy.read("docs/report.json")).summary).toMatchObject({
    failed: 0,
    warned: 0,
    skipped,
  });
  expect(await copy.git("status", "--porcelain")).toBe("?? docs/report.json\n");
});

test("npm start exits as the suite does", async () => {
  const mock = await startMock({ scenario: { faults: [{ operation: "listCves", status: 404 }] } });
  onTestFinished(mock.close);
  const start = (url) => attempt(copy.path, ["npm", "start", "--", `--base-url=${url}`], pointingAt(mock));
  expect((await start(mock.url)).status).toBe(1);
  expect((await start("")).status).toBe(2);
});

test("prepare does nothing when pnpm runs it", async () => {
  const { status, output } = await attempt(copy.path, [
    ".pnpm-home/node_modules/.bin/pnpm",
    "--silent",
    "run",
    "prepare",
  ]);
  expect({ status, output }).toEqual({ status: 0, output: "" });
});
