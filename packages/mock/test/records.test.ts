import { describe, expect, test } from "vitest";
import { inProcess, overSocket, pagedLists, resolved, seededLists } from "./support.ts";

const CREDENTIALS = "dataleaks/credentials?domain=";
const CARDS = "dataleaks/paymentcards/bins?bin=";
const distinct = (records) => new Set(records.map((record) => JSON.stringify(record))).size;

test("every paged list gives the scenario's number of records, or else its example", async () => {
  const mock = await inProcess({ records: 7 });
  for (const list of pagedLists) {
    const { example } = resolved(list.responses[200]).content["application/json"];
    const expected = seededLists.includes(list) ? { length: 7 } : example.data;
    expect(await mock.walk(list.url), list.id).toMatchObject(expected);
  }
});

describe.each(seededLists)("$id", ({ url }) => {
  test("has three pages of distinct records, and then an empty one", async () => {
    const mock = await inProcess();
    expect(distinct(await mock.walk(url))).toBe(120);
    expect(await mock.get(`${url}&page=3`)).toMatchObject({
      data: { length: 20 },
      paging: { hasMore: false },
    });
    expect(await mock.get(`${url}&page=4`)).toMatchObject({
      data: [],
      paging: { hasMore: false, nextPage: null },
    });
  });

  test("is the same for a seed, and differs for another", async () => {
    const [first, again, other] = await Promise.all(
      [7, 7, 8].map(async (seed) => (await inProcess({ seed })).walk(url)),
    );
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test("holds a date window's first day and not its last", async () => {
    const mock = await inProcess({ records: 300 });
    const all = await mock.walk(url);
    const days = all.map(({ created_at }) => created_at.slice(0, 10)).sort();
    const [from, to] = [days[40], days[250]];
    const expected = all.filter(({ created_at }) => created_at >= from && created_at < to);
    const found = await mock.walk(`${url}&fromDate=${from}&toDate=${to}`);
    expect(found).toHaveLength(expected.length);
    expect(found).toEqual(expect.arrayContaining(expected));
    expect(await mock.walk(`${url}&fromDate=${to}&toDate=${from}`)).toEqual([]);
  });

  test.each([0, 100, 1_000_000_000])("ends at %i records", async (records) => {
    const mock = await inProcess({ records });
    const { data, paging } = await mock.get(`${url}&page=${records / 50 || 1}`);
    expect([distinct(data), paging.hasMore, paging.nextPage]).toEqual([Math.min(records, 50), false, null]);
  });
});

test("two windows split a million records between them", async () => {
  const mock = await inProcess({ records: 1_000_000 });
  const [before, after] = [
    await mock.get("exposure/cves?toDate=2026-08-20"),
    await mock.get("exposure/cves?fromDate=2026-08-20"),
  ];
  expect(before.paging.totalRecords + after.paging.totalRecords).toBe(1_000_000);
  const last = (await mock.get(`exposure/cves?toDate=2026-08-20&page=${before.paging.totalPages}`)).data.at(
    -1,
  );
  expect([last, after.data[0]].map(({ created_at }) => created_at.slice(0, 10))).toEqual([
    "2026-08-19",
    "2026-08-20",
  ]);
});

test("a longer list starts with the records of a shorter one", async () => {
  const [short, long] = [await inProcess({ records: 60 }), await inProcess({ records: 70 })];
  for (const { id, url } of seededLists.filter(({ id }) => id !== "listRansomVictimsByCountry"))
    expect((await long.walk(url)).slice(0, 60), id).toEqual(await short.walk(url));
});

test("names and addresses are reserved ones, and cards are masked", async () => {
  const mock = await inProcess();
  const text = JSON.stringify(await Promise.all(seededLists.map(({ url }) => mock.walk(url))));
  const names = text.match(/[a-z0-9-]+(\.[a-z0-9-]+)+/g);
  const reserved =
    /example\.(com|net)(-\d+)?$|\.example$|^(192\.0\.2|198\.51\.100|203\.0\.113)\.|\.(xlsx|pdf|vsdx|csv|docx)$/;
  expect(names.length).toBeGreaterThan(1000);
  expect(names.filter((name) => !reserved.test(name))).toEqual([]);
  for (const { cardnumber } of await mock.walk(`${CARDS}000123`))
    expect(cardnumber).toMatch(/^000123\d\d\*{4}\d{4}$/);
});

test("records link up", async () => {
  const mock = await inProcess({ records: 30 });
  const profile = async (id) => (await mock.get(`dataleaks/user?${new URLSearchParams({ id })}`)).data;
  for (const { userid, nameoncard } of await mock.walk(`${CARDS}000456`))
    expect(await profile(userid)).toMatchObject({ id: userid, name: nameoncard });
  for (const credential of await mock.walk(`${CREDENTIALS}example.net`)) {
    expect(await profile(credential.userid)).toMatchObject({ email: credential.email });
    expect(await mock.walk(`dataleaks/credentials/email?email=${credential.email}`)).toContainEqual(
      credential,
    );
  }
  const [unlisted] = await mock.walk("dataleaks/credentials/email?email=z.z%2B1@example.com");
  expect(await profile(unlisted.userid)).toMatchObject({ email: "z.z+1@example.com" });

  const hosts = [
    ...(await mock.walk("exposure/hosts?domainId=1")),
    ...(await mock.walk("exposure/hosts?domainId=2")),
  ];
  for (const { input } of await mock.walk("exposure/subdomains"))
    expect(hosts.map(({ host }) => host)).toContain(input);
  for (const cve of await mock.walk("exposure/cves"))
    expect((await mock.get(`exposure/cves/${cve.cve_id}`)).data).toMatchObject(cve);

  const victims = await mock.walk("ransom/victims");
  for (const { group_id, group } of victims)
    expect((await mock.get(`ransom/groups/${group_id}`)).data.name).toBe(group);
  expect(await mock.walk("ransom/country/victims")).toEqual(
    victims.toSorted((a, b) => a.country.localeCompare(b.country)),
  );
  expect((await mock.send("POST", "ransom/stats", {})).body.data).toEqual({ groups: 30, victims: 30 });
  expect((await mock.get("dataleaks/stats?domain=example.com")).data).toMatchObject({
    credentials: 30,
    documents: 30,
  });
});

test.each([
  "exposure/cves/CVE-2099-10120",
  "exposure/cves/CVE-2099-9999",
  "exposure/cves/CVE-2024-10000",
  "exposure/cves/__proto__",
  "ransom/groups/0",
  "ransom/groups/01",
  "ransom/groups/1.5",
  "dataleaks/user?id=usr-000123-121",
  "dataleaks/user?id=usr-000789-1",
  "exposure/hosts?domainId=3",
])("%s is 404", async (path) => {
  expect(await (await inProcess()).status("GET", path)).toBe(404);
});

test("scope follows the watchlists at once, in any letter case", async () => {
  const mock = await overSocket();
  const paths = [
    `${CREDENTIALS}shop.EXAMPLE.`,
    "dataleaks/credentials/email?email=A@Shop.example",
    "dataleaks/user?id=usr-shop.example-1",
    "exposure/hosts?domainId=3",
  ];
  const statuses = () => Promise.all(paths.map((path) => mock.status("GET", path)));
  const subdomains = async () => JSON.stringify(await mock.get("exposure/subdomains"));
  expect(await statuses()).toEqual([403, 403, 404, 404]);
  expect(await subdomains()).not.toContain('shop.example"');
  await mock.send("POST", "watchlists/domain", { domain: "Shop.Example", watchlistid: "grp-1" });
  expect(await statuses()).toEqual([200, 200, 200, 200]);
  expect(await subdomains()).toContain("www.shop.example");
  await mock.send("POST", "watchlists/domain/delete", { ids: [3] });
  expect(await statuses()).toEqual([403, 403, 404, 404]);
  expect(await subdomains()).not.toContain("www.shop.example");
});

test("concurrent creates never exceed a quota", async () => {
  const mock = await overSocket();
  const create = (_, index) =>
    mock.status("POST", "watchlists/bin", { bin: `0009${index}`, watchlistid: "grp-1" });
  const statuses = await Promise.all(Array.from({ length: 40 }, create));
  expect(statuses.sort()).toEqual([...Array(8).fill(200), ...Array(32).fill(409)]);
  expect(await mock.get("watchlists/bin")).toHaveLength(10);
});
