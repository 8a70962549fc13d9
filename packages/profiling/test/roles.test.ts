import { operationById } from "@threat-intel/model";
import { contractModel } from "@threat-intel/model/contract";
import { expect, test } from "vitest";
import { columnsOf } from "../src/fields/column.ts";
import { inferFields } from "../src/fields/infer.ts";
import { findRoles } from "../src/fields/roles.ts";

test.each([
  [
    "the logins of an infected machine",
    "listCredentials",
    (n) => ({
      box: `DESKTOP-A${n}`,
      kind: n % 2 ? "Vidar" : "NewGrabber",
      dump: { name: `Cloud logs ${n}`, ip: `192.0.2.${n}` },
      saved: [
        { id: n, who: n % 2 ? `u${n}@a.test` : `u${n}`, password: `pw-${n}`, at_page: `https://s${n}.test/` },
      ],
    }),
    {
      box: "device",
      kind: "malware",
      "dump.name": "source",
      "saved[].who": "account",
      "saved[].password": "password",
      "saved[].at_page": "url",
    },
  ],
  [
    "a forum and a vendor's link, beside the login's URL",
    "listCredentials",
    (n) => ({
      url: `https://s${n}.test/`,
      site: "forum.test",
      portal_url: `https://v.test/${n}`,
      realm: "a.test",
    }),
    { url: "url", site: "source" },
  ],
  [
    "passwords under a harmless name",
    "listCredentials",
    (n) => ({ source: `Winter${n}!`, device: `p@ss${n}` }),
    {},
  ],
  [
    "a host that is an address",
    "listHosts",
    (n) => ({ host: `192.0.2.${n}`, queried: `h${n}.a.test`, resolver: "192.0.2.53" }),
    { host: "ip", queried: "host" },
  ],
  [
    "a host that is a record's id",
    "listPorts",
    (n) => ({ host: n + 100, domain: "a.test", port: 22 }),
    { host: "host", port: "port" },
  ],
  [
    "the state of each port, and not of a ticket",
    "listPorts",
    (n) => ({ ports: [{ port: 22 + n, state: { name: "open" } }], ticket: { status: "closed" } }),
    { "ports[].port": "port", "ports[].state.name": "state" },
  ],
])("learns %s", (_, id, make, expected) => {
  const records = Array.from({ length: 8 }, (_, index) => make(index));
  const columns = columnsOf(inferFields(records), records);
  const { byPath } = findRoles(columns, operationById(contractModel(), id), new Set());
  expect(Object.fromEntries(byPath)).toEqual(expected);
});
