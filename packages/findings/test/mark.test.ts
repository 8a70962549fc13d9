import { expect, test } from "vitest";
import { createReport, markFindings } from "../src/index.ts";
import { setDay, vulnerability } from "./planted.ts";
import { cves, exportFolder, fakeService, many } from "./service.ts";
import { catalogueOf, leak, stealerLog, triagedFolder } from "./triaged.ts";

const flaws = (...own) => ({ vulnerabilities: [...own, ...[8, 9].map((id) => vulnerability(id, "low"))] });
const FLAW = "Flaw 1 on www.example.com";

test("a mark leaves the status and the alerts, and the next export tells the SIEM once, with no raw line", async () => {
  const { night, mark, findings, alerts, lines, query } = triagedFolder();
  const records = flaws(vulnerability(1, "high"));
  await night(records);
  expect(findings({ match: FLAW })).toMatchObject([{ triage: null }]);

  expect(await mark(FLAW, "accepted")).toBe(1);
  expect(findings({ match: FLAW })).toMatchObject([{ status: "open", triage: "accepted" }]);
  expect(query("SELECT triage FROM findings WHERE triage NOT NULL")).toEqual([{ triage: "accepted" }]);
  expect((await alerts()).join()).toMatch(/^new: Flaw 8[^,]*,new: Flaw 9[^,]*$/);

  expect(await night(records)).toMatchObject({ written: 0 });
  await night(records);
  await mark(FLAW, "open");
  await night(records);
  expect(lines("vulnerabilities.ndjson")).toHaveLength(3);
  const told = lines("vulnerabilities.ecs.ndjson").slice(3);
  expect(told.map(({ event, threat_intel }) => [event.action, threat_intel.triage])).toEqual([
    ["changed", "accepted"],
    ["changed", undefined],
  ]);
  expect(
    lines("vulnerabilities.ocsf.ndjson")
      .slice(3)
      .map(({ status }) => status),
  ).toEqual(["Suppressed", "New"]);
  expect(await alerts()).toEqual([]);
});

test("a marked finding leaves the correlations, but a marked host still has its address", async () => {
  const { out, night, mark } = triagedFolder({ watched: { keyword: ["Harbor"] } });
  await night({
    credentials: [leak("ann", "Same-Pass-1"), leak("bob", "Same-Pass-1")],
    vulnerabilities: [vulnerability(1, "high")],
    hosts: [{ host: "www.example.com", ip: "192.0.2.1", os: "Linux" }],
    ports: [{ ip: "192.0.2.1", port: 22 }],
    "ransom-victims": [{ id: 1, name: "Harbor Ltd" }],
  });
  function counts() {
    const { reusedPasswords, exposedHosts, ransomwareMatches } = createReport(out).data;
    return [reusedPasswords, exposedHosts, ransomwareMatches].map(({ length }) => length);
  }
  await mark("Linux", "accepted");
  expect(counts()).toEqual([1, 1, 1]);
  for (const text of ["bob@", FLAW, "Harbor"]) await mark(text);
  expect(counts()).toEqual([0, 0, 0]);
});

test("an id may be any unique prefix, and one bad id or option marks nothing", async () => {
  const { out, night, findings } = triagedFolder();
  await night({ cves: cves(17) });
  const ids = findings().map(({ id }) => id);
  const shared = ids.find((id) => ids.some((other) => other !== id && other[0] === id[0]))[0];
  const refusals = [
    [{ ids: [ids[0], shared] }, "Give more digits"],
    [{ ids: [ids[0], "0".repeat(32)] }, "No finding has the id"],
    [{ ids: ["bob@example.com"] }, "use --match"],
    [{ ids: [""] }, "hexadecimal"],
    [{ ids, until: "2020-01-01" }, "must be after today"],
    [{ ids, as: "done" }, "--as must be one of"],
    [{}, "either by their ids or with filters"],
  ];
  for (const [options, text] of refusals)
    await expect(markFindings(out, { as: "handled", ...options })).rejects.toThrow(text);
  expect(findings({ triage: "handled" })).toEqual([]);
  expect(
    await markFindings(out, { ids: [ids[0].slice(0, 8).toUpperCase(), ids[0], ids[1]], as: "handled" }),
  ).toBe(2);
  expect(findings({ triage: "handled" }).map(({ id }) => id)).toEqual(ids.slice(0, 2));
});

test("a mark lapses on its day with no export, and each channel and the SIEM hear of it once", async () => {
  const { night, mark, findings, alerts, lines, query } = triagedFolder();
  const records = flaws(vulnerability(1, "high"));
  setDay("2026-03-01");
  await night(records);
  await mark(FLAW, "accepted", { until: "2026-03-05" });
  const posts = [];
  const notify = { minSeverity: "high", post: async ({ text }) => void posts.push(text) };
  setDay("2026-03-04");
  await night(records, { notify });
  await alerts();
  expect(findings({ triage: "accepted" })).toHaveLength(1);

  setDay("2026-03-05");
  expect(findings({ triage: "accepted" })).toEqual([]);
  const stored = () => ["marks", "events", "positions"].map((table) => query(`SELECT * FROM ${table}`));
  const before = stored();
  expect(await alerts({ dryRun: true })).toEqual([`mark-lapsed: ${FLAW}`]);
  expect(await alerts({ dryRun: true, minSeverity: "critical" })).toEqual([]);
  expect(stored()).toEqual(before);
  expect(await alerts()).toEqual([`mark-lapsed: ${FLAW}`]);
  await night(records, { notify });
  expect(await alerts()).toEqual([]);
  expect(posts).toEqual([expect.stringContaining(FLAW)]);
  expect(
    lines("vulnerabilities.ecs.ndjson")
      .slice(3)
      .map((line) => line.threat_intel.triage),
  ).toEqual(["accepted", undefined]);
});

const named = { ...vulnerability(1, "high"), cve: "CVE-2099-1001" };

test.each([
  ["gets more severe", "accepted", [[{ ...named, severity: "critical" }]], "mark-lapsed"],
  [
    "gets less severe, or only changes",
    "handled",
    [[{ ...named, severity: "low" }], [{ ...named, severity: "low", type: "ssl" }]],
    null,
  ],
  ["gains a tag", "false-positive", [[named]], "tagged", { kevCatalogue: catalogueOf(named.cve) }],
  ["reopens", "handled", [[], [named]], "reopened"],
  ["reopens", "accepted", [[], [named]], null],
  ["reopens more severe", "accepted", [[], [{ ...named, severity: "critical" }]], "reopened"],
])("a finding that %s when it is %s", async (_, as, nights, alert, options = {}) => {
  const { night, mark, findings, alerts } = triagedFolder();
  await night(flaws(named));
  await alerts();
  await mark(FLAW, as);
  for (const own of nights) await night(flaws(...own), options);
  expect(findings({ match: FLAW })).toMatchObject([{ status: "open", triage: alert ? null : as }]);
  expect(await alerts()).toEqual(alert ? [`${alert}: ${FLAW}`] : []);
});

test("a login that is found again keeps its mark, and anything new about it does not", async () => {
  const { night, mark, findings, alerts } = triagedFolder();
  const [ann, bob, cy] = [leak("ann"), leak("bob"), leak("cy", "Cy****23")];
  await night({ credentials: [{ ...ann, id: 1 }, stealerLog("PC-1", bob), cy, leak("di", "n/a")] });
  await mark("example.com");
  await alerts();

  const again = {
    "another id": { ...ann, id: 2 },
    "another dump": { ...ann, email: "ANN@example.com" },
    "both logins": { credentials: [ann, bob] },
    "the same device": stealerLog("pc-1", bob),
  };
  const news = {
    "a new password": leak("ann", "Other-Pass-9"),
    "another site": { ...ann, url: "https://vpn.example.com/" },
    "a masked password": cy,
    "no password": leak("di", "n/a"),
    "a new device": stealerLog("PC-2", bob),
    "one login of two": { credentials: [ann, leak("ed")] },
  };
  const credentials = Object.entries({ ...again, ...news }).map(([source, record]) => ({
    ...record,
    source,
  }));
  await night({ credentials: [{ ...ann, id: 1 }, ...credentials] });
  const sources = (triage) =>
    findings({ triage })
      .flatMap(({ record }) => record.source ?? [])
      .sort();
  expect(sources("handled")).toEqual(Object.keys(again).sort());
  expect(sources("none")).toEqual(Object.keys(news).sort());
  expect(await alerts()).toHaveLength(Object.keys(news).length);
});

test("a marked record that gains a login alerts again", async () => {
  const { night, mark, alerts } = triagedFolder();
  await night({ credentials: [{ id: 1, ...leak("ann") }] });
  await mark("ann@");
  await alerts();
  await night({ credentials: [{ id: 1, ...leak("ann", "Other-Pass-9") }] });
  expect(await alerts()).toEqual([expect.stringMatching(/^mark-lapsed: .*ann@/)]);
});

test("marks that are set while an export runs are all kept, and so are its changes", async () => {
  const service = Object.assign(fakeService({ cves: cves(20) }), { pageSize: 5 });
  const folder = exportFolder(service, { formats: ["ecs"], concurrency: 1 });
  await folder.run();
  const ids = folder.findings().map(({ id }) => id);
  service.lists.cves = cves(30).map((record) => ({ ...record, note: "changed" }));
  service.intercept = async ({ page }) =>
    void (await markFindings(folder.out, { ids: [ids[page * 3]], as: "handled" }));
  expect(await folder.run()).toMatchObject({ failures: [], events: { new: 10, changed: 20 } });

  service.intercept = () => undefined;
  await folder.run();
  const marked = many(6, (page) => ids[page * 3]);
  expect(folder.findings({ triage: "handled" }).map(({ id }) => id)).toEqual(marked);
  const told = folder.lines("cves.ecs").filter((line) => line.threat_intel.triage);
  expect(told.map((line) => line.threat_intel.finding_id)).toEqual(marked);
});
