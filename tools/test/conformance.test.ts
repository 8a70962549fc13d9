import { tmpdir } from "node:os";
import { expect, onTestFinished, test } from "vitest";
import { total } from "../../packages/conformance/test/support/expected.ts";
import { apiKey } from "../../packages/conformance/test/support/proxy.ts";
import { fromRoot, spawnMock } from "../support/servers.ts";
import { card, hostileReports } from "./support/hostile-reports.ts";
import { attempt } from "./support/shell.ts";

test("passes the mock in another process, with writes on", async () => {
  const mock = await spawnMock();
  onTestFinished(mock.stop);
  const suite = [
    process.execPath,
    fromRoot("packages/conformance/bin.js"),
    "--base-url",
    mock.url,
    "--allow-writes",
  ];
  expect(await attempt(tmpdir(), suite, { THREAT_INTEL_API_KEY: "test-key", NO_PROXY: "*" })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(new RegExp(` 0 failed, 0 warned, .* ${total} of ${total} operations`)),
  });
});

test("no report holds a key, password, card number, victim or control character", async () => {
  const { output, read, close } = await hostileReports();
  onTestFinished(close);
  expect(output).toContain("data[0].cardnumber must be masked");
  expect(output).toContain("data[0].bank_name must be string or null; it is object");
  expect(read("report.observe")).toContain('"password"');
  for (const text of [
    output,
    ...["json", "junit", "html", "observe"].map((flag) => read(`report.${flag}`)),
  ]) {
    for (const secret of [apiKey, "hunter2", card, "victim-7", "\u001b", "\u0000"])
      expect(text).not.toContain(secret);
  }
});
