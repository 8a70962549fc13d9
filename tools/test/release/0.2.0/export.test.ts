// The sample folder had one export for each night of nights.json, from 5 to 7 January 2026.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, mockWith, readJson, readLines, scratchFolder } from "../support.ts";
import { lostFields, readNdjson, sample, sampleJson } from "./support.ts";

const outputs = readdirSync(sample("export")).filter((name) => name.endsWith(".ndjson"));
const nights = sampleJson("nights.json");
const findings = readNdjson(sample("findings.ndjson"));

function releasedFolder() {
  const out = scratchFolder();
  cpSync(sample("export"), out, { recursive: true });
  return out;
}

async function exportNight(out: string, night: object, ...flags: string[]) {
  const mock = await mockWith(sampleJson("scenario.json"));
  for (const [operation, records] of Object.entries(night)) await mock.setRecords(operation, records);
  const line = "export credentials cves ports ransom-victims --format raw --format ecs --format ocsf";
  const { status, stderr } = await cli([...line.split(" "), "--out", out, ...flags], mock);
  expect(status, stderr).toBe(0);
}

async function findingsIn(out: string, ...flags: string[]) {
  const { stdout } = await cli(["findings", out, "--format", "ndjson", ...flags]);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("a version 2 folder lists its findings, in their order and with their columns", async () => {
  const out = releasedFolder();

  expect(await findingsIn(out)).toMatchObject(
    findings.map((found) => ({ ...found, title: expect.any(String) })),
  );
  const filters = "--dataset cves --status open --min-severity high --since 2026-01-07".split(" ");
  expect(await findingsIn(out, ...filters)).toMatchObject([{ record: { cve_id: "CVE-2099-1002" } }]);
  const [header] = readLines(sample("findings.csv"));
  expect((await cli(["findings", out, "--format", "csv"])).stdout).toMatch(new RegExp(`^\\W?${header}\\b`));
});

test("the next export writes nothing, and its summary has what the released one had", async () => {
  const out = releasedFolder();
  const summary = join(out, "summary.json");

  await exportNight(out, nights[2], "--json", summary);

  expect(readJson(summary)).toMatchObject({ version: 1, fetched: 8, written: 0 });
  expect(lostFields(sampleJson("export-summary.json"), readJson(summary))).toEqual([]);
  for (const file of outputs)
    expect(readFileSync(join(out, file), "utf8"), file).toBe(readFileSync(sample(`export/${file}`), "utf8"));
});

test("the history goes on: a port that was resolved reopens under its id", async () => {
  const out = releasedFolder();
  const { id, firstSeen } = findings.find(({ status }) => status === "resolved");

  await exportNight(out, { ...nights[2], listPorts: nights[0].listPorts });

  expect(await findingsIn(out, "--since", "last-run")).toMatchObject([{ id, firstSeen, event: "reopened" }]);
});

test("a replay gives the whole history again, with the released ids and fields", async () => {
  const out = releasedFolder();
  const idsOf = {
    ecs: (line) => [line["@timestamp"], line.event.id, line.event.action, line.threat_intel.finding_id],
    ocsf: (line) => [line.time, line.metadata.uid, line.class_uid, line.activity_id],
    ndjson: (line) => [line._id, line._dataset, line._scope, line._fetchedAt],
  };

  await exportNight(out, nights[2], "--replay", "2026-01-01");

  for (const file of outputs) {
    const released = readNdjson(sample(`export/${file}`));
    const replayed = readNdjson(join(out, file)).slice(released.length);
    const ids = idsOf[file.split(".")[1]];
    expect(replayed.map(ids), file).toEqual(released.map(ids));
    expect(lostFields(released, replayed), file).toEqual([]);
  }
});

test("the folder's JSON report has what the released one had", async () => {
  const out = releasedFolder();
  const file = join(out, "report.json");

  expect((await cli(["report", out, "--since", "2026-01-01", "--json", file])).status).toBe(0);

  const released = sampleJson("findings-report.json");
  const { generatedAt, gaps, ...lasting } = released;
  expect(readJson(file)).toMatchObject(lasting);
  expect(lostFields(released, readJson(file))).toEqual([]);
});
