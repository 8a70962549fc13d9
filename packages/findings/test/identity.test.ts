import { expect, test } from "vitest";
import { cve, cves, exportFolder, fakeService, many, refusal, tracking } from "./service.ts";

const port = (number, more = {}) => ({ host: "a.example.com", port: number, protocol: "tcp", ...more });
const withFields = (operationId, fields) => ({ version: 1, operations: { [operationId]: { fields } } });

test("a change and a change back are both written, to one finding", async () => {
  const { folder, night } = await tracking({ cves: [cve(1)] });
  const [{ id, firstSeen }] = folder.findings();
  expect(await night({ cves: [cve(1, "CRITICAL")] })).toEqual({ changed: 1 });
  expect(await night({ cves: [cve(1)] })).toEqual({ changed: 1 });

  const lines = folder.lines("cves");
  expect(lines.map((line) => line.base_severity)).toEqual(["LOW", "CRITICAL", "LOW"]);
  expect(lines[2]._id).toBe(lines[0]._id);
  expect(folder.findings()).toMatchObject([{ id, firstSeen, event: "changed", severity: "low" }]);
});

test("the order of fields, and of an array's items at any depth, is no change", async () => {
  const { night } = await tracking({
    cves: [{ ...cve(1), matched_assets: ["a", { ports: [1, 2], up: true }] }],
  });
  expect(await night({ cves: [{ matched_assets: [{ up: true, ports: [2, 1] }, "a"], ...cve(1) }] })).toEqual(
    {},
  );
  const withRepeat = { ...cve(1), matched_assets: ["a", "a", { ports: [1, 2], up: true }] };
  expect(await night({ cves: [withRepeat] })).toEqual({ changed: 1 });
});

test.each([
  ["an id field", "documents", { id: 7, name: "a" }, { id: "7", name: "b" }],
  ["an id, over a natural key", "ports", port(80, { id: 1 }), port(81, { id: 1 })],
  ["a port's host, number and protocol", "ports", port(80, { service: "a" }), port(80, { service: "b" })],
  [
    "a host's name",
    "hosts",
    { host: "a.example.com", ip: "192.0.2.1" },
    { host: "A.example.com", ip: "::1" },
  ],
  [
    "a host's name, where `host` is its address",
    "hosts",
    { input: "a.example.com", host: "192.0.2.1" },
    { input: "a.example.com", host: "192.0.2.2" },
  ],
  ["the host of a list of ports", "ports", { ip: "::1", ports: [80] }, { ip: "::1", ports: [22, 80] }],
  [
    "a leak's logins, device and source",
    "credentials",
    { email: "dana@example.com", password: "hunter2" },
    { email: "Dana@example.com", password: "hunter2", malware: null },
  ],
  ["a natural key, when an id first appears", "ports", port(80), port(80, { id: 1 })],
])("%s identifies a finding", async (_, dataset, before, after) => {
  const { night } = await tracking({ [dataset]: [before] });
  expect(await night({ [dataset]: [after] })).toEqual({ changed: 1 });
});

test.each([
  ["protocol", "ports", port(53), port(53, { protocol: "udp" })],
  ["id", "ports", port(80, { id: 1 }), port(80, { id: 2 })],
  ["breach", "credentials", { email: "a@example.com", source: "x" }, { email: "a@example.com", source: "y" }],
  ...["password", "url", "computer_name"].map((name) => [
    name,
    "credentials",
    { email: "a@example.com", [name]: "one.test" },
    { email: "a@example.com", [name]: "two.test" },
  ]),
  ["note, and no account", "credentials", { password: "hunter2", n: 1 }, { password: "hunter2", n: 2 }],
  [
    "account, under one id",
    "credentials",
    { id: 1, email: "a@example.com" },
    { id: 1, email: "b@example.com" },
  ],
  [
    "hidden digits",
    "documents",
    { id: null, pan: "4111111111111111" },
    { id: null, pan: "4111110000091111" },
  ],
])("a record with another %s is another finding", async (_, dataset, before, after) => {
  const { night } = await tracking({ [dataset]: [before] });
  expect(await night({ [dataset]: [after] })).toEqual({ new: 1 });
});

test.each([
  ["the contract's id", "cves", (asset) => ({ ...cve(1), asset })],
  ["an id field", "documents", (name) => ({ id: 1, name })],
  ["a natural key", "ports", (service) => port(80, { service })],
])("records that share %s stay apart, even if the newcomer is pages ahead", async (_, dataset, record) => {
  const { folder, night } = await tracking({ [dataset]: [record("old")] }, { pageSize: 1 });
  const [old] = folder.findings();
  expect(await night({ [dataset]: [record("new"), record("old")] })).toEqual({ new: 1 });
  expect(await night({ [dataset]: [record("old"), record("new")] })).toEqual({});
  expect(folder.findings()).toMatchObject([{ id: old.id, record: old.record }, { record: record("new") }]);
});

test("an id that two records share identifies none of the list, and the natural key takes over", async () => {
  const shared = [port(80, { id: 1 }), port(81, { id: 1 })];
  const { night } = await tracking({ ports: [...shared, port(82, { id: 2 })] });
  const next = [shared[0], port(81, { id: 1, service: "ssh" }), port(99, { id: 2 })];
  expect(await night({ ports: next })).toEqual({ changed: 1, new: 1, resolved: 1 });
});

test("a walk that fails does not take a newcomer for the record that it did not reach", async () => {
  const { service, folder, night } = await tracking(
    { ports: [port(80, { service: "old" })] },
    { pageSize: 1 },
  );
  const both = { ports: [port(80, { service: "new" }), port(80, { service: "old" })] };
  service.intercept = ({ page }) => (page === 2 ? refusal(500) : undefined);
  expect(await night(both)).toEqual({});
  service.intercept = () => undefined;
  expect(await night(both)).toEqual({ new: 1 });
  expect(folder.findings()).toHaveLength(2);
});

test("a profile that names the id keeps every finding, and then follows that id", async () => {
  const leak = (number, source = "a") => ({
    _id: `k${number}`,
    login: `u${number}`,
    pw_x: "hunter2",
    source,
  });
  const { folder, night } = await tracking({ credentials: many(3, leak) });
  const ids = folder.findings().map(({ id }) => id);
  const fields = { _id: { identifies: true }, login: { role: "account" }, source: { role: "none" } };
  const profile = withFields("listCredentials", fields);

  expect(await night({ credentials: many(3, leak) }, { profile })).toEqual({});
  expect(await night({ credentials: [leak(1), leak(2), leak(3, "b")] }, { profile })).toEqual({ changed: 1 });
  expect(folder.findings().map(({ id }) => id)).toEqual(ids);
});

const seenOn = (day, make) => (number) => ({ ...make(number), last_seen: `2026-01-0${day}T03:00:00Z` });
const credential = (number) => ({ email: `u${number}@example.com`, password: `secret${number}`, note: "n" });

test.each([
  ["cves", (number) => cve(number), { changed: 3 }],
  ["credentials", credential, { changed: 3 }],
])("in %s, a moving timestamp gets a warning, and can be ignored for good", async (dataset, make, events) => {
  const listOn = (day) => ({ [dataset]: many(3, seenOn(day, make)) });
  const { service, folder, night } = await tracking(listOn(1));
  service.lists = listOn(2);
  expect(await folder.run()).toMatchObject({
    events,
    warnings: [expect.stringMatching(/only last_seen changed.*--ignore-field last_seen$/)],
  });
  expect(await night(listOn(3), { ignoreFields: ["last_seen"] })).toEqual({});
  expect(await night(listOn(4))).toEqual({});
  expect(folder.lines(dataset)).toHaveLength(6);
});

test("an ignored field that no record has gets a warning, in the run that names it", async () => {
  const service = fakeService({ cves: [], ports: [] });
  const folder = exportFolder(service);
  const ignoreFields = ["last_sen", "at", "scan.id", "scan.it"];
  expect((await folder.run({ ignoreFields })).warnings).toEqual([]);

  service.lists = {
    cves: [cve(1), { ...cve(2), scan: { id: 1 } }],
    ports: [port(80, { seen: [{ at: 1 }] })],
  };
  expect((await folder.run({ ignoreFields })).warnings).toEqual([
    'No record had a field named "last_sen" to ignore. Check the spelling.',
    'No record had a field named "scan.it" to ignore. Check the spelling.',
  ]);
  expect((await folder.run()).warnings).toEqual([]);
});

test.each([
  ["every severity", { cves: cves(20) }, { cves: many(20, (number) => cve(number, "HIGH")) }],
  ["one record's service", { ports: [port(80, { service: "a" })] }, { ports: [port(80, { service: "b" })] }],
  [
    "every account",
    { credentials: many(20, credential) },
    { credentials: many(20, (n) => credential(n + 20)) },
  ],
])("a change of %s gets no advice to ignore it", async (_, before, after) => {
  const { service, folder } = await tracking(before);
  service.lists = after;
  expect((await folder.run()).warnings).toEqual([]);
});

test.each([false, true])(
  "a profile that changes what is volatile and what is secret causes no event (revealing: %s)",
  async (revealSecrets) => {
    const listOn = (day) => ({
      credentials: many(
        3,
        seenOn(day, (n) => ({ ...credential(n), token: "t" })),
      ),
    });
    const { folder, night } = await tracking(listOn(1), { options: { revealSecrets } });
    const profile = withFields("listCredentials", {
      email: { role: "account" },
      last_seen: { role: "date", volatile: true },
      note: { role: "secret" },
      token: { role: "none" },
    });
    expect(await night(listOn(2), { profile })).toEqual({});
    expect(folder.lines("credentials")).toHaveLength(3);
    expect(folder.findings()[0].record.note).toMatch(/^redacted:/);
  },
);

test("an ignored field hides no other change, in a resolved finding either", async () => {
  const listOn = (day, records) => ({ cves: records.map((record) => seenOn(day, () => record)()) });
  const { night } = await tracking(listOn(1, cves(3)));
  await night(listOn(1, cves(2)));
  const ignoreFields = ["last_seen"];
  expect(await night(listOn(2, [cve(1), cve(2, "HIGH")]), { ignoreFields })).toEqual({ changed: 1 });
  expect(await night(listOn(3, [cve(1), cve(2, "HIGH"), cve(3)]))).toEqual({ reopened: 1 });
});

test("a name is ignored at any depth, a path only where it leads, and a declared id never", async () => {
  const record = (id, at, scanId) => ({ id, host: "a.example.com", scan: { id: scanId }, hits: [{ at }] });
  const options = { ignoreFields: ["at", "scan.id", "cve_id"] };
  const { night } = await tracking({ vulnerabilities: [record(1, 1, 1)], cves: cves(2) }, { options });
  const next = { vulnerabilities: [record(1, 2, 2), record(2, 2, 2)], cves: cves(3) };
  expect(await night(next)).toEqual({ new: 2 });
});

test("a port that is open on two addresses of a host is not resolved when one of them changes", async () => {
  const second = port(80, { ip: "192.0.2.2" });
  const { night } = await tracking({ ports: [port(80, { ip: "192.0.2.1" }), second] });
  expect(await night({ ports: [port(80, { ip: "192.0.2.1", banner: "b" }), second] })).toEqual({
    changed: 1,
  });
  expect(await night({ ports: [port(80, { ip: "192.0.2.3" }), second] })).toEqual({ new: 1, resolved: 1 });
});

test("a run that forgets the profile keeps its secrets, until another profile is given", async () => {
  const leak = (number) => ({ email: `u${number}@example.com`, clave: `hunter-${number}`, extra: "x" });
  const profile = withFields("listCredentials", { clave: { role: "password" } });
  const { service, folder, night } = await tracking({ credentials: [leak(1)] }, { options: { profile } });
  service.lists = { credentials: many(2, leak) };
  for (let run = 0; run < 2; run++) {
    const { warnings } = await folder.run({ profile: undefined });
    expect(warnings).toEqual([expect.stringContaining("Pass --profile")]);
  }
  const redacted = expect.stringMatching(/^redacted:/);
  expect(folder.lines("credentials")).toMatchObject(many(2, () => ({ clave: redacted, extra: redacted })));

  await night({ credentials: many(3, leak) }, { profile: { version: 1 } });
  expect(folder.lines("credentials")[2]).toMatchObject(leak(3));
});

test("two leaks of one reading stay two as they change, and an older copy stays as it is", async () => {
  const copies = (day, ...numbers) => ({ credentials: numbers.map((n) => ({ ...credential(1), n, day })) });
  const { folder, night } = await tracking(copies(1, 0, 1, 2));
  const ids = folder.findings().map(({ id }) => id);
  expect(await night(copies(1, 1, 2))).toEqual({});
  expect(await night(copies(2, 1, 2))).toEqual({ changed: 2 });
  const byId = new Map(folder.findings().map(({ id, record }) => [id, `${record.n} on ${record.day}`]));
  expect(ids.map((id) => byId.get(id))).toEqual(["0 on 1", "1 on 2", "2 on 2"]);
});

test.each([100, 1])("exposure whose ids all move by %i each night keeps its findings", async (step) => {
  const scan = (night, flaws) => ({
    vulnerabilities: flaws.map((flaw, index) => ({
      id: night * step + index,
      host: "a.example.com",
      template_name: `Flaw ${flaw[0]}`,
      path: flaw,
    })),
  });
  const flaws = [..."abcdefghij", "k1", "k2"];
  const { service, folder, night } = await tracking(scan(1, flaws));
  const paths = () => new Map(folder.findings().map(({ id, record }) => [id, record.path]));
  const before = paths();
  service.lists = scan(2, flaws);
  expect(await folder.run()).toMatchObject({ events: { changed: 12 }, warnings: [] });
  expect(paths()).toEqual(before);
  expect(await night(scan(3, ["z", ...flaws.slice(1)]))).toEqual({ new: 1, changed: 11, resolved: 1 });
});

test("renumbered copies of a flaw, of which one is fixed, do not change places", async () => {
  const flaw = { host: "a.example.com", template_name: "Flaw" };
  const scan = (day) => ({
    vulnerabilities: ["fixed", "open"].map((status, index) => ({
      ...flaw,
      id: day * 10 + index,
      status,
      day,
    })),
  });
  const { night } = await tracking(scan(1));
  expect(await night(scan(2))).toEqual({ changed: 1 });
});
