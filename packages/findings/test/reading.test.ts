import { applyProfile, operationById } from "@threat-intel/model";
import { contractModel } from "@threat-intel/model/contract";
import { describe, expect, test } from "vitest";
import { bareHost, portNumber } from "../src/reading/host-name.ts";
import { recordReader } from "../src/reading/read.ts";
import { groupMatcher, victimMatcher } from "../src/reading/watchlist-match.ts";

const contract = contractModel();
const watchlists = { domain: ["example.com"] };

function read(id, record, fields?) {
  const model = applyProfile(contract, fields && { version: 2, operations: { [id]: { fields } } });
  return recordReader({ operation: operationById(model, id), watchlists })(record);
}

const [A, B] = ["a", "b"].map((digit) => `redacted:${digit.repeat(16)}`);

describe("logins", () => {
  const loginsOf = (record, fields?) =>
    read("listCredentials", record, fields).logins.map(({ account, site, password, hashes }) =>
      [account, site, password, ...hashes].filter(Boolean).join(" "),
    );

  test.each([
    [
      "each item of a list is a login, the watched one first, and the machine's user is none",
      {
        system: { username: "owner" },
        passwords: [
          { username: "gran@mail.test", url: "https://www.a.test/", password: A },
          { username: "ann@eu.example.com", url: "https://b.test/", password: B },
          { username: "", password: A },
        ],
      },
      [`ann@eu.example.com b.test ${B}`, `gran@mail.test a.test ${A}`, A],
    ],
    [
      "logins may be kept by name",
      { work: { login: "ann", password: A }, home: { login: "bob", password: B } },
      [`ann ${A}`, `bob ${B}`],
    ],
    [
      "a password with no account beside it is that of the record's",
      {
        user: { email: "ann@a.test", name: "ann" },
        found: [{ password: A }, { url: "b.test", password: B }],
      },
      [`ann@a.test ${A}`, `ann@a.test b.test ${B}`],
    ],
    [
      "lists side by side do not say whose a password is",
      { email: ["ann@a.test", "bob@a.test"], password: [A] },
      ["ann@a.test", "bob@a.test", A],
    ],
    ["a field of addresses is the account", { subject: "ann@a.test", password: A }, [`ann@a.test ${A}`]],
    ["but not beside a named one", { login: "ann", seen_by: "soc@example.com", password: A }, [`ann ${A}`]],
    [
      "a forum is not the login's site",
      { login: "ann", site: "forum.test", url: "https://a.test", source: { url: "https://b.test" } },
      ["ann a.test"],
    ],
    ["even when that is not known", { login: "ann", site: "forum.test", url: null }, ["ann"]],
    [
      "hashes go with their password",
      { login: "ann", password: A, digests: [{ md5: B }] },
      [`ann ${A} ${B}`],
    ],
    [
      "a cracked password comes first",
      { login: "ann", password: B, password_plaintext: A },
      [`ann ${A} ${B}`],
    ],
    ["a list may hold bare passwords", { login: "ann", passwords: [A, B] }, [`ann ${A}`, `ann ${B}`]],
    ["a salt is no hash", { login: "ann", password_hash: A, salt: B }, [`ann ${A}`]],
  ])("%s", (_, record, logins) => expect(loginsOf(record)).toEqual(logins));

  test("a leak has its device, its malware and its source", () => {
    const record = {
      email: "a@a.test",
      pc: { computer_name: "PC-1" },
      malware: { name: "Grab" },
      breach: "x",
    };
    const facts = { device: ["PC-1"], malware: "Grab", sources: ["x"] };
    expect(read("listCredentials", record)).toMatchObject(facts);
    const fields = { d: { role: "device" }, m: { role: "malware" }, s: { role: "source" } };
    expect(read("listCredentials", { d: "PC-1", m: "Grab", s: "x", breach: "y" }, fields)).toMatchObject(
      facts,
    );
  });
});

describe("machines", () => {
  const machinesOf = (id, record, fields?) =>
    read(id, record, fields).machines.map(({ names, addresses, hostId, ports }) => {
      const numbers = ports.map(({ number, isOpen }) => (isOpen ? number : `(${number})`));
      return [...names, ...addresses, hostId && `#${hostId}`, ...numbers].filter(Boolean).join(" ");
    });

  test.each([
    ["listHosts", { host: "192.0.2.1", input: "A.test" }, ["a.test 192.0.2.1"]],
    ["listHosts", { name: "a.test", mx: [{ host: "m.test" }], resolver: { ip: "192.0.2.53" } }, ["a.test"]],
    ["listPorts", { host: 157, domain: "example.com", port: 22 }, ["#157 22"]],
    [
      "listPorts",
      {
        addresses: [{ addr: "192.0.2.1" }],
        hostnames: [{ name: "ptr.provider.test" }, { name: "a.example.com" }],
        ports: [
          { number: 22, state: { state: "filtered" } },
          { number: 53, state: "open|filtered" },
          { number: 80, open: false },
        ],
      },
      ["a.example.com 192.0.2.1 (22) 53 (80)"],
    ],
    [
      "listPorts",
      {
        hosts: [
          { ip: "192.0.2.1", ports: [22] },
          { ip: "192.0.2.2", ports: [80] },
        ],
      },
      ["192.0.2.1 22", "192.0.2.2 80"],
    ],
    [
      "listPorts",
      { ip: "192.0.2.1", services: [80, 443].map((port) => ({ port, http: { host: "192.0.2.1" } })) },
      ["192.0.2.1 80 443"],
    ],
    ["listCves", { matched_assets: [{ host: "a.test", ip: "192.0.2.1" }] }, ["a.test 192.0.2.1"]],
    [
      "listCves",
      {
        link: "https://nvd.test/1",
        matched_assets: ["a.test", "192.0.2.1", { host: "b.test", status: "fixed" }],
      },
      ["a.test", "192.0.2.1"],
    ],
    ["listVulnerabilities", { host: "192.0.2.1", "template-url": "https://t.test/1" }, ["192.0.2.1"]],
  ])("%s: %j", (id, record, machines) => expect(machinesOf(id, record)).toEqual(machines));

  test("a profile's role takes the place of the usual names", () => {
    const fields = { "at[].box": { role: "host" }, port: { role: "none" }, n: { role: "port" } };
    const record = { host: "scanner", at: [{ box: "a" }, { box: "b" }], port: 1, n: 2 };
    expect(machinesOf("listPorts", record, fields)).toEqual(["a b 2"]);
  });

  test.each([
    ["listVulnerabilities", { status: "Fixed" }, true],
    ["listVulnerabilities", { state: { name: "resolved" } }, true],
    ["listVulnerabilities", { status: "not fixed" }, false],
    ["listVulnerabilities", { state: "open", status: "closed" }, false],
    ["listVulnerabilities", { ticket: { status: "closed" }, fixes: [{ state: "fixed" }] }, false],
    ["listSubdomains", { status: "resolved" }, false],
    [
      "listPorts",
      {
        ports: [
          { port: 1, state: "closed" },
          { port: 2, state: "filtered" },
        ],
      },
      true,
    ],
    ["listPorts", { ports: [{ port: 1, state: "closed" }, { port: 2 }] }, false],
    ["listCredentials", { status: "closed" }, false],
  ])("%s: %j is closed: %s", (id, record, isClosed) => expect(read(id, record).isClosed).toBe(isClosed));

  test("the URL of exposure is one on its own host", () => {
    const fields = { about: { role: "url" }, at: { role: "url" } };
    const record = { host: "a.test", about: "https://t.test/1", at: "https://a.test/x" };
    expect(read("listVulnerabilities", record, fields).url).toBe("https://a.test/x");
  });
});

test.each([
  ["Example Foods (www.example.com)", true],
  ["EXAMPLE.COM - 2 TB", true],
  ["Foods, example.com.", true],
  ["example.com-FULL_LEAK", true],
  ["公司example[.]com", true],
  ["my-example.com", false],
  ["Foods (example.com.au)", false],
  ["example.company", false],
])("the title %j names the watched domain: %s", (title, isMatch) => {
  const facts = read("listRansomVictims", { title, website: "other.test" });
  expect(victimMatcher(watchlists)(facts) !== undefined).toBe(isMatch);
});

test.each([
  ["LockBit", "lockbit3", true],
  ["Lock Bit 3.0", "LockBit Ransomware", true],
  ["Cl0p", "clop", true],
  ["The Cat", "felix", true],
  ["Tom (Felix)", "felix", true],
  ["medusa", "medusalocker", false],
  ["unit28", "unit73", false],
])("the watched group %s is %s: %s", (watched, name, isMatch) =>
  expect(groupMatcher([watched], [["felix", "thecat"]])(name)).toEqual(isMatch ? [watched] : []),
);

test.each([
  ["Shop.Example.com.", "shop.example.com"],
  [" shop.example.com:8443 ", "shop.example.com"],
  ["SSH://bob:x@Shop.Example.com:22/a?b", "shop.example.com"],
  ["bücher.example", "xn--bcher-kva.example"],
  ["192.0.2.1:80", "192.0.2.1"],
  ["2001:DB8:0:0::1", "2001:db8::1"],
  ["https://[2001:db8::1]:443", "2001:db8::1"],
  ...["443", "999.1.1.1", "two words", "", "<b>", 7].map((value) => [value, undefined]),
])("the host in %j is %j", (value, host) => expect(bareHost(value)).toBe(host));

test("a port is a number from 1 to 65535", () => {
  expect([443, "22/tcp"].map(portNumber)).toEqual([443, 22]);
  expect([0, 65536, 1.5, "ssh", null].filter(portNumber)).toEqual([]);
});
