import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runConformance } from "@threat-intel/conformance";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { copyCheckout } from "./support/checkout.ts";
import { scratchFolder } from "./support/shell.ts";

const scratch = scratchFolder();
const observe = join(scratch.path, "observed.json");
let copy: Awaited<ReturnType<typeof copyCheckout>>;

beforeAll(async () => {
  copy = await copyCheckout();
  await runConformance({ mock: true, observe, only: ["route/answers/listHosts"] });
});
afterEach(() => copy.restore());
afterAll(() => {
  copy.remove();
  scratch.remove();
});

test("observed fields reach the types, optional and assumed, and only once", async () => {
  expect(await copy.npm("overlay", observe)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Host: .*\bip\b/m),
  });
  const { Host } = JSON.parse(copy.read("openapi/generated/openapi.json")).components.schemas;
  expect(Host.properties.ip).toEqual({
    type: "string",
    "x-edited": true,
    "x-assumed": expect.stringContaining("Observed"),
  });
  expect(Host.required).toBeUndefined();
  expect(copy.read("packages/types/src/generated/schema.ts")).toMatch(/ Host: \{[^}]* ip\?: string;/);

  expect(await copy.npm("overlay", observe)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("already"),
  });
  expect(readdirSync(join(copy.path, "openapi/overlays"))).toEqual(["001-observed.yaml"]);
}, 300_000);

test("an overlay with nothing new changes nothing", async () => {
  const empty = join(scratch.path, "empty.json");
  await runConformance({ mock: true, observe: empty, only: ["route/answers/listWatchlistGroups"] });
  expect(await copy.npm("overlay", empty)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("already"),
  });
});

const overlayOf = (name, update) =>
  JSON.stringify({ overlay: "1.0.0", actions: [{ target: `$.components.schemas.${name}`, update }] });

test.each([
  ["neither JSON nor YAML", "{ broken"],
  ["not an OpenAPI Overlay", '{ "version": 1, "checks": [] }'],
  ["does not target a schema that the contract assumes", overlayOf("Cve", { properties: { a: {} } })],
  ["does more than add fields", overlayOf("Host", { required: ["a"], properties: { a: {} } })],
  ['Host.a has "example"', overlayOf("Host", { properties: { a: { example: "x" } } })],
])("refuses a file, saying: %s", async (words, content) => {
  const file = join(scratch.path, "bad.json");
  writeFileSync(file, content);
  expect(await copy.npm("overlay", file)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(words),
  });
  expect(await copy.git("status", "--porcelain")).toBe("");
});

test("leaves nothing behind when a generator fails", async () => {
  const script = "packages/types/scripts/generate.ts";
  copy.edit(
    script,
    /$/,
    'if (contract.components.schemas.Host?.properties) throw new Error("Out of luck");\n',
  );
  expect(await copy.npm("overlay", observe)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("taken out again"),
  });
  expect(await copy.git("status", "--porcelain")).toBe(` M ${script}\n`);
  expect(existsSync(join(copy.path, "openapi/overlays"))).toBe(false);
}, 300_000);
