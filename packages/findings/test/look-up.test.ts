import { expect, test } from "vitest";
import { lookUpFindings } from "../src/index.ts";
import { setDay, vulnerability } from "./planted.ts";
import { leak, stealerLog, triagedFolder } from "./triaged.ts";

const RECORDS = {
  credentials: [
    leak("zoë"),
    leak("jo.bob"),
    stealerLog("LAPTOP-7", leak("ann"), leak("Bob", "Bob-Pass-1", { url: "https://vpn.example.com/login" })),
  ],
  cves: [{ cve_id: "CVE-2099-1001", base_severity: "CRITICAL", matched_assets: ["vpn.example.com"] }],
  vulnerabilities: [
    vulnerability(1, "low", "https://VPN.example.com:8443"),
    vulnerability(2, "low", "oldvpn.example.com"),
  ],
  hosts: [
    { host: "vpn.example.com", ip: "192.0.2.40" },
    { host: "six.example.com", ip: "2001:db8::1" },
  ],
  ports: [
    { ip: "192.0.2.40", port: 22 },
    { ip: "192.0.2.4", port: 23 },
  ],
};

test("a thing is found across datasets however it is spelt, and nothing that only looks like it", async () => {
  const { out, night, findings } = triagedFolder();
  const cy = { email: "Cy <cy+shop@example.com>", password: "Cy-Pass-123", computer_name: "Cy’s Mac" };
  await night({ ...RECORDS, credentials: [...RECORDS.credentials, cy] });
  const [{ id }] = findings({ datasets: ["cves"] });
  const cases = [
    [["bob@example.com", " Bob <mailto:BOB[@]example[.]com>", "laptop-7"], "credentials"],
    [["cy@example.com,", "cy+shop%40example.com", "cy [at] example [dot] com", "cy's mac"], "credentials"],
    [["ZOE@example.com", "zoe\u0308@example.com"], "credentials"],
    [
      ["vpn.example.com", "hxxps://VPN[.]example.com:8443/x", "vpn.example.com."],
      "credentials cves hosts ports vulnerabilities",
    ],
    [["192.0.2.40", "192.0.2.40:22"], "cves hosts ports vulnerabilities"],
    [["2001:DB8:0:0:0:0:0:1", "[2001:db8::1]"], "hosts"],
    [["cve-2099-1001", "CVE‑2099‑1001", id, id.slice(0, 6).toUpperCase()], "cves"],
    [["ob@example.com", "CVE-2099-100", "192.0.2.400", "%"], ""],
  ];
  for (const [spellings, datasets] of cases) {
    for (const thing of spellings) {
      expect(
        lookUpFindings(out, thing)
          .map(({ dataset }) => dataset)
          .sort()
          .join(" "),
        thing,
      ).toBe(datasets);
    }
  }
  expect(() => lookUpFindings(out, " ")).toThrow("Name an account");
});

test("the history has each event, and who marked it, when and why", async () => {
  const { out, night, mark } = triagedFolder();
  setDay("2026-03-01");
  await night({ vulnerabilities: [vulnerability(1, "low")] });
  await mark("Flaw 1", "accepted", { by: "ann", until: "2026-04-01", note: "Ticket 7" });
  await night({ vulnerabilities: [vulnerability(1, "high")] });
  const time = "2026-03-01T03:00:00.000Z";
  expect(lookUpFindings(out, "www.example.com")[0].history).toMatchObject([
    { time, event: "new", severity: "low" },
    { time, event: "marked", triage: "accepted", by: "ann", until: "2026-04-01", note: "Ticket 7" },
    { event: "changed", severity: "low", isReassessment: true },
    { event: "changed", severity: "high", isReassessment: false },
    { event: "marked", triage: null, by: null, note: "The mark lapsed: the finding became more severe." },
  ]);
});

test("findings are chosen by text, scope, event, mark and recent days, and a filter that cannot see says so", async () => {
  const { night, titles, mark } = triagedFolder();
  setDay("2026-03-01");
  await night(RECORDS);
  setDay("2026-03-08");
  await night({
    vulnerabilities: [
      vulnerability(1, "high", "https://VPN.example.com:8443"),
      RECORDS.vulnerabilities[1],
      vulnerability(3, "low"),
    ],
  });
  await mark("oldvpn", "false-positive");

  const count = (filter) => titles(filter).length;
  expect([count({ match: "ZOE@" }), count({ match: "laptop-7" }), count({ match: "computer_name" })]).toEqual(
    [1, 1, 0],
  );
  expect(count({ scopes: ["Example.com"] })).toBe(5);
  expect([count({ since: "7d" }), count({ since: "8d" }), count({ since: "7d", events: ["new"] })]).toEqual([
    2, 11, 1,
  ]);
  expect(titles({ events: ["changed"] })).toEqual([expect.stringContaining("Flaw 1")]);
  expect([
    count({ triage: "false-positive" }),
    count({ triage: "handled" }),
    count({ triage: "none" }),
  ]).toEqual([1, 0, 10]);

  const warnings = [];
  titles(
    { tags: ["known-exploited"], groups: ["Nope"], scopes: ["x"] },
    { onWarning: (text) => warnings.push(text) },
  );
  expect(warnings.join("\n")).toMatch(/--kev FILE.\n.*such a group.*\n.*no such scope/);
});
