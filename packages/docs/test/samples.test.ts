import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { commandSample, curlSample } from "../src/site/samples.ts";

const example = `it's "$(echo x)" & \`more\`!`;
const operation = {
  method: "PUT",
  path: "/things/{id}",
  clientMethod: "things.update",
  parameters: [{ name: "id", in: "path", required: true, example }],
  requestBody: { examples: [{ name: example }] },
};

/** The arguments that a shell would give the sample's program. */
function argumentsOf(sample) {
  const script = sample.replace(/^\S+/, "printf '%s\\n'");
  const env = { THREAT_INTEL_BASE_URL: "" };
  return execFileSync("/bin/sh", ["-c", script], { encoding: "utf8", env }).trim().split("\n");
}

test("an example stays text in the curl sample", () => {
  const args = argumentsOf(curlSample(operation));
  expect(decodeURIComponent(args[2])).toBe(`/things/${example}`);
  expect(JSON.parse(args.at(-1))).toEqual({ name: example });
});

test("an example stays text in the command, and a write has --yes", () => {
  const body = JSON.stringify({ name: example });
  expect(argumentsOf(commandSample(operation))).toEqual([
    "threat-intel",
    "api",
    "things.update",
    example,
    "--body",
    body,
    "--yes",
  ]);
});
