import { expect, test } from "vitest";
import { readCatalogue } from "../src/describe/catalogue.ts";
import { executiveMatcher } from "../src/reading/executives.ts";
import { vulnerability } from "./planted.ts";
import { catalogueOf, leak, stealerLog, triagedFolder } from "./triaged.ts";

const cve = (id, base_severity, ...matched_assets) => ({
  cve_id: `CVE-2099-${id}`,
  base_severity,
  matched_assets,
});

test.each([
  ["Zoë Müller", "zoe.muller@example.com", true],
  ["Zoë Müller", "ZOE_MUELLER@example.com", true],
  ["Müller, Zoë", "zoëmüller+news@example.com", true],
  ["Dr. Zoë A. Müller (CFO)", "CORP\\zoe.muller", true],
  ["Zoë Müller", "zoe@example.com", false],
  ["Zoë Müller", "z.muller@example.com", false],
  ["Zoë Müller", "zoe.mullerova@example.com", false],
  ["CEO@example.com", "ceo@EXAMPLE.com", true],
  ["ceo@example.com", "ceo@example.org", false],
])("the executive %s has the account %s: %s", (entry, account, isTheirs) => {
  expect(executiveMatcher([entry])(account)).toEqual(isTheirs ? [entry] : []);
});

test("the catalogue is read as JSON or CSV, and anything else is refused", () => {
  const expected = { date: "2026-01-05", cves: ["CVE-2099-1001", "CVE-2099-1002"] };
  expect(readCatalogue(catalogueOf("CVE-2099-1002", "cve-2099-1001"))).toEqual(expected);
  const csv =
    'cveID,notes,dateAdded\r\nCVE-2099-1001,"Not\nCVE-2099-1003",2026-01-05\r\nCVE-2099-1002,,2025-01-01\r\n';
  expect(readCatalogue(csv)).toEqual(expected);
  for (const text of [
    "",
    "<html>",
    "{}",
    catalogueOf(),
    catalogueOf("none"),
    catalogueOf("CVE-2099-1001").slice(0, -3),
  ]) {
    expect(() => readCatalogue(text), text).toThrow(/catalogue given to --kev .* Download it again/);
  }
});

test("groups and tags are in the findings, the view, ECS and OCSF, and leave severities alone", async () => {
  const group = ["Corp", "Board", "Edge"].map((name) => ({ id: name, name }));
  const watched = {
    group,
    domain: [["example.com", "Corp"]],
    executive: [["Zoë Müller", "Board"]],
    asset: [["192.0.2.0/24", "Edge"]],
  };
  const { night, findings, query, lines, titles } = triagedFolder({ watched });
  const records = {
    credentials: [leak("bob"), leak("zoe.muller")],
    cves: [cve(1001, "LOW", "vpn.example.com"), cve(1002, "HIGH", "192.0.2.7")],
  };
  await night(records, { kevCatalogue: catalogueOf("CVE-2099-1001") });

  const labels = {
    "Leaked credential for bob@example.com on mail.example.com": ["high", ["Corp"], []],
    "Leaked credential for zoe.muller@example.com on mail.example.com": [
      "high",
      ["Board", "Corp"],
      ["executive"],
    ],
    "CVE-2099-1001 on vpn.example.com": ["low", ["Corp"], ["known-exploited"]],
    "CVE-2099-1002 on 192.0.2.7": ["high", ["Edge"], []],
  };
  const byTitle = (rows) =>
    Object.fromEntries(
      rows.map(({ title, severity, groups, tags = [] }) => [title, [severity.toLowerCase(), groups, tags]]),
    );
  const both = (format) => Object.keys(records).flatMap((dataset) => lines(`${dataset}.${format}.ndjson`));
  expect(byTitle(findings())).toEqual(labels);
  const viewed = query("SELECT * FROM findings");
  expect(
    byTitle(viewed.map((row) => ({ ...row, groups: JSON.parse(row.groups), tags: JSON.parse(row.tags) }))),
  ).toEqual(labels);
  expect(byTitle(both("ecs").map((line) => ({ title: line.message, ...line.threat_intel })))).toEqual(labels);
  expect(byTitle(both("ocsf").map((line) => ({ title: line.message, ...line, ...line.unmapped })))).toEqual(
    labels,
  );
  expect(titles({ groups: ["edge"] })).toEqual(["CVE-2099-1002 on 192.0.2.7"]);
  expect(titles({ tags: ["known-exploited"] })).toEqual(["CVE-2099-1001 on vpn.example.com"]);
});

test("a gained tag is an event and an alert with no raw line, and the folder remembers the catalogue", async () => {
  const watched = { executive: [] };
  const { night, alerts, lines, titles } = triagedFolder({ watched });
  const records = { credentials: [leak("zoe.muller")], cves: [cve(1001, "LOW")] };
  await night(records);
  await alerts();

  watched.executive = ["Zoë Müller"];
  expect(await night(records, { kevCatalogue: catalogueOf("CVE-2099-1001", "CVE-2099-1002") })).toMatchObject(
    { written: 0 },
  );
  expect((await alerts()).sort()).toEqual(["tagged: CVE-2099-1001", expect.stringMatching(/^tagged: .*zoe/)]);
  expect(lines("cves.ndjson")).toHaveLength(1);
  expect(lines("cves.ecs.ndjson").map(({ event }) => event.action)).toEqual(["new", "changed"]);

  await night({
    ...records,
    vulnerabilities: [{ ...vulnerability(1, "low"), template_name: "Flaw (CVE-2099-1002)" }],
  });
  expect(titles({ tags: ["known-exploited"] })).toHaveLength(2);
  expect(await alerts()).toEqual(["new: Flaw (CVE-2099-1002) on www.example.com"]);
});

test("a catalogue that has shrunk, or whose dates a spreadsheet has changed, gets a warning", async () => {
  const { night } = triagedFolder();
  const warnings = [];
  for (const kevCatalogue of [
    catalogueOf("CVE-2099-1001", "CVE-2099-1002"),
    "cveID;dateAdded\nCVE-2099-1001;05/01/2026",
  ]) {
    await night({ cves: [] }, { kevCatalogue, onWarning: (text) => warnings.push(text) });
  }
  expect(warnings).toEqual([expect.stringContaining("whole and recent"), expect.stringContaining("no date")]);
});

test("priority is tagged first, then by severity, then by how much there is", async () => {
  const { night, titles } = triagedFolder();
  const cves = [cve(1001, "HIGH", "a.example.com"), cve(1002, "CRITICAL"), cve(1003, "LOW")];
  const credentials = [stealerLog("PC", leak("a"), leak("b"), leak("c"))];
  await night({ cves, credentials }, { kevCatalogue: catalogueOf("CVE-2099-1003") });
  expect(titles({}, { sort: "priority" }).map((title) => title.split(" ")[0])).toEqual([
    "CVE-2099-1003",
    "CVE-2099-1002",
    "Leaked",
    "CVE-2099-1001",
  ]);
});
