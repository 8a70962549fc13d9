// The systemd units of docs/deploy.md. No service is started: systemd only checks them, and the test runs their commands.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fromRoot } from "../support/servers.ts";
import { read, setUp } from "./support/manual.ts";
import { codeBlocks } from "./support/markdown.ts";
import { scratchFolder } from "./support/shell.ts";

const service = read("examples/threat-intel.service");
const channel = codeBlocks(read("docs/deploy.md")).find(({ kind }) => kind === "text").code;
const BIN = "/opt/threat-intel/node_modules/.bin/";

/** It exits 0 for a setting that it ignores, so its output counts too. */
function verify(...units) {
  const { status, stdout, stderr } = spawnSync("systemd-analyze", ["verify", ...units], { encoding: "utf8" });
  return { status, output: stdout + stderr };
}

test.runIf(process.platform === "linux")(
  "systemd finds no fault in the units, as it does in a misspelt one",
  () => {
    const { path, remove } = scratchFolder();
    onTestFinished(remove);
    const [fraud, misspelt] = ["fraud.service", "misspelt.service"].map((name) => join(path, name));
    writeFileSync(fraud, channel.replace(BIN, "/usr/bin/env "));
    writeFileSync(misspelt, service.replace("LoadCredential", "LoadCredentials"));

    const examples = ["service", "timer"].map((kind) => fromRoot(`examples/threat-intel.${kind}`));
    expect(verify(...examples, fraud)).toEqual({ status: 0, output: "" });
    expect(verify(misspelt).output).toContain("LoadCredentials");
  },
);

test("the units' commands export, post and write the report, with the key from a file", async () => {
  const { path, run } = await setUp();
  const posts = [];
  const webhook = createServer((request, response) => {
    posts.push(request.url);
    request.resume().on("end", () => response.end());
  });
  await new Promise((resolve) => webhook.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void webhook.close());
  mkdirSync(join(path, "credentials"));

  for (const [name, unit] of Object.entries({ team: service, fraud: channel })) {
    const script = [
      'test -f credentials/api-key || echo "$THREAT_INTEL_API_KEY" > credentials/api-key',
      "unset THREAT_INTEL_API_KEY",
      `export CREDENTIALS_DIRECTORY=credentials THREAT_INTEL_WEBHOOK_URL=http://127.0.0.1:${webhook.address().port}/${name}`,
      ...unit.replaceAll("\\\n", "").match(/(?<=^Exec\w+=).*/gm),
    ].join("\n");
    await run("bash", "-e", "-c", script.replace(BIN, "").replace("/var/lib/threat-intel/", ""));
  }

  expect(posts).toEqual(["/team", "/fraud"]);
  expect(readFileSync(join(path, "findings/cves.ecs.ndjson"), "utf8")).toContain("CVE-");
  expect(readFileSync(join(path, "report.html"), "utf8")).toContain("Needs action");
  await run("threat-intel", "status", "findings", "--max-age", "26h");
});
