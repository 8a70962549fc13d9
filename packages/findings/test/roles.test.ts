import { applyProfile, operationById } from "@threat-intel/model";
import { contractModel } from "@threat-intel/model/contract";
import { expect, test } from "vitest";
import { bareHost, portNumber } from "../src/reading/host-name.ts";
import { roleReader } from "../src/reading/roles.ts";

const model = contractModel();
const readerOf = (id, fields?) =>
  roleReader(
    operationById(applyProfile(model, fields && { version: 1, operations: { [id]: { fields } } }), id),
  );

test("the usual names give roles, in an order that the server's does not change", () => {
  const record = { victim: { email: "c" }, username: "b", EMail: "a", password: "" };
  expect(readerOf("listCredentials").values(record, "account")).toEqual(["a", "b", "c"]);
  expect(readerOf("listCredentials").first(record, "password")).toBeUndefined();
  const cve = { matched_assets: ["a", { host: "b" }, { name: "c", product: { name: "nginx" } }] };
  expect(readerOf("listCves").values(cve, "host")).toEqual(["a", "b", "c"]);
  const victim = { group: { name: "locker" }, name: "Acme" };
  expect(readerOf("listRansomVictims").values(victim, "victim")).toEqual(["Acme"]);
  expect(readerOf("listRansomVictims").text(victim, "ransomwareGroup")).toBe("locker");
});

test("a profile's role takes the place of the usual names", () => {
  const reader = readerOf("listPorts", { "at[].box": { role: "host" }, port: { role: "none" } });
  const record = { host: "scanner", at: [{ box: "a" }, { box: "b" }], port: 1, proto: "tcp" };
  expect(reader.values(record, "host")).toEqual(["a", "b"]);
  expect(reader.values(record, "port")).toEqual([]);
  expect(reader.text(record, "protocol")).toBe("tcp");
});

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
