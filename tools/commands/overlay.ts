// Adds the fields that `threat-intel-conformance --observe` saw to the contract, and regenerates.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { parse, stringify } from "yaml";
import { fail, root, toStderr } from "../bootstrap.js";

type Fields = Record<string, unknown>;

const [file = "", ...extra] = process.argv.slice(2);
if (!file || extra.length > 0) fail("Name one file that --observe wrote: npm run overlay -- FILE");

const folder = join(root, "openapi/overlays");
const types = ["string", "integer", "number", "boolean", "object", "array", "null"];
const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function refuse(cause: string): never {
  fail(`${file}: ${cause}. Give a file that threat-intel-conformance --observe wrote. Nothing was changed.`);
}

function readOverlay(): unknown {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) refuse("there is no such file");
  if (statSync(file).size > 2 ** 20) refuse("it is over 1 MiB");
  const bytes = readFileSync(file);
  const encoding =
    bytes[0] === 0xfe || bytes[0] === 0
      ? "utf-16be"
      : bytes[0] === 0xff || bytes[1] === 0
        ? "utf-16le"
        : "utf-8";
  try {
    return parse(new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n"));
  } catch (error) {
    refuse(`it is neither JSON nor YAML (${`${(error as Error).message}`.split(/:?\n/)[0]})`);
  }
}

/** Only names and types pass, so an overlay can neither require a field nor carry a value. */
function checkSchema(schema: unknown, place: string): void {
  if (!isObject(schema)) refuse(`${place} is not a schema`);
  const {
    type = [],
    items = {},
    properties = {},
    description: _text,
    "x-assumed": _reason,
    ...rest
  } = schema;
  const [stranger] = Object.keys(rest);
  if (stranger) refuse(`${place} has "${stranger}", but an observed field has only a name and a type`);
  if (![type].flat().every((each) => types.includes(each as string))) refuse(`${place} has an unknown type`);
  if (!isObject(properties)) refuse(`the properties of ${place} are not an object`);
  if (schema.items) checkSchema(items, `${place}[]`);
  for (const [name, part] of Object.entries(properties)) checkSchema(part, `${place}.${name}`);
}

function generate(): boolean {
  const args = ["run", "generate", "--ui=stream", "--output-logs=errors-only"];
  return spawnSync("turbo", args, { ...toStderr, cwd: root }).status === 0;
}

const overlay = readOverlay();
if (!isObject(overlay) || !/^1\.\d+\.\d+$/.test(`${overlay.overlay}`) || !Array.isArray(overlay.actions)) {
  refuse("it is not an OpenAPI Overlay of version 1");
}

const contract = JSON.parse(readFileSync(join(root, "openapi/generated/openapi.json"), "utf8"));
const schemas: Record<string, { "x-assumed"?: string; properties?: Fields }> = contract.components.schemas;
const added = new Map<string, Fields>();
for (const [index, action] of overlay.actions.entries()) {
  const name = /^\$\.components\.schemas\.(\w+)$/.exec(action?.target)?.[1] ?? "";
  if (!schemas[name]?.["x-assumed"])
    refuse(`action ${index + 1} does not target a schema that the contract assumes`);
  if (action.remove || Object.keys(action.update ?? {}).join() !== "properties")
    refuse(`action ${index + 1} does more than add fields to ${name}`);
  checkSchema(action.update, name);
  for (const [field, schema] of Object.entries<Fields>(action.update.properties)) {
    // Overlays merge, so a second type for a known field would be mixed into the first.
    if (Object.hasOwn(schemas[name].properties ?? {}, field)) continue;
    const assumed = {
      ...schema,
      "x-assumed": "Observed on a live server. The specification does not show it.",
    };
    added.set(name, { ...added.get(name), [field]: assumed });
  }
}
if (added.size === 0) {
  console.log("The contract has all these fields already. Nothing was changed.");
  process.exit(0);
}

const actions = [...added].map(([name, properties]) => ({
  target: `$.components.schemas.${name}`,
  update: { properties },
}));
const numbers = existsSync(folder) ? readdirSync(folder).map((name) => Number.parseInt(name, 10) || 0) : [];
const path = join(folder, `${`${Math.max(0, ...numbers) + 1}`.padStart(3, "0")}-observed.yaml`);
const madeFolder = mkdirSync(folder, { recursive: true });
// Ctrl-C then ends only the generators, and the overlay is taken out again below.
process.on("SIGINT", () => {});
writeFileSync(
  path,
  stringify({ overlay: "1.0.0", info: { title: "Fields observed on a live server", version: "1" }, actions }),
);
if (!generate()) {
  rmSync(madeFolder ?? path, { recursive: true });
  generate();
  fail(`The generators failed with ${file}, so it was taken out again. Their output is above.`, 1);
}
for (const [name, fields] of added) console.log(`${name}: ${Object.keys(fields).join(", ")}`);
console.log(`Wrote ${relative(root, path)} and regenerated. Commit it with the generated files.`);
