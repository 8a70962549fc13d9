import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ecsFormat } from "../src/formats/ecs.ts";
import { MIN_LINE_BYTES } from "../src/formats/line-limit.ts";
import { ocsfFormat } from "../src/formats/ocsf/format.ts";
import { cve, exportFolder, fakeService, many } from "./service.ts";
import { RECORDS, renderer } from "./siem-events.ts";

const assets = many(400, (number) => `host-${number}.example.com`);
const widespread = { ...cve("2099-1001"), matched_assets: assets };

test("a CVE with 400 assets is cut and marked, and the store and the raw line keep all of it", async () => {
  const folder = exportFolder(fakeService({ cves: [widespread, cve("2099-1002")] }));
  await folder.run({ formats: ["raw", "ecs", "ocsf"], maxLineBytes: 4000 });

  for (const name of ["cves.ecs.ndjson", "cves.ocsf.ndjson"]) {
    for (const line of readFileSync(folder.path(name), "utf8").split(/(?<=\n)/))
      expect(Buffer.byteLength(line)).toBeLessThanOrEqual(4000);
  }
  const [cut, whole] = folder.lines("cves.ecs");
  expect([cut.threat_intel.truncated, cut.event.original]).toEqual([true, undefined]);
  expect(cut.related.hosts).toHaveLength(128);
  expect([whole.threat_intel.truncated, typeof whole.event.original]).toEqual([undefined, "string"]);
  expect(folder.lines("cves.ocsf").map(({ metadata }) => metadata.is_truncated)).toEqual([true, undefined]);
  expect(folder.lines("cves")[0].matched_assets).toHaveLength(400);
  expect(folder.findings()[0].record.matched_assets).toHaveLength(400);
});

test.each(Object.keys(RECORDS))("the longest event of %s fits the least limit, with its ids", (dataset) => {
  const long = "語".repeat(1000);
  const id = "0123456789abcdef".repeat(2);
  const record = Object.fromEntries(Object.keys(RECORDS[dataset]).map((name) => [name, long]));
  const own = { maxBytes: MIN_LINE_BYTES, id, findingId: id, title: long, scope: long };
  for (const format of [ecsFormat, ocsfFormat]) {
    const line = JSON.stringify(renderer(format, dataset)(record, "new", own));
    expect(Buffer.byteLength(line)).toBeLessThan(MIN_LINE_BYTES);
    expect(line).toContain(`"${id}"`);
  }
});

test.each([
  [{ formats: ["ecs"], maxLineBytes: 100 }, "a whole number from 2048"],
  [{ maxLineBytes: 9000 }, "cuts only ECS and OCSF lines"],
])("%j is refused", async (options, message) => {
  await expect(exportFolder(fakeService({ cves: [] })).run(options)).rejects.toThrow(message);
});
