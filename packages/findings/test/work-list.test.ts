import { expect, test } from "vitest";
import { createReport, markFindings } from "../src/index.ts";
import { plantedFolder, setDay, vulnerability } from "./planted.ts";
import { many } from "./service.ts";

const kevCatalogue = JSON.stringify({
  dateReleased: "2026-01-30T12:00:00Z",
  vulnerabilities: [{ cveID: "CVE-2099-1001" }],
});
const cve = (number, base_severity, matched_assets) => ({
  cve_id: `CVE-2099-${number}`,
  base_severity,
  matched_assets,
});
const login = (email, site, password = `${email} ${site}`) => ({ email, password, url: `https://${site}/` });

test("twelve people with twelve passwords are twelve to reset, and the page names them all", async () => {
  const { out, plant } = plantedFolder();
  await plant({ credentials: many(12, (number) => login(`user${number}@example.com`, "a.test")) });
  const { data, html } = createReport(out);
  expect([data.leakedAccounts.length, data.reusedPasswords.length]).toEqual([12, 0]);
  const [, firstCard] = html().split('<div class="card ');
  expect(firstCard).toContain('<span class="count">12</span> Accounts to reset');
  expect(firstCard.match(/user\d+@/g)).toHaveLength(12);
});

test("a person is one entry however spelt, employees come before relatives, and a device goes by its name", async () => {
  const { out, plant } = plantedFolder({ watched: { executive: ["Zoë Müller"] } });
  const device = { infected_machine_id: "0b5f891e-98b2-479d-a50b-098ad344e847", user_hostname: "PC-7" };
  await plant({
    credentials: [
      { ...device, ...login("aunt@mail.test", "a.test") },
      ...["Zoë <zoe.muller@example.com>", "mailto:tom@example.com", "tom@example.com"].map((email) =>
        login(email, "a.test"),
      ),
    ],
  });
  const { leakedAccounts, infectedDevices } = createReport(out).data;
  expect(leakedAccounts.map(({ account, tags }) => [account, ...tags])).toEqual([
    ["zoe.muller@example.com", "executive"],
    ["tom@example.com"],
    ["aunt@mail.test"],
  ]);
  expect(infectedDevices).toMatchObject([{ device: "PC-7" }]);
});

test("an executive comes first, and the other people on that device are not taken for one", async () => {
  const { out, plant } = plantedFolder({ watched: { executive: ["Zoë Müller"] } });
  const logins = [login("zoe.muller@example.com", "a.test"), login("kid@mail.test", "games.test")];
  await plant({
    credentials: [
      login("ann@example.com", "a.test"),
      login("Bob@example.com", "b.test"),
      login("bob@example.com", "a.test"),
      { computer_name: "LAPTOP-ZOE", malware: "Stealer", credentials: logins },
    ],
  });
  const { leakedAccounts, infectedDevices } = createReport(out).data;
  expect(leakedAccounts).toEqual([
    { account: "zoe.muller@example.com", sites: ["a.test"], tags: ["executive"] },
    { account: "bob@example.com", sites: ["a.test", "b.test"], tags: [] },
    { account: "ann@example.com", sites: ["a.test"], tags: [] },
    { account: "kid@mail.test", sites: ["games.test"], tags: [] },
  ]);
  expect(infectedDevices).toEqual([
    {
      device: "LAPTOP-ZOE",
      malware: ["Stealer"],
      accounts: logins.map(({ email }) => email),
      tags: ["executive"],
    },
  ]);
});

test("hosts are in order of tag, severity and number of flaws, not of the alphabet", async () => {
  const { out, plant } = plantedFolder();
  const records = {
    cves: [cve(1001, "LOW", ["z.test"]), cve(1002, "CRITICAL", ["b.test", "y.test"]), cve(1003, "HIGH", [])],
    vulnerabilities: [vulnerability(1, "info", "a.test"), vulnerability(2, "low", "y.test")],
    ports: [{ host: "y.test", port: 22 }],
  };
  await plant(records);
  expect(createReport(out).data.exploitedCatalogue).toBeNull();
  await plant(records, { kevCatalogue });

  const { data, html } = createReport(out);
  expect(data.patchList).toEqual([
    { host: "z.test", severity: "low", flaws: ["CVE-2099-1001"], ports: [], tags: ["known-exploited"] },
    { host: "y.test", severity: "critical", flaws: ["CVE-2099-1002", "Flaw 2"], ports: [22], tags: [] },
    { host: "b.test", severity: "critical", flaws: ["CVE-2099-1002"], ports: [], tags: [] },
    { host: "a.test", severity: "info", flaws: ["Flaw 1"], ports: [], tags: [] },
  ]);
  expect([data.exploitedCatalogue, data.counts.findings.worse]).toEqual([{ date: "2026-01-30" }, 1]);
  expect(html().match(/1 flaw names no host|catalogue of 30 Jan 2026|Newly tagged/g)).toHaveLength(3);
});

test("marked findings leave every list until the mark lapses, and a marked host still places a port", async () => {
  const { out, plant } = plantedFolder({ watched: { bin: ["000123"], ransom: ["locker"] } });
  setDay("2026-02-01");
  await plant({
    credentials: ["ann", "bob"].map((name) => ({ ...login(name, "a.test", "shared"), computer_name: name })),
    cards: [{ cardid: "c1", cardnumber: "00012345****6789" }],
    cves: [],
    vulnerabilities: [vulnerability(1, "high")],
    hosts: [{ host: "www.example.com", ip: "192.0.2.1" }],
    ports: [{ ip: "192.0.2.1", port: 443 }],
    "ransom-groups": [{ name: "other" }],
    "ransom-victims": [{ name: "Us", website: "example.com", group: "locker" }],
  });
  const lists =
    "leakedAccounts infectedDevices patchList cardsByBin reusedPasswords exposedHosts ransomwareMatches watchedGroups";
  const lengths = () => {
    const { data } = createReport(out);
    return lists.split(" ").map((name) => data[name].length);
  };
  await markFindings(out, { filter: { datasets: ["hosts"] }, as: "accepted" });
  expect(lengths()).toEqual([2, 2, 1, 1, 1, 1, 1, 1]);

  await markFindings(out, { filter: { minSeverity: "high" }, as: "accepted", until: "2026-02-02" });
  expect(lengths()).toEqual([0, 0, 0, 0, 0, 0, 0, 0]);
  const { data, html } = createReport(out);
  expect(data).toMatchObject({ gaps: [], counts: { findings: { urgent: 0, marked: 6 } } });
  expect(html().includes("Nothing urgent was found.")).toBe(true);

  setDay("2026-02-02");
  expect(lengths()).toEqual([2, 2, 1, 1, 1, 1, 1, 1]);
});
