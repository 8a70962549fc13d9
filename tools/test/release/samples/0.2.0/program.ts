// A user's program, written against version 0.2.0.
import assert from "node:assert/strict";
import { type ErrorReason, createClient, type Middleware, ThreatIntelError } from "@threat-intel/client";
import { runConformance } from "@threat-intel/conformance";
import * as findings from "@threat-intel/findings";
import { createMock, type DayChanges, startMock } from "@threat-intel/mock";

// The mock's days, records, workspaces and rate limit
const profile = { version: 1, operations: { listPorts: { recordPath: "found" } } };
const mock = await startMock({ profile, scenario: { records: 2, perDay: { new: 1, resolved: 0 } } });
const day: DayChanges = await mock.advance();
assert.equal(day.day, 1);
assert.equal(day.lists.listCredentials?.new, 2);
await mock.setRecords("listPorts", [{ host: "vpn.example.com", port: 3389 }]);
const other = createClient({ baseUrl: mock.url, apiKey: mock.otherApiKey });
await other.watchlists.groups.create({ name: "Elsewhere" });

const limited = await createMock({ scenario: { rateLimit: { requests: 1, windowMs: 600_000 } } });
const hasty = createClient({ baseUrl: limited.url, apiKey: limited.apiKey, fetch: limited.fetch, retries: 0 });
await hasty.watchlists.stats();
const refusal: unknown = await hasty.watchlists.stats().catch((error) => error);
assert.ok(refusal instanceof ThreatIntelError);
assert.equal(refusal.reason satisfies ErrorReason, "rate_limited");

// The client's profile and middleware
const sent: string[] = [];
const log: Middleware = { onRequest: ({ request }) => void sent.push(new URL(request.url).pathname) };
const client = { baseUrl: mock.url, apiKey: mock.apiKey, profile };
const ti = createClient({ ...client, middleware: [log] });
assert.equal((await ti.exposure.ports({}, { concurrency: 2 }).toArray())[0]?.port, 3389);
assert.equal(sent[0], "/api/v1/exposure/ports");
assert.ok((await ti.watchlists.groups.list()).every((group) => group.name !== "Elsewhere"));

// The suite's new options
const { exitCode, options } = await runConformance({
  ...client,
  otherApiKey: mock.otherApiKey,
  badInput: true,
  only: ["listPorts"],
});
assert.deepEqual([exitCode, options.hasProfile, options.hasOtherApiKey, options.badInput], [0, true, true, true]);

// Findings
const out = process.argv[2] ?? "";
const [posts, finished]: [string[], string[]] = [[], []];
const summary: findings.ExportSummary = await findings.exportFindings({
  out,
  client,
  datasets: ["credentials", "ports"],
  formats: ["raw", "ecs", "ocsf"],
  notify: { minSeverity: "high", post: async ({ text }) => void posts.push(text) },
  onDataset: ({ dataset }) => finished.push(dataset),
});
assert.deepEqual([summary.failures, finished.sort()], [[], ["credentials", "ports"]]);
assert.equal(typeof posts[0], "string");
const ports: findings.Finding[] = [...findings.readFindings(out, { datasets: ["ports"], status: "open" })];
assert.equal(ports[0]?.record.port, 3389);
const report: findings.Report = findings.createReport(out);
assert.equal(report.data.counts.byDataset.ports, 1);
assert.match(report.html(), /^<!doctype html>/i);
assert.throws(() => findings.createReport(`${out}/missing`), findings.FindingsError);
assert.deepEqual(findings.SEVERITIES, ["critical", "high", "medium", "low", "info", "unknown"]);

const redactor: findings.Redactor = findings.createRedactor({ redactFields: ["note", "absent"] });
const redacted = redactor.redact({ password: "made-up-river-81", note: "vip" });
for (const value of Object.values(redacted)) assert.match(value, /^redacted:[\da-f]{16}$/);
assert.ok(redactor.warnings().some((warning) => warning.reason === "unmatched-field" && warning.field === "absent"));
assert.doesNotMatch(findings.maskCards("Paid by 4111111111111111"), /4111111111111111/);

await mock.close();
console.log("Done");
