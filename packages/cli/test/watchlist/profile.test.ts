import { startMock } from "@threat-intel/mock";
import { expect, onTestFinished, test } from "vitest";
import { EXAMPLE, fileWith, runInProcess } from "../harness.ts";
import { csv, EXAMPLE_ROWS, heldBy } from "./support.ts";

const renamed = {
  create: { value: "value", group: "list_id", constants: { source: "api" } },
  listed: { value: "details.value", id: "entry_id", group: "list_id" },
};
const profile = {
  version: 1,
  entries: { asset: renamed, bin: renamed, executive: renamed, domain: { create: renamed.create } },
};

async function server() {
  const mock = await startMock({ profile, scenario: { empty: true } });
  onTestFinished(mock.close);
  const env = { THREAT_INTEL_BASE_URL: mock.url, THREAT_INTEL_API_KEY: mock.apiKey };
  const file = fileWith(JSON.stringify(profile));
  return {
    call: (...args) => runInProcess([...args, "--profile", file], env),
    bare: (...args) => runInProcess(args, env),
  };
}

test("under a profile, sync creates, moves and deletes", async () => {
  const { call } = await server();
  expect((await call("watchlist", "sync", EXAMPLE)).code).toBe(0);
  expect(await heldBy(call)).toEqual(EXAMPLE_ROWS.map(String).sort());

  const rows = ["asset,192.0.2.10,Retail", "bin,000789,Head office", "domain,example.org,Head office"];
  expect((await call("watchlist", "sync", csv(...rows), "--prune")).stdout).toMatch(
    /move 3, delete 4.*\nDone: 7 changes made\./,
  );
  expect(await heldBy(call)).toEqual(rows);
});

test("without it, the error names the keys that came and the command that learns them", async () => {
  const { call, bare } = await server();
  await call("watchlist", "sync", EXAMPLE);
  const advice = /asset entries without .*They have the keys .*entry_id.*threat-intel profile learn/;
  expect(await bare("watchlist", "sync", EXAMPLE, "--prune")).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(advice),
  });
  expect(await bare("watchlist", "list")).toMatchObject({ code: 1, stderr: expect.stringMatching(advice) });
});
