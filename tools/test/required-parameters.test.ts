// A server that requires parameters which the specification does not show, through every tool.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@threat-intel/client";
import { runConformance } from "@threat-intel/conformance";
import { expect, test } from "vitest";
import { account, recordsIn, scratch } from "../../packages/cli/test/harness.ts";

const profile = {
  version: 2,
  operations: {
    listPorts: { parameters: { domainId: { idOf: "domain" } } },
    listCves: { parameters: { scope: "all" } },
    listRansomVictimsByCountry: { parameters: { country: "FR" } },
  },
};

async function strictServer() {
  const file = join(scratch(), "profile.json");
  writeFileSync(file, JSON.stringify(profile));
  const server = await account({ records: 6 }, { profile });
  const { THREAT_INTEL_BASE_URL: baseUrl, THREAT_INTEL_API_KEY: apiKey } = server.env;
  return { ...server, file, options: { baseUrl, apiKey } };
}

test("the client sends a constant, and asks its caller for an id", async () => {
  const { ti, options, call, file } = await strictServer();
  await expect(ti.ransomware.victimsByCountry().toArray()).rejects.toMatchObject({ status: 400 });
  const fitted = createClient({ ...options, profile });
  expect(await fitted.ransomware.victimsByCountry().toArray()).not.toEqual([]);
  await expect(fitted.exposure.ports().toArray()).rejects.toThrow("domainId must be given");
  const ports = await fitted.exposure.ports({}, { query: { domainId: 1 } }).toArray();
  expect(new Set(ports.map(({ host }) => host.replace(/^\w+\./, "")))).toEqual(new Set(["example.com"]));
  expect((await call("api", "exposure.ports", "--profile", file)).stderr).toContain("--query domainId=ID");
  expect((await call("api", "exposure.ports", "--profile", file, "--query", "domainId=1")).code).toBe(0);
});

test("the export reads each domain's list, and gets what it gets from a server that needs no parameter", async () => {
  const [strict, plain] = [await strictServer(), await account({ records: 6 })];
  async function exported(server, ...flags) {
    const out = scratch();
    expect((await server.call("export", "ports", "cves", "--out", out, ...flags)).code).toBe(0);
    return ["ports", "cves"].flatMap((name) => recordsIn(join(out, `${name}.ndjson`)));
  }
  const [found, expected] = [await exported(strict, "--profile", strict.file), await exported(plain)];
  const idsOf = (lines) => lines.map(({ _dataset, host, cve_id }) => `${_dataset} ${host ?? cve_id}`).sort();
  expect(idsOf(found)).toEqual(expect.arrayContaining(idsOf(expected)));
  // Six for each list: two of ports, and one of CVEs.
  expect([expected.length, found.length]).toEqual([12, 18]);
  expect(new Set(found.map(({ _scope }) => _scope))).toEqual(
    new Set(["example.com", "example.net", "account"]),
  );
});

test("the suite does not fail the 400, and with the profile reads the lists", async () => {
  const { options } = await strictServer();
  async function statuses(more) {
    const { checks } = await runConformance({ ...options, ...more });
    expect(checks.filter(({ status }) => status === "failed")).toEqual([]);
    const isRead = ({ id }) =>
      /route\/answers/.test(id) && Object.keys(profile.operations).some((name) => id.includes(name));
    return checks.filter(isRead).map(({ status }) => status);
  }
  expect(await statuses({})).toEqual(["warned", "warned", "warned"]);
  expect(await statuses({ profile })).toEqual(["passed", "passed", "passed"]);
});

test("the learner names the line to write, and then sends the parameter", async () => {
  const { call, file } = await strictServer();
  const fresh = join(scratch(), "fresh.json");
  const { all } = await call("profile", "learn", fresh);
  expect(all).toContain('"parameters": { "domainId": { "idOf": "domain" } }');
  expect(all).toContain('"parameters": { "country": "VALUE" }');
  expect((await call("profile", "learn", file)).all).not.toMatch(/asks for the parameter|status is 400/);
  expect(JSON.parse(readFileSync(file, "utf8"))).toMatchObject(profile);
});
