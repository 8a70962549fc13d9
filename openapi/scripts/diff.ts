// Lists the changes since a git ref that would break users.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundle, contractFolder, redocly } from "./redocly.ts";

interface Change {
  path: string;
  property?: string;
  base?: { value?: unknown };
  revision?: { value?: unknown };
  verdicts: { impact: string; message: string }[];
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

// Redocly rates every change to an extension as harmless, but these two shape the client's methods.
const clientExtensions = ["x-client-method", "x-envelope"];

function breaksOf(change: Change): string[] {
  const { property = "", base, revision, verdicts } = change;
  const messages = verdicts.filter(({ impact }) => impact === "major").map(({ message }) => message);
  if (clientExtensions.includes(property)) {
    messages.push(`\`${property}\` changed from ${base?.value} to ${revision?.value}.`);
  }
  return messages.map((message) => `${operationOf(change)}: ${message}`);
}

/** Redocly follows references and so misses a renamed schema, but users import types by these names. */
function lostSchemas(before: string, after: string): string[] {
  const namesIn = (file: string): string[] =>
    Object.keys(JSON.parse(readFileSync(file, "utf8")).components.schemas);
  const kept = namesIn(after);
  return namesIn(before)
    .filter((name) => !kept.includes(name))
    .map((name) => `Schema \`${name}\` was removed or renamed.`);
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
const breaks = [...changes.flatMap(breaksOf), ...lostSchemas(before, after)];
const harmless = changes.filter((change) => breaksOf(change).length === 0);

for (const line of breaks) console.log(`✗ ${line}`);
console.log(`Changes since ${ref}: ${breaks.length} breaking, ${harmless.length} harmless.`);
process.exitCode = breaks.length > 0 ? 1 : 0;
