import { expect, onTestFinished, test, vi } from "vitest";
import { killedAt } from "./kill.ts";
import { cve, cves, tracking } from "./service.ts";

const titles = (findings) => findings.map(({ title }) => title);

test("findings are filtered by dataset, status, severity and the time of their latest event", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-03-01T12:00:00Z") });
  onTestFinished(() => vi.useRealTimers());
  const ports = [{ port: 22 }];
  const { folder, night } = await tracking({ cves: cves(3), ports });
  vi.setSystemTime(new Date("2026-03-02T12:00:00Z"));
  await night({ cves: cves(2), ports });
  vi.setSystemTime(new Date("2026-03-03T12:00:00Z"));
  await night({ cves: [cve(1), cve(2, "HIGH")], ports });

  expect(folder.findings()).toHaveLength(4);
  expect(titles(folder.findings({ datasets: ["ports"] }))).toEqual(["Open port 22"]);
  expect(titles(folder.findings({ status: "resolved" }))).toEqual(["CVE-3"]);
  expect(titles(folder.findings({ status: "open", minSeverity: "low" }))).toEqual(["CVE-1", "CVE-2"]);
  expect(titles(folder.findings({ since: "2026-03-02" }))).toEqual(["CVE-3", "CVE-2"]);
  expect(folder.findings({ since: "2026-03-04" })).toEqual([]);
  expect(folder.findings({ since: "last-run" })).toEqual([
    {
      id: expect.stringMatching(/^[\da-f]{32}$/),
      dataset: "cves",
      scope: "account",
      status: "open",
      event: "changed",
      severity: "high",
      title: "CVE-2",
      groups: [],
      tags: [],
      triage: null,
      firstSeen: "2026-03-01T12:00:00.000Z",
      lastSeen: "2026-03-03T12:00:00.000Z",
      record: cve(2, "HIGH"),
    },
  ]);
  await folder.run();
  expect(folder.findings({ since: "last-run" })).toEqual([]);
});

test("the last run includes what a killed run before it had found", async () => {
  const { service, folder } = await tracking({ cves: [] });
  for (let step = 1, wasKilled = true; wasKilled; step += 3) {
    service.lists = { cves: [...service.lists.cves, cve(step)] };
    wasKilled = await killedAt(step, folder);
    const hasEnded = folder.query("SELECT outcome FROM runs").at(-1).outcome !== null;
    const wasFound = titles(folder.findings()).includes(`CVE-${step}`);
    if (!(hasEnded && wasFound)) await folder.run();
    expect(titles(folder.findings({ since: "last-run" })), `step ${step}`).toEqual([`CVE-${step}`]);
  }
});

test.each([
  ["cves", cve(1, "MODERATE"), "medium", "CVE-1"],
  ["cves", cve(1, "UNSCORED"), "unknown", "CVE-1"],
  [
    "vulnerabilities",
    { id: 1, host: "a.example", template_name: "XSS", severity: "9.8" },
    "critical",
    "XSS on a.example",
  ],
  ["vulnerabilities", { id: 1, severity: "3" }, "unknown", "Vulnerability"],
  ["credentials", { email: "a@example.com", password: "x" }, "high", "Leaked credential for a@example.com"],
  ["documents", { file_name: "pay.xlsx", severity: "Low" }, "low", "Leaked document pay.xlsx"],
  ["ports", { ip: "192.0.2.1", port: 22, proto: "tcp" }, "info", "Open port 22/tcp on 192.0.2.1"],
  ["ransom-victims", { name: "Acme", group: "locker" }, "info", "Ransomware victim Acme of locker"],
  ["ransom-victims", { name: "Us", website: "https://example.com" }, "high", "Ransomware victim Us"],
])("a record of %s has a severity and a title: %j", async (dataset, record, severity, title) => {
  const { folder } = await tracking({ [dataset]: [record] });
  expect(folder.findings()).toMatchObject([{ severity, title }]);
});

test.each([{ since: "yesterday" }, { status: "closed" }, { minSeverity: "severe" }])(
  "the filter %j is refused",
  async (filter) => {
    const { folder } = await tracking({ cves: [] });
    expect(() => folder.findings(filter)).toThrow(`${Object.keys(filter)[0]} must be`);
  },
);
