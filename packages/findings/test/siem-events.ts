// Events for the tests of the ECS and OCSF formats.
import { applyProfile, operationById } from "@threat-intel/model";
import { contractModel } from "@threat-intel/model/contract";
import fc from "fast-check";

const contract = contractModel();
const watchlists = { domain: ["supplier.example"], keyword: ["Acme"] };

export const TIME = "2026-02-03T04:05:06.007Z";
export const EVENT_TYPES = ["new", "changed", "resolved", "reopened"];

/** A typical record of each dataset. `breaches` stands for one that is added to the contract later. */
export const RECORDS = {
  credentials: {
    email: "Bob@Example.com",
    userid: "usr-1",
    password: "redacted:0123456789abcdef",
    url: "https://Login.example.net/in",
    ip: "198.51.100.7",
    created_at: "2025-03-01 09:00:00",
  },
  cards: { cardid: "card-1", userid: "usr-1", cardnumber: "00012393****2673", countrycode: "gb" },
  documents: { id: "doc-1", filename: "C:\\hr\\payroll.xlsx" },
  cves: { cve_id: "CVE-2099-1001", matched_assets: ["a.example.com", { host: "https://B.example.com" }] },
  vulnerabilities: { id: 7, host: "https://WWW.example.com:8443/x", template_name: "Default login" },
  subdomains: { input: "www.example.com" },
  hosts: { host: "www.example.com", ip: "2001:DB8:0::1" },
  ports: { host: "www.example.com", ip: "192.0.2.1", port: "443", protocol: "TCP" },
  "ransom-groups": { id: "1", name: "example-locker" },
  "ransom-victims": { name: "Other Ltd", website: "other.example", group: "example-locker", country: "AU" },
  breaches: { email: "bob@example.com" },
};

export const WATCHED_VICTIM = { ...RECORDS["ransom-victims"], website: "https://www.supplier.example/" };

/** Gives a function that renders a record of the dataset, and parses the line. */
export function renderer(format, dataset, profile?) {
  const model = applyProfile(contract, profile);
  const id = model.datasets.find(({ name }) => name === dataset)?.operationId ?? "listCredentialsByEmail";
  const render = format({ dataset, operation: operationById(model, id), model, watchlists });
  const event = { id: "e1", sequence: 1, time: TIME, findingId: "f1", firstSeen: TIME, contentId: "c1" };
  const finding = { dataset, scope: "account", severity: "high", title: "A title" };
  return (record, type = "new", { maxBytes = undefined, ...own } = {}) =>
    JSON.parse(render({ ...event, ...finding, ...own, type, recordJson: JSON.stringify(record) }, maxBytes));
}

const misfit = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(
    ...[
      "999.1.1.1",
      "192.0.2.0/24",
      "fe80::1%eth0",
      "010.1.1.1",
      "::ffff:1.2.3.4",
      "zoë@bücher.example",
      "a@b",
    ],
    ...["2025-02-30", "0000-00-00", "2025-01-01T25:00", 1e21, -1, 70_000, 0, " ", "/", "x".repeat(40_000)],
  ),
);

/** The dataset's typical record, with fields missing or holding anything at all. */
export const damagedRecords = (dataset) =>
  fc.record(
    Object.fromEntries(
      Object.entries({ host: "", ip: "", port: "", date: "", ...RECORDS[dataset] }).map(([name, value]) => [
        name,
        fc.oneof(fc.constant(value), misfit),
      ]),
    ),
    { requiredKeys: [] },
  );
