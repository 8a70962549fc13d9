import { describe, expect, test } from "vitest";
import { createReport } from "../src/index.ts";
import { plantedFolder, vulnerability } from "./planted.ts";

/** For each list: a usual name, the name that another server gives that field, and its role. */
const OTHER_NAMES = {
  listCredentials: { email: ["who", "account"], password: ["k", "password"], url: ["where", "url"] },
  listPorts: { host: ["box", "host"], ip: ["at", "ip"], port: ["n", "port"] },
  listHosts: { host: ["box", "host"], ip: ["at", "ip"] },
  listRansomVictims: {
    name: ["org", "victim"],
    website: ["web", "victimSite"],
    group: ["by", "ransomwareGroup"],
  },
};

const profile = {
  version: 1,
  operations: Object.fromEntries(
    Object.entries(OTHER_NAMES).map(([id, names]) => {
      const fields = Object.values(names).map(([name, role]) => [name, { role }]);
      return [id, { fields: Object.fromEntries(fields) }];
    }),
  ),
};

const otherName = Object.assign({}, ...Object.values(OTHER_NAMES));
const renamed = (record) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [otherName[name]?.[0] ?? name, value]));

const cve = (number, base_severity, matched_assets) => ({
  cve_id: `CVE-2099-${number}`,
  base_severity,
  match_status: "confirmed",
  matched_assets,
});

describe.each([
  { names: "the usual field names", profile: undefined, served: (records) => records },
  { names: "a profile", profile, served: (records) => records.map(renamed) },
])("under $names", ({ profile, served }) => {
  async function reportOf(records, watched = {}) {
    const { out, plant } = plantedFolder({ profile, watched });
    expect((await plant(records)).failures).toEqual([]);
    return createReport(out).data;
  }

  test("a password is reused by several accounts, or on several sites", async () => {
    const credentials = [
      ["Ann@Example.com", "shared-1"],
      ["bob@example.com", "shared-1"],
      ["cy@example.com", "shared-1", "https://a.example"],
      ["dee@example.com", "two-sites", "https://a.example/login"],
      ["dee@example.com", "two-sites", "b.example"],
      // Near misses
      ["eve@example.com", "Shared-1"],
      ["fay@example.com", "one-site", "https://www.a.example/login"],
      ["FAY@example.com", "one-site", "http://A.example:8080/"],
      ["fay@example.com", "one-site"],
      ["gus@example.com", "first", "https://a.example"],
      ["gus@example.com", "second", "https://b.example"],
      ...["", null, " ", "********", "N/A", "Unknown"].flatMap((none) => [
        ["hal@example.com", none],
        ["ida@example.com", none],
      ]),
    ].map(([email, password, url]) => ({ email, password, url }));
    const data = await reportOf({ credentials: served(credentials) });
    expect(data.reusedPasswords).toEqual([
      { accounts: ["ann@example.com", "bob@example.com", "cy@example.com"] },
      { accounts: ["dee@example.com"] },
    ]);
  });

  test("a host is exposed by a serious flaw and an open port, however it is spelt", async () => {
    const data = await reportOf({
      vulnerabilities: [
        vulnerability(1, "high", "HTTPS://VPN.example.com:8443/login"),
        vulnerability(2, "High", "192.0.2.9:22"),
        vulnerability(3, "high", "db.example.com"),
        // Near misses
        vulnerability(4, "medium", "mild.example.com"),
        vulnerability(5, "critical", "no-port.example.com"),
        vulnerability(6, "critical", "shut.example.com"),
        vulnerability(7, "critical", "example.com"),
      ],
      cves: [
        cve(1001, "CRITICAL", ["vpn.example.com.", { host: "mail.example.com" }]),
        cve(1002, "LOW", ["db.example.com"]),
      ],
      hosts: served([
        { host: "db.example.com", ip: "192.0.2.5" },
        { host: "no-port.example.com", ip: "192.0.2.9" },
      ]),
      ports: served([
        { host: "vpn.example.com", port: 8443 },
        { host: "Vpn.Example.com:443", port: "443" },
        { host: "mail.example.com", port: 25 },
        { host: "jump.example.com", ip: "192.0.2.9", port: 22 },
        { ip: "192.0.2.5", port: 5432 },
        { host: "mild.example.com", port: 80 },
        { host: "shut.example.com", port: 80, state: "closed" },
        { host: "x.no-port.example.com", port: 80 },
      ]),
    });
    expect(data.exposedHosts).toEqual([
      { host: "vpn.example.com", severity: "critical", ports: [443, 8443] },
      { host: "mail.example.com", severity: "critical", ports: [25] },
      { host: "db.example.com", severity: "high", ports: [5432] },
      { host: "192.0.2.9", severity: "high", ports: [22] },
    ]);
  });

  test("a victim matches a watched domain, or a watched keyword as whole words", async () => {
    const victims = [
      ["At", "https://EXAMPLE.com/about"],
      ["Under", "eu.shop.example.com", "Lock-Bit"],
      ["www.example.com", "N/A"],
      ["The ZOE-corp (UK)", "zoe.test"],
      ["The ZOE-corp (UK)", "zoe.test", "another"],
      ["トヨ自動車"],
      // Near misses
      ["Suffix", "notexample.com", "lockbit"],
      ["Prefix", "example.com.evil.test", "lockbit2"],
      ["Path", "https://evil.test/example.com"],
      ["Zoe Corporation"],
      ["Corp Zoe"],
      ["a.b"],
    ].map(([name, website, group]) => ({ name, website, group }));
    const watched = { keyword: ["Zoë Corp", "トヨ", ".*"], ransom: ["LockBit", "quiet"] };
    const data = await reportOf({ "ransom-victims": served(victims) }, watched);
    expect(data.ransomwareMatches).toEqual([
      { victim: "At", matched: "example.com" },
      { victim: "Under", matched: "example.com" },
      { victim: "www.example.com", matched: "example.com" },
      { victim: "The ZOE-corp (UK)", matched: "Zoë Corp" },
      { victim: "トヨ自動車", matched: "トヨ" },
    ]);
    expect(data.watchedGroups).toEqual([{ group: "LockBit", victims: 3 }]);
  });
});

test("a host is no longer exposed once its flaw is resolved", async () => {
  const { out, plant } = plantedFolder();
  const others = [vulnerability(2, "low"), vulnerability(3, "low")];
  const ports = [{ host: "www.example.com", port: 443 }];
  await plant({ vulnerabilities: [vulnerability(1, "high"), ...others], ports });
  expect(createReport(out).data.exposedHosts).toHaveLength(1);
  await plant({ vulnerabilities: others, ports });
  expect(createReport(out).data.exposedHosts).toEqual([]);
});

test("each asset of a CVE counts, by its name, its address or its URL", async () => {
  const { out, plant } = plantedFolder();
  const assets = [{ hostname: "a.test", ip: "192.0.2.1" }, { ip: "192.0.2.2" }, { url: "https://c.test/x" }];
  const scanned = [{ port: 80 }, { port: 81, state: "closed" }];
  await plant({
    cves: [cve(1001, "HIGH", assets)],
    ports: [
      { ip: "192.0.2.1", port: 22 },
      { ip: "192.0.2.2", port: 23 },
      { host: "c.test", ports: scanned },
    ],
  });
  expect(createReport(out).data.exposedHosts.map(({ host, ports }) => [host, ports])).toEqual([
    ["192.0.2.2", [23]],
    ["a.test", [22]],
    ["c.test", [80]],
  ]);
});

test("a victim's URL stands in for its site, and a flag is no password", async () => {
  const { out, plant } = plantedFolder();
  await plant({
    credentials: ["ann", "bob"].map((email) => ({ email, password: email, has_password: "yes" })),
    "ransom-victims": [
      { name: "Shop", url: "https://shop.example.com" },
      { name: "Other", website: "other.test", url: "https://example.com/news" },
    ],
  });
  expect(createReport(out).data).toMatchObject({
    reusedPasswords: [],
    ransomwareMatches: [{ victim: "Shop", matched: "example.com" }],
  });
});

test("a field that is always blank is no missing role, but one that cannot be read is", async () => {
  const { out, plant } = plantedFolder();
  const missingRoles = () => createReport(out).data.gaps.filter(({ role }) => role);
  const unmatched = cve(1001, "HIGH", []);
  await plant({ cves: [unmatched], "ransom-victims": [{ name: "Acme", website: null }] });
  expect(missingRoles()).toEqual([]);
  await plant({ cves: [unmatched, cve(1002, "HIGH", [{ box: "a.test" }])] });
  expect(missingRoles()).toMatchObject([{ dataset: "cves", role: "host" }]);
});

test("the export warns if it cannot read a watchlist that victims are matched against", async () => {
  const { plant } = plantedFolder({ watched: { keyword: "not a list" } });
  const warnings = [];
  await plant({ "ransom-victims": [{ name: "Acme" }] }, { onWarning: (message) => warnings.push(message) });
  expect(warnings).toEqual([expect.stringContaining("The keyword watchlist could not be read")]);
});

test("a dataset whose export failed is no good news", async () => {
  const { out, plant } = plantedFolder();
  expect((await plant({ credentials: "not a list" })).failures).toHaveLength(1);
  expect(createReport(out).data.gaps[0]).toMatchObject({ dataset: "credentials", role: null });
});

test("the report names the role or the dataset that a correlation lacks", async () => {
  const { out, plant } = plantedFolder();
  await plant({
    credentials: [{ email: "ann@example.com", k: "x" }],
    vulnerabilities: [],
    ports: [{ box: "www.example.com", port: 443 }],
    "ransom-victims": [{ name: "Acme" }],
  });
  const report = createReport(out);
  expect(report.data.gaps).toMatchObject([
    { correlation: "reusedPasswords", dataset: "credentials", role: "password" },
    { correlation: "exposedHosts", dataset: "cves", role: null },
    { correlation: "exposedHosts", dataset: "ports", role: "host" },
    { correlation: "ransomwareMatches", dataset: "ransom-victims", role: "victimSite" },
  ]);
  expect(report.html()).toContain("No field of credentials is known to hold the password.");
});

test("a password is blamed on the account beside it, a mask proves nothing, and a hash does", async () => {
  const { out, plant } = plantedFolder();
  const machine = (employee, relative) => ({
    credentials: [
      { username: `${employee}@example.com`, password: `own-${employee}` },
      { username: `${relative}@mail.test`, password: "family-1" },
    ],
  });
  const hash = "5f4dcc3b5aa765d61d8327deb882cf99";
  await plant({
    credentials: [
      machine("ann", "gran"),
      machine("bob", "pop"),
      ...["cy", "dee"].map((login) => ({ login, password: "Sum*********" })),
      { login: "eve", password: "cracked-1", password_hash: hash },
      { login: "fay", password: null, password_hash: hash },
      ...["a.test", "b.test"].map((site) => ({
        login: "gus",
        password: "once-1",
        url: "https://c.test",
        site,
      })),
    ],
  });
  const { reusedPasswords, gaps } = createReport(out).data;
  expect(reusedPasswords).toEqual([
    { accounts: ["eve", "fay"] },
    { accounts: ["gran@mail.test", "pop@mail.test"] },
  ]);
  expect(gaps[0].message).toContain("masked 2 passwords");
});

test("a port's host may be the id of a host's record, and is a gap until that is known", async () => {
  const { out, plant } = plantedFolder();
  const records = {
    vulnerabilities: [vulnerability(1, "high")],
    cves: [],
    ports: [{ host: 157, domain: "example.com", port: 3389 }],
  };
  const gaps = () => createReport(out).data.gaps.filter(({ correlation }) => correlation === "exposedHosts");
  await plant(records);
  expect(gaps()).toMatchObject([
    { dataset: "ports", role: "host" },
    { dataset: "hosts", reason: "never" },
  ]);
  await plant({ ...records, hosts: [{ id: 157, host: "www.example.com" }] });
  expect(createReport(out).data.exposedHosts).toMatchObject([{ host: "www.example.com", ports: [3389] }]);
  expect(gaps()).toEqual([]);
});

test("a watched group is known by its aliases, and one that is not known is a gap", async () => {
  const { out, plant } = plantedFolder({ watched: { ransom: ["Black Cat", "quiet", "akria"] } });
  await plant({
    "ransom-groups": [{ name: "alphv", aliases: ["BlackCat"] }, { name: "quiet" }, { name: "akira" }],
    "ransom-victims": [{ name: "Acme", website: "acme.test", group: "ALPHV" }],
  });
  const { watchedGroups, gaps } = createReport(out).data;
  expect(watchedGroups).toEqual([{ group: "Black Cat", victims: 1 }]);
  expect(gaps.filter(({ correlation }) => correlation === "ransomwareMatches")).toMatchObject([
    { message: expect.stringMatching(/"akria".*nearest is "akira"/) },
  ]);
});
