// The share of generated servers on which learn, sync and export give every record and no secret, and of those
// whose document, from `profile openapi`, passes other people's tools and fits all that the server said.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startMock } from "@threat-intel/mock";
import { learnInto } from "../support/dialects/commands.ts";
import { dialectNumbered, problemsOnFirstDay } from "../support/dialects/first-day.ts";
import { frameworks } from "../support/dialects/frameworks.ts";
import type { DialectOptions } from "../support/dialects/server.ts";
import { report } from "./report.ts";

const DIALECTS = 200;

async function reportShares(name: string, dialects: DialectOptions[]): Promise<void> {
  const right = { "a whole first day": 0, "a valid document": 0 };
  for (const dialect of dialects) {
    const problems = await problemsOnFirstDay(dialect, { withDocument: true });
    for (const problem of problems) console.log(`  ${JSON.stringify(dialect)}: ${problem}`);
    const ofDocument = problems.filter((problem) => problem.startsWith("document: "));
    if (problems.length === ofDocument.length) right["a whole first day"]++;
    if (ofDocument.length === 0) right["a valid document"]++;
  }
  for (const [what, count] of Object.entries(right)) {
    const of = dialects.length;
    report(`${name} with ${what}, %`, (100 * count) / of, { right: count, of }, { atLeast: 100 });
  }
}

async function reportRequests(name: string, allowWrites: boolean): Promise<void> {
  const mock = await startMock();
  const folder = mkdtempSync(join(tmpdir(), "learn-"));
  const output = await learnInto(join(folder, "profile.json"), mock, { allowWrites });
  report(name, Number(/after (\d+) requests/.exec(output)?.[1]), {}, { atMost: 400 });
  await mock.close();
  rmSync(folder, { recursive: true });
}

await reportRequests("Requests to learn the default mock", false);
await reportRequests("The same with --allow-writes", true);
await reportShares(
  "Frameworks' list shapes",
  Object.keys(frameworks).map((framework, seed) => ({ seed, framework })),
);
await reportShares(
  "Generated dialects",
  Array.from({ length: DIALECTS }, (_, index) => dialectNumbered(index + 1)),
);
