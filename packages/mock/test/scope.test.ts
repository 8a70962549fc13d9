import { expect, test } from "vitest";
import { preferredRange } from "../src/account/id-ranges.ts";
import { inProcess } from "./support.ts";

const watch = (mock, domain) => mock.send("POST", "watchlists/domain", { domain, watchlistid: "grp-1" });
const unwatch = (mock, id) => mock.send("POST", "watchlists/domain/delete", { ids: [id] });

test.each([
  ["cves", "cve_id"],
  ["vulnerabilities", "id"],
  ["ports", "host"],
  ["subdomains", "input"],
])("a record of %s keeps its %s and its fields as domains come and go", async (list, id) => {
  const mock = await inProcess();
  const seen = new Map();
  const countNew = async (from) => {
    const [known, records] = [seen.size, await from.walk(`exposure/${list}`)];
    expect(new Set(records.map((record) => record[id])).size).toBe(120);
    for (const record of records) {
      expect(record).toEqual(seen.get(record[id]) ?? record);
      seen.set(record[id], record);
    }
    return seen.size - known;
  };
  expect(await countNew(mock)).toBe(120);
  await watch(mock, "shop.example");
  expect(await countNew(mock)).toBe(40);
  await unwatch(mock, 1);
  expect(await countNew(mock)).toBe(20);
  const other = await inProcess({ data: { entries: { domain: ["shop.example", "example.com"] } } });
  expect(await countNew(other)).toBe(0);
});

test("a CVE opens while its domain is watched, however far down the list", async () => {
  const mock = await inProcess({ records: 1_000_000_000 });
  const { data } = await mock.get("exposure/cves?page=20000000");
  const ids = ["CVE-2099-10000", ...data.slice(-2).map(({ cve_id }) => cve_id)];
  const statuses = () => Promise.all(ids.map((id) => mock.status("GET", `exposure/cves/${id}`)));
  expect(await statuses()).toEqual([200, 200, 200]);
  await unwatch(mock, 1);
  expect(await statuses()).toEqual([404, 404, 200]);
});

test("domains whose names give the same id range share no id", async () => {
  const domain = Array.from({ length: 3000 }, (_, index) => `d${index}.example`);
  expect(new Set(domain.map(preferredRange)).size).toBeLessThan(3000);
  const mock = await inProcess({ records: 3000, pageSize: 3000, data: { entries: { domain } } });
  expect(new Set((await mock.walk("exposure/vulnerabilities")).map(({ id }) => id)).size).toBe(3000);
});

test.each([{ domain: "Example.com" }, { email: "a@example.com" }, { domainId: 1 }])(
  "own records that name %j go with that domain, except ransomware's",
  async (scope) => {
    const cve = { cve_id: "CVE-1", base_severity: "LOW", match_status: "x", matched_assets: [], ...scope };
    const records = {
      listPorts: [scope, { port: 1 }],
      listSubdomains: [{ input: "a", ...scope }],
      listVulnerabilities: [{ id: 1, host: "a", template_name: "a", severity: "a", type: "a", ...scope }],
      listCves: [cve],
      getCve: [{ ...cve, cve_id: "CVE-2", link: "https://cve.example/2", references: [] }],
      getVictimProfile: [{ id: "u1", ...scope }],
      listRansomVictims: [scope],
    };
    const mock = await inProcess({ data: { records } });
    const lists = ["ports", "subdomains", "vulnerabilities", "cves"].map((name) => `exposure/${name}`);
    const details = ["exposure/cves/CVE-1", "exposure/cves/CVE-2", "dataleaks/user?id=u1"];
    const look = () =>
      Promise.all([
        ...[...lists, "ransom/victims"].map(async (path) => (await mock.walk(path)).length),
        ...details.map((path) => mock.status("GET", path)),
      ]);
    expect(await look()).toEqual([2, 1, 1, 1, 1, 200, 200, 200]);
    await unwatch(mock, 1);
    expect(await look()).toEqual([1, 0, 0, 0, 1, 404, 404, 404]);
  },
);

test.each([
  [400, "credentials/email?email=@example.com"],
  [400, "credentials/email?email=a@b@example.com"],
  [400, "credentials/email?email=a+b@example.com"],
  [400, "credentials/email?email=bob@"],
  [400, "credentials?domain=bob@example.com"],
  [400, "documents?domain=@example.com"],
  [400, "stats?domain=bob@example.com"],
  [403, "paymentcards/bins?bin=a@000123"],
])("gives %i to %s", async (status, path) => {
  expect(await (await inProcess()).status("GET", `dataleaks/${path}`)).toBe(status);
});

test("an address has one list however it is spelt, and a profile that agrees with it", async () => {
  const mock = await inProcess();
  const listed = (await mock.walk("dataleaks/credentials?domain=example.com"))[30];
  for (const [email, name] of [
    [listed.email, new RegExp(`^${/[a-z]+/.exec(listed.email)} `, "i")],
    ["bob@example.com", /^Bob /],
  ]) {
    const all = await mock.walk(`dataleaks/credentials/email?email=${email}`);
    expect(await mock.walk(`dataleaks/credentials/email?email=${email.toUpperCase()}.`)).toEqual(all);
    expect((await mock.get(`dataleaks/user?id=${all[0].userid}`)).data).toMatchObject({
      email,
      name: expect.stringMatching(name),
      first_seen: all[0].created_at,
    });
  }
});

test("with own credentials, an address has exactly those of its domain's list", async () => {
  const bob = { email: "bob@example.com" };
  const mock = await inProcess({ data: { records: { listCredentials: [bob] } } });
  expect(await mock.walk("dataleaks/credentials/email?email=bob@example.com")).toEqual([bob]);
  expect(await mock.walk("dataleaks/credentials/email?email=alice@example.com")).toEqual([]);
});
