import { execFileSync } from "node:child_process";
import contract from "@threat-intel/contract/openapi.json";
import { expect, test } from "vitest";
import { assumptionTable, markAssumptions } from "../src/assumptions.ts";
import { samplesOf } from "../src/samples.ts";

test("a field that is named like a keyword is marked like any other", () => {
  const names = ["items", "$ref", "x-assumed", "description", "properties", "example"];
  const observed = structuredClone(contract);
  const { Host } = observed.components.schemas;
  Host.properties = Object.fromEntries(names.map((name, index) => [name, { "x-assumed": `Seen ${index}.` }]));

  expect(assumptionTable(observed).match(/Seen \d\./g)).toHaveLength(names.length);
  markAssumptions(observed);
  expect(Object.values(Host.properties).map(({ description }) => description)).toEqual(
    names.map((_, index) => expect.stringContaining(`Seen ${index}.`)),
  );
});

test("an example stays text in the curl sample", () => {
  const example = `it's "$(echo x)" & \`more\`!`;
  const operation = {
    "x-client-method": "things.update",
    parameters: [{ name: "id", in: "path", required: true, example }],
    requestBody: { content: { "application/json": { example: { name: example } } } },
  };
  const [{ source }] = samplesOf(contract, { method: "PUT", path: "/things/{id}", operation });
  const printed = execFileSync("bash", ["-c", `curl() { printf '%s\\n' "$@"; }; ${source}`], {
    encoding: "utf8",
  });
  const args = printed.trim().split("\n");
  expect(decodeURIComponent(args[2])).toBe(`/things/${example}`);
  expect(JSON.parse(args.at(-1))).toEqual({ name: example });
});
