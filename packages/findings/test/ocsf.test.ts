// The expected events were validated against the JSON Schemas of OCSF 1.8.0. docs/siem.md says how.
import fc from "fast-check";
import { expect, test } from "vitest";
import { ocsfFormat } from "../src/formats/ocsf/format.ts";
import { damagedRecords, EVENT_TYPES, RECORDS, renderer, TIME, WATCHED_VICTIM } from "./siem-events.ts";

const ocsf = (dataset, record = RECORDS[dataset], type = "new") =>
  renderer(ocsfFormat, dataset)(record, type);
const time = Date.parse(TIME);

test.each(
  Object.entries({
    credentials: 2004,
    cards: 2006,
    documents: 2006,
    cves: 2002,
    vulnerabilities: 2002,
    subdomains: 5001,
    hosts: 5001,
    ports: 5001,
    "ransom-groups": 5021,
    "ransom-victims": 5021,
    breaches: 2004,
  }),
)("%s is class %i, with an activity for each event", (dataset, classUid) => {
  const events = EVENT_TYPES.map((type) => ocsf(dataset, RECORDS[dataset], type));
  const isFinding = classUid < 3000;
  expect(events.map((event) => `${event.activity_id} ${event.activity_name}`)).toEqual(
    isFinding
      ? ["1 Create", "2 Update", "3 Close", "2 Update"]
      : ["2 Collect", "2 Collect", "99 Resolved", "2 Collect"],
  );
  for (const event of events) {
    expect(event).toMatchObject({ time, class_uid: classUid, type_uid: classUid * 100 + event.activity_id });
    expect([event.category_uid, "finding_info" in event]).toEqual(isFinding ? [2, true] : [5, false]);
  }
});

test("a credential, in full", () => {
  const email = "bob@example.com";
  const url = "https://Login.example.net/in";
  expect(ocsf("credentials")).toEqual({
    time,
    class_uid: 2004,
    class_name: "Detection Finding",
    category_uid: 2,
    category_name: "Findings",
    activity_id: 1,
    activity_name: "Create",
    type_uid: 200401,
    type_name: "Detection Finding: Create",
    severity_id: 4,
    severity: "High",
    status_id: 1,
    status: "New",
    is_alert: true,
    message: "A title",
    metadata: {
      uid: "e1",
      version: "1.8.0",
      product: { name: "threat-intel" },
      log_name: "credentials",
      event_code: "new",
      correlation_uid: "f1",
    },
    finding_info: {
      uid: "f1",
      title: "A title",
      types: ["credentials"],
      created_time: time,
      first_seen_time: 1740819600000,
      modified_time: time,
    },
    evidences: [
      {
        user: { name: email, uid: "usr-1", email_addr: email, domain: "example.com" },
        url: { url_string: url, hostname: "login.example.net" },
      },
    ],
    resources: [{ name: "198.51.100.7", ip: "198.51.100.7" }],
    observables: [
      { type_id: 4, value: email },
      { type_id: 5, value: email },
      { type_id: 6, value: url },
      { type_id: 2, value: "198.51.100.7" },
    ],
    raw_data: JSON.stringify(RECORDS.credentials),
    unmapped: { scope: "account", password_fingerprint: "redacted:0123456789abcdef" },
  });
});

const machine = { hostname: "www.example.com", ip: "192.0.2.1", type_id: 0 };
const openPorts = [{ port: 443, protocol_name: "tcp" }];

test.each([
  ["cards", "resources", [{ uid: "card-1", type: "Payment Card", owner: { uid: "usr-1" } }]],
  [
    "cards",
    "data_security",
    { detection_system_id: 99, detection_system: "Threat Intelligence", category_id: 3 },
  ],
  ["documents", "file", { name: "payroll.xlsx", path: "C:\\hr\\payroll.xlsx", type_id: 1 }],
  ["cves", "vulnerabilities", [{ cve: { uid: "CVE-2099-1001" }, severity: "high" }]],
  [
    "vulnerabilities",
    "vulnerabilities",
    [{ advisory: { uid: "7", title: "Default login" }, title: "Default login", severity: "high" }],
  ],
  [
    "ports",
    "device",
    { ...machine, first_seen_time: time, network_interfaces: [{ ...machine, open_ports: openPorts }] },
  ],
  [
    "ransom-victims",
    "osint",
    [
      {
        type_id: 99,
        type: "Ransomware Victim",
        value: "other.example",
        uid: "f1",
        category: "Ransomware Victim",
        desc: "Other Ltd",
        threat_actor: { name: "example-locker" },
        location: { country: "AU" },
      },
    ],
  ],
])("%s has its %s", (dataset, name, value) => expect(ocsf(dataset)[name]).toEqual(value));

test("a watched victim is a detection", () => {
  expect(ocsf("ransom-victims", WATCHED_VICTIM)).toMatchObject({
    class_uid: 2004,
    evidences: [{ data: { victim: "Other Ltd", ransomware_group: "example-locker" } }],
    unmapped: { matched: "supplier.example" },
  });
});

test("an address outside ASCII names the user, but is no email_addr", () => {
  const [{ user }] = ocsf("credentials", { email: "zoë@example.com" }).evidences;
  expect(user).toEqual({ name: "zoë@example.com", domain: "example.com" });
});

test.each([
  ["cves", ({ vulnerabilities: [{ cve, advisory }] }) => !cve !== !advisory && (cve ?? advisory).uid],
  ["ports", ({ device }) => device.hostname ?? device.ip ?? device.uid],
  ["ransom-victims", ({ osint }) => osint[0].value],
  ["credentials", ({ evidences = [] }) => evidences.every(({ user }) => !user || user.name || user.uid)],
])("%s has what its class requires, whatever the record lacks", (dataset, required) => {
  const render = renderer(ocsfFormat, dataset);
  fc.assert(
    fc.property(damagedRecords(dataset), (record) => Boolean(required(render(record)))),
    { seed: 2 },
  );
});
