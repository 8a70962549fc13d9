import { execFile, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";

const bin = fileURLToPath(new URL("../bin.js", import.meta.url));

async function curlLineOf({ stdout }) {
  for await (const line of createInterface(stdout))
    if (line.includes("curl ")) return /curl .+/.exec(line)[0];
}

test("the command prints a curl line that works", async () => {
  const child = spawn(process.execPath, [bin, "--port", "0", "--quiet", "--api-key", "it's-$(secret)"]);
  onTestFinished(() => child.kill("SIGKILL"));
  const { stdout } = await promisify(execFile)("sh", ["-c", `${await curlLineOf(child)} --noproxy '*'`]);
  expect(JSON.parse(stdout)).toMatchObject([{ id: "grp-1" }, { id: "grp-2" }]);
});
