import { readFileSync } from "node:fs";
import { createClient } from "@threat-intel/client";
import { startMock } from "@threat-intel/mock";
import { afterAll, beforeEach, expect, test } from "vitest";
import { gzippedClientBytes } from "../support/client-bundle.ts";
import { fromRoot } from "../support/servers.ts";

const mock = await startMock();
const ti = createClient({ baseUrl: mock.url, apiKey: mock.apiKey });
beforeEach(() => mock.reset());
afterAll(() => mock.close());

test("every method gives what the mock holds", async () => {
  expect(await ti.health()).toEqual({ status: "ok" });

  const { groups, stats, ...kinds } = ti.watchlists;
  const { id: watchlistid } = await groups.create({ name: "New" });
  expect(await groups.update(watchlistid, { name: "Renamed" })).toMatchObject({
    id: watchlistid,
    name: "Renamed",
  });
  expect((await groups.list()).map(({ name }) => name)).toEqual(["Corporate", "Brands", "Renamed"]);
  const fields = {
    assets: "asset",
    domains: "domain",
    bins: "bin",
    executives: "executive",
    keywords: "keyword",
    ransomGroups: "group",
  };
  for (const [name, entries] of Object.entries(kinds)) {
    const [first, second] = name === "bins" ? ["000777", "000888"] : ["one.example", "two.example"];
    const created = await entries.create({ [fields[name]]: first, watchlistid });
    expect(created).toMatchObject({ [fields[name]]: first, watchlistid });
    const updated = await entries.update(created.id, { [fields[name]]: second, watchlistid });
    expect(updated).toEqual({ ...created, [fields[name]]: second });
    expect(await entries.list({ watchlistid })).toEqual([updated]);
    expect(await entries.delete([created.id, 1, 999])).toEqual({ count: 2 });
  }
  expect(await groups.delete([watchlistid])).toEqual({ count: 1 });
  expect(await stats()).toEqual({ assets: 1, domains: 1, bins: 1, executives: 1, keywords: 1, ransomes: 1 });

  const all = async (list, each) => {
    const records = await list.toArray();
    expect(records).toEqual(Array(120).fill(expect.objectContaining(each)));
    return records;
  };
  const domain = "example.net";
  const atDomain = expect.stringContaining(domain);
  const text = expect.any(String);
  const [{ email }] = await all(ti.dataleaks.credentials({ domain }), { email: atDomain });
  expect(await ti.dataleaks.credentialsByEmail({ email }).toArray()).toContainEqual(
    expect.objectContaining({ email }),
  );
  await all(ti.dataleaks.documents({ domain }), { domain });
  const [{ userid }] = await all(ti.dataleaks.paymentCards({ bin: "000456" }), {
    cardnumber: expect.stringMatching(/^000456\d\d\*+\d{4}$/),
  });
  expect(await ti.dataleaks.stats({ domain })).toMatchObject({ credentials: 120 });
  expect(await ti.dataleaks.victim({ id: userid })).toMatchObject({ id: userid });

  const [{ cve_id }] = await all(ti.exposure.cves({}, { concurrency: 4 }), { cve_id: text });
  expect(await ti.exposure.cve(cve_id)).toMatchObject({ cve_id, link: text });
  await all(ti.exposure.subdomains(), { input: atDomain });
  await all(ti.exposure.hosts({ domainId: 2 }), { host: atDomain });
  await all(ti.exposure.ports(), { port: expect.any(Number) });
  await all(ti.exposure.vulnerabilities(), { host: atDomain, template_name: text });

  expect(await ti.ransomware.stats()).toMatchObject({ victims: 120 });
  const [{ id, name }] = await all(ti.ransomware.groups(), { name: text });
  expect(await ti.ransomware.group(id)).toMatchObject({ id, name });
  await all(ti.ransomware.victims(), { country: text });
  await all(ti.ransomware.victimsByCountry(), { country: text });
  expect(
    (await ti.raw.GET("/api/v1/exposure/cves/{id}", { params: { path: { id: cve_id } } })).data,
  ).toMatchObject({ data: { cve_id } });

  const called = (await (await fetch(`${mock.url}/__mock/requests`)).json()).map(
    ({ operation }) => operation,
  );
  // An operation added since is called by its sample in the reference.
  expect(new Set(called).size).toBe(47);
});

test("the client needs openapi-fetch alone, and is under 21 kB with it", () => {
  const { dependencies, peerDependencies } = JSON.parse(
    readFileSync(fromRoot("packages/client/package.json"), "utf8"),
  );
  expect(Object.keys({ ...dependencies, ...peerDependencies })).toEqual(["openapi-fetch"]);
  expect(gzippedClientBytes()).toBeLessThan(21_000);
});
