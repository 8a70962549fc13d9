import { expect, test } from "vitest";
import { cve, cves, exportFolder, fakeService, many, refusal, tracking } from "./service.ts";

const host = (name) => ({ host: name });
const hosts = (count, domain = "example.com") => many(count, (number) => host(`h${number}.${domain}`));
const messagesOf = ({ failures }) => failures.map(({ error }) => error.message);

test("a CVE that leaves is resolved with no raw line, and is reopened with one", async () => {
  const { folder, night } = await tracking({ cves: cves(3) });
  const { id, lastSeen } = folder.findings().at(-1);
  expect(await night({ cves: cves(2) })).toEqual({ resolved: 1 });
  expect(folder.findings({ status: "resolved" })).toMatchObject([{ id, lastSeen, event: "resolved" }]);
  expect(folder.lines("cves")).toHaveLength(3);

  expect(await night({ cves: cves(3) })).toEqual({ reopened: 1 });
  expect(folder.findings().at(-1)).toMatchObject({ id, status: "open", event: "reopened" });
  expect(folder.lines("cves")).toHaveLength(4);
});

test.each(["credentials", "documents", "ransom-groups", "ransom-victims"])(
  "%s never resolve",
  async (name) => {
    const { night } = await tracking({ [name]: many(3, (id) => ({ id })) });
    expect(await night({ [name]: many(2, (id) => ({ id })) })).toEqual({});
  },
);

test("if more than half go at once, the next run must confirm it", async () => {
  const { service, folder, night } = await tracking({ cves: cves(10) });
  service.lists = { cves: cves(4) };
  expect(await folder.run()).toEqual(
    expect.objectContaining({ events: {}, failures: [], warnings: [expect.stringContaining("(6 of 10)")] }),
  );
  expect(await night({ cves: cves(5) })).toEqual({ resolved: 5 });
});

test("exactly half is resolved at once, and a loss that did not last confirms no later one", async () => {
  const { night } = await tracking({ cves: cves(10) });
  expect(await night({ cves: [] })).toEqual({});
  expect(await night({ cves: cves(10) })).toEqual({});
  expect(await night({ cves: [] })).toEqual({});
  await night({ cves: cves(10) });
  expect(await night({ cves: cves(5) })).toEqual({ resolved: 5 });
});

test.each([{ since: "2025-01-01" }, { until: "2025-01-01" }])(
  "a run with %j resolves nothing",
  async (window) => {
    const { night } = await tracking({ cves: cves(3) });
    expect(await night({ cves: cves(2) }, window)).toEqual({});
  },
);

test("a scope that fails resolves nothing, and the others do", async () => {
  const domains = ["example.com", "example.net"].map((domain, index) => ({ id: index + 1, domain }));
  const { service, folder, night } = await tracking({ hosts: hosts(4) }, { domains, pageSize: 2 });
  service.intercept = ({ input, page }) => (input === "1" && page === 2 ? refusal(500) : undefined);
  await night({ hosts: hosts(3) });
  expect(folder.findings({ status: "resolved" })).toMatchObject([{ scope: "example.net" }]);
});

test("--group resolves nothing outside the group, even of a domain that two groups watch", async () => {
  const domains = [
    { id: 1, domain: "example.com", watchlistid: "a" },
    { id: 2, domain: "Example.com", watchlistid: "b" },
    { id: 3, domain: "example.net", watchlistid: "b" },
  ];
  const lists = { "hosts 1": hosts(3), "hosts 2": hosts(4), "hosts 3": hosts(1, "example.net") };
  const { night } = await tracking(lists, { domains });
  for (const _ of ["first", "confirming"]) expect(await night(lists, { groups: ["a"] })).toEqual({});
  expect(await night({ ...lists, "hosts 2": hosts(3) })).toEqual({ resolved: 1 });
});

test("what a domain leaves behind when it is no longer watched is not resolved", async () => {
  const domains = ["example.com", "old.example"].map((domain, index) => ({ id: index + 1, domain }));
  const ports = (list) => list.map((record) => ({ ...record, port: 80 }));
  const before = {
    "hosts 2": hosts(1, "old.example"),
    ports: ports([...hosts(3), host("HTTPS://www.Old.example/"), host("bold.example")]),
    cves: [...cves(3), { ...cve(9), matched_assets: [{ name: "a.old.example:443" }] }],
  };
  const { service, folder, night } = await tracking(before, { domains });
  service.domains = domains.slice(0, 1);
  for (const _ of ["first", "confirming"]) await night({ hosts: [], ports: ports(hosts(3)), cves: cves(3) });
  expect(folder.findings({ status: "resolved" })).toMatchObject([{ record: { host: "bold.example" } }]);
});

test("if the watched domains cannot be read, nothing is resolved", async () => {
  const { service, folder } = await tracking({ cves: cves(3) });
  Object.assign(service, { domains: undefined, lists: { cves: cves(2) } });
  const { events, warnings } = await folder.run();
  expect([events, warnings]).toEqual([{}, [expect.stringContaining("resolves nothing")]]);
});

/** Changes the list just before the second page is served, so many times. */
function beforePageTwo(service, change, times = 1) {
  let left = times;
  service.intercept = ({ page }) => {
    if (page === 2 && left-- > 0) service.lists = { cves: change(service.lists.cves) };
  };
}

test.each([
  ["its total moves", true, (list) => list.slice(1)],
  ["it has no total", false, (list) => list.slice(1)],
  ["its total stays the same", true, (list) => [...list.slice(1), cve(99)]],
])("a record that slips between pages is not resolved, if %s", async (_, hasTotals, change) => {
  const { service, folder } = await tracking({ cves: cves(9) }, { pageSize: 3, hasTotals });
  beforePageTwo(service, change);
  expect((await folder.run()).failures).toEqual([]);
  expect(folder.findings({ status: "resolved" })).toEqual([]);
  expect((await folder.run()).events).toEqual({ resolved: 1 });
});

test("a list that shrinks while it is paged is read again", async () => {
  const service = Object.assign(fakeService({ cves: cves(100) }), { pageSize: 10 });
  beforePageTwo(service, (list) => list.slice(5));
  expect(await exportFolder(service).run()).toMatchObject({ fetched: 95, written: 100, failures: [] });
});

test("a list that shrinks at both readings is a failure, and one that grows is a warning", async () => {
  const service = Object.assign(fakeService({ cves: cves(30) }), { pageSize: 10 });
  beforePageTwo(service, (list) => list.slice(1), 2);
  expect(messagesOf(await exportFolder(service).run())).toEqual([expect.stringContaining("from 29 to 28")]);

  beforePageTwo(service, (list) => [cve(list.length + 100), ...list], 2);
  expect(await exportFolder(service).run()).toMatchObject({
    failures: [],
    warnings: [expect.stringContaining("changed while it was read")],
  });
});

test("a record on two pages gets a warning and holds back resolution, and one twice on a page only warns", async () => {
  const { service, folder, night } = await tracking({ cves: cves(4) }, { pageSize: 2 });
  service.lists = { cves: [cve(1), cve(2), cve(2), cve(3)] };
  const { events, warnings, datasets } = await folder.run();
  expect(events).toEqual({});
  expect(warnings).toEqual([expect.stringMatching(/1 record came more than once.*resolves nothing/)]);
  expect(datasets[0].scopes).toMatchObject([{ fetched: 4, repeated: 1 }]);
  expect(await night({ cves: [cve(2), cve(2), cve(1), cve(3)] })).toEqual({ resolved: 1 });
});

test("a list that ends short of its total is a failure", async () => {
  const { service, folder } = await tracking({ cves: cves(5) });
  const paging = { hasMore: false, nextPage: null, pageSize: 50, totalRecords: 5 };
  service.intercept = () => Response.json({ data: cves(3), paging });
  const summary = await folder.run();
  expect(messagesOf(summary)).toEqual([expect.stringContaining("3 records, but its totalRecords is 5")]);
  expect(summary.events).toEqual({});
});

test("a list with nothing missing is read once", async () => {
  const { service, night } = await tracking({ cves: cves(4) }, { pageSize: 2 });
  service.requests = [];
  await night({ cves: cves(6) });
  expect(service.requests).toHaveLength(3);
});

test("a record on two pages is noticed and stored once, however far apart the pages are", async () => {
  const large = many(4, (number) => ({ ...cve(number), description: "long ".repeat(30_000) }));
  const service = Object.assign(fakeService({ cves: [...large, large[0]] }), { pageSize: 2 });
  const { events, warnings, datasets } = await exportFolder(service).run();
  expect(events).toEqual({ new: 4 });
  expect(warnings).toEqual([expect.stringMatching(/1 record came more than once.*resolves nothing/)]);
  expect(datasets[0].scopes).toMatchObject([{ fetched: 5, repeated: 1 }]);
});

test("exposure that says that it is closed is resolved, and reopens when that changes", async () => {
  const scan = (state, day) => ({ ports: [{ host: "a.example.com", port: 22, state, day }] });
  const { folder, night } = await tracking(scan("closed", 1));
  expect(folder.findings()).toMatchObject([{ status: "resolved", title: "Closed port 22 on a.example.com" }]);
  expect(await night(scan("closed", 1))).toEqual({});
  expect(await night(scan("filtered", 2))).toEqual({});
  expect(await night(scan("open", 3))).toEqual({ reopened: 1 });
  expect(await night(scan("closed", 4))).toEqual({ resolved: 1 });
  expect(await night({ ports: [] })).toEqual({});
  expect(folder.lines("ports").map(({ day }) => day)).toEqual([1, 3, 4]);
  expect(folder.findings()).toHaveLength(1);
});

test("a profile that names the state resolves a record that has not changed, and can take that back", async () => {
  const lists = { ports: [{ host: "a.example.com", port: 22, verdict: "closed" }] };
  const { night } = await tracking(lists);
  const profile = { version: 2, operations: { listPorts: { fields: { verdict: { role: "state" } } } } };
  expect(await night(lists, { profile })).toEqual({ resolved: 1 });
  expect(await night(lists)).toEqual({ reopened: 1 });
});
