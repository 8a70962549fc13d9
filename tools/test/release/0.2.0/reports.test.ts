import { join } from "node:path";
import { expect, test } from "vitest";
import { binOf, cli, mockWith, readJson, scratchFolder, startNode } from "../support.ts";
import { lostFields, sample, sampleJson } from "./support.ts";

test("a released report serves as a baseline, and today's has what it had", async () => {
  const mock = await mockWith({ records: 3 });
  await mock.setRecords("listPorts", [{ host: "vpn.example.com", port: "22" }]);
  const file = join(scratchFolder(), "report.json");
  const flags = [
    "--only",
    "getHealth,listPorts",
    "--baseline",
    sample("conformance-report.json"),
    "--fail-on-drift",
  ];
  const suite = binOf("conformance", "threat-intel-conformance");

  expect((await startNode([suite, ...flags, "--json", file], mock).ended).status).toBe(1);

  const [released, report] = [sampleJson("drift-report.json"), readJson(file)];
  expect(lostFields(released, report)).toEqual([]);
  expect(report).toMatchObject({ version: 1, exitCode: 1, changes: { fields: released.changes.fields } });
  expect(report.checks).toContainEqual(
    expect.objectContaining({ id: "drift/fields/listPorts", status: "failed" }),
  );
});

test("the JSON report of a sync has what the released one had", async () => {
  const mock = await mockWith(sampleJson("scenario.json"));
  const file = join(scratchFolder(), "report.json");

  const { status } = await cli(
    ["watchlist", "sync", sample("watchlist.csv"), "--prune", "--json", file],
    mock,
  );

  expect(status).toBe(0);
  const [released, report] = [sampleJson("sync-report.json"), readJson(file)];
  expect(lostFields(released, report)).toEqual([]);
  expect(report).toMatchObject({ version: 1, outcome: "applied", unchanged: 2 });
  for (const change of released.changes)
    expect(report.changes).toContainEqual(expect.objectContaining(change));
});

test("a lost or retyped field shows, and an added one does not", () => {
  const released = { list: [{ id: 1, note: null }] };
  expect(lostFields(released, { list: [{ id: 2, note: "", added: true }] })).toEqual([]);
  expect(lostFields(released, { list: [{ id: "1" }] })).toEqual([".list[].id: number", ".list[].note"]);
});
