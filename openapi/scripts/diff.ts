// Lists the changes since a git ref, and says which would break users.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundle, contractFolder, redocly } from "./redocly.ts";

interface Side {
  pointer: string;
  value?: unknown;
}

interface Change {
  path: string;
  kind: string;
  property?: string;
  typeName: string;
  base?: Side;
  revision?: Side;
  verdicts: { impact: string; message: string }[];
}

interface Contract {
  security?: object[];
  paths: Record<string, Record<string, { security?: object[] }>>;
  components: { schemas: object };
  "x-entry-kinds"?: Record<string, Record<string, string>>;
}

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

function contractAt(ref: string): string {
  const { status, stdout, stderr, error } = spawnSync("git", ["show", `${ref}:./generated/openapi.json`], {
    cwd: contractFolder,
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  if (status === 0) return stdout;
  const cause = error?.message ?? stderr.trim();
  return fail(
    `Could not read the contract at ${ref} (${cause})\nName a branch, tag or commit of this clone, or fetch it first.`,
  );
}

/** As in "GET /health". */
function operationOf({ path }: Change): string {
  const [, section, route = "", method = ""] = path.split("/");
  return section === "paths" ? `${method.toUpperCase()} ${route.replaceAll("~1", "/")}`.trim() : path;
}

const changed = (name: string, from: unknown, to: unknown): string =>
  `\`${name}\` ${to === undefined ? "was removed" : `changed from ${from} to ${to}`}.`;

// Redocly rates every change to an extension as harmless, but the packages act on these.
const RELIED_ON =
  /\/(x-(?:client-method|envelope|read-only|watchlist|record-id|workspace-id|masked|dataset|date-window|role|category)(?:\/.+)?)$/;

function breaksOf(change: Change): string[] {
  const { path, kind, property, base, revision, verdicts } = change;
  const messages = verdicts.filter(({ impact }) => impact === "major").map(({ message }) => message);
  const extension = RELIED_ON.exec(property ? `${path}/${property}` : path)?.[1];
  if (extension && (kind === "removed" || base?.value))
    messages.push(changed(extension, base?.value, revision?.value));
  if (property === "x-scope" && revision?.value)
    messages.push(`A parameter must now be a watched ${revision.value}.`);
  return messages.map((message) => `${operationOf(change)}: ${message}`);
}

/** Where a change is written, as in "Cve.epss" or "GET /health: summary". */
function placeOf(change: Change): string {
  const { pointer = "", value } = change.revision ?? change.base ?? {};
  const steps = pointer.split("/").map((step) => step.replaceAll("~1", "/"));
  if (change.property && steps.at(-1) !== change.property) steps.push(change.property);
  // A parameter is known by its name, and a schema's first fields come all at once.
  if (change.typeName === "Parameter" && !change.property)
    steps.splice(-1, 1, Object(value).name ?? steps.at(-1));
  if (change.typeName === "SchemaProperties") steps.push(Object.keys(Object(value)).join(", "));
  const inOperation = steps[1] === "paths";
  const name = steps
    .slice(inOperation ? 4 : steps[1] === "components" ? 3 : 1)
    .filter((step) => step !== "properties");
  return [inOperation && operationOf(change), name.length > 0 && `\`${name.join(".")}\``]
    .filter(Boolean)
    .join(": ");
}

const harmlessLine = (change: Change): string =>
  `${placeOf(change)} was ${change.kind === "modified" ? "changed" : change.kind}.`;

/** The bundle's marks only repeat a change. */
const isMark = ({ path, property }: Change): boolean => /\/x-(edited|removed)\b/.test(`${path}/${property}`);

/** Redocly follows references and so misses a renamed schema, but users import types by these names. */
const lostSchemas = (before: Contract, after: Contract): string[] =>
  Object.keys(before.components.schemas)
    .filter((name) => !(name in after.components.schemas))
    .map((name) => `Schema \`${name}\` was removed or renamed.`);

/** Redocly does not compare the document's own extensions. */
const changedEntryKinds = (before: Contract, after: Contract): string[] =>
  Object.entries(before["x-entry-kinds"] ?? {}).flatMap(([kind, facts]) =>
    Object.entries(facts).flatMap(([name, value]) => {
      const now = after["x-entry-kinds"]?.[kind]?.[name];
      return now === value ? [] : `Entry kind \`${kind}\`: ${changed(name, value, now)}`;
    }),
  );

/** For each operation, whether it needs a key. Redocly misses one that comes to inherit the document's need. */
const keyNeeds = (contract: Contract): [string, boolean][] =>
  Object.entries(contract.paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, { security = contract.security ?? [] }]): [string, boolean] => [
      `${method.toUpperCase()} ${path}`,
      security.length > 0 && security.every((way) => Object.keys(way).length > 0),
    ]),
  );

function newlyLocked(before: Contract, after: Contract): string[] {
  const needed = new Map(keyNeeds(before));
  return keyNeeds(after).flatMap(([name, needsKey]) => (needsKey && needed.get(name) === false ? name : []));
}

const [ref, ...rest] = process.argv.slice(2);
if (!ref || ref.startsWith("-") || rest.length > 0)
  fail("Name one git ref to compare with, as in: npm run diff -- main");

const scratch = mkdtempSync(join(tmpdir(), "contract-diff-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
const before = join(scratch, "before.json");
const after = join(scratch, "after.json");
writeFileSync(before, contractAt(ref));
bundle(after);

const flags = ["--extends=diff-recommended", "--fail-on=none", "--format=json"];
const { changes }: { changes: Change[] } = JSON.parse(redocly("diff", before, after, ...flags));
const read = (file: string): Contract => JSON.parse(readFileSync(file, "utf8"));
const [old, current] = [read(before), read(after)];
const locked = newlyLocked(old, current);
const rated = changes.filter(
  (change) => !(/\/security\b/.test(change.path) && locked.includes(operationOf(change))),
);
const breaks = [
  ...rated.flatMap(breaksOf),
  ...locked.map((operation) => `${operation}: It now needs a key.`),
  ...lostSchemas(old, current),
  ...changedEntryKinds(old, current),
];
const harmless = rated.filter((change) => !isMark(change) && breaksOf(change).length === 0).map(harmlessLine);

for (const line of breaks) console.log(`✗ ${line}`);
for (const line of harmless) console.log(`✓ ${line}`);
console.log(`Changes since ${ref}: ${breaks.length} breaking, ${harmless.length} harmless.`);
process.exitCode = breaks.length > 0 ? 1 : 0;
