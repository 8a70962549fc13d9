import { once } from "node:events";
import { get } from "node:http";
import { describe, expect, test } from "vitest";
import { inProcess, overSocket, transports } from "./support.ts";

const noKey = { headers: { authorization: "" } };

describe.each(transports)("%s", (_, open) => {
  test("a scenario can be put, as YAML too, and a reset restores the starting one", async () => {
    const mock = await open({ records: 1 });
    const total = async () => (await mock.get("exposure/cves")).paging.totalRecords;
    expect(await total()).toBe(1);
    expect(await mock.status("PUT", "/__mock/scenario", "records: 2", noKey)).toBe(204);
    expect(await total()).toBe(2);
    const refused = await mock.send("PUT", "/__mock/scenario", { recods: 3 }, noKey);
    expect(refused).toMatchObject({ status: 400, body: { message: expect.stringContaining('"records"') } });
    expect(await total()).toBe(2);
    expect(await mock.status("POST", "/__mock/reset", undefined, noKey)).toBe(204);
    expect(await mock.get("/__mock/requests")).toEqual([]);
    expect(await total()).toBe(1);
  });

  test("a fault is added in mid-test, ahead of the scenario's, and lasts until a reset", async () => {
    const mock = await open({ faults: [{ operation: "listCves", status: 500, skip: 1 }] });
    await mock.send("POST", "watchlists/create", { name: "Kept" });
    await mock.send("GET", "exposure/cves");
    await mock.addFault({ operation: "listCves", status: 429, times: 1 });
    const fault = { operation: "GET /api/v1/exposure/cves", status: 503, times: 1 };
    expect(await mock.status("POST", "/__mock/faults", fault, noKey)).toBe(204);
    for (let count = 0; count < 3; count++) await mock.send("GET", "exposure/cves");
    const log = await mock.requests();
    expect(log.map(({ status }) => status)).toEqual([200, 200, 429, 503, 500]);
    expect(log).toEqual(await mock.get("/__mock/requests"));
    expect((await mock.get("watchlists")).at(-1).name).toBe("Kept");

    await mock.addFault({ operation: "*", status: 502 });
    await mock.reset();
    expect(await mock.status("GET", "exposure/cves")).toBe(200);
  });

  test.each([
    [{ operation: "listCve", status: 500 }, 'fault.operation cannot be "listCve". Did you mean "listCves"?'],
    [{ operation: "listCves" }, "fault does nothing"],
    [[{ operation: "listCves", status: 500 }], "fault must be an object"],
  ])("the fault %j is refused", async (fault, message) => {
    const mock = await open();
    await expect(mock.addFault(fault)).rejects.toThrow(message);
    const refused = await mock.send("POST", "/__mock/faults", fault);
    expect(refused).toMatchObject({ status: 400, body: { message: expect.stringContaining(message) } });
  });

  test("refuses a wrong method, an unknown route and a scenario over the limit", async () => {
    const mock = await open();
    expect(await mock.status("GET", "/__mock/reset")).toBe(405);
    expect(await mock.status("GET", "/__mock/state")).toBe(404);
    expect(await mock.status("PUT", "/__mock/scenario", " ".repeat(2 ** 24 + 1))).toBe(413);
  });

  test("logs each request, without keys, passwords or cards", async () => {
    const mock = await open(
      { faults: [{ operation: "getHealth", drop: "before" }] },
      { apiKey: "right-secret" },
    );
    const body = { keyword: "4111 1111 1111 1111", watchlistid: "grp-1", login: { password: "p" } };
    await mock.send("POST", "watchlists/keyword?api_key=k&note=right-secret&page=2", body);
    await mock.send("GET", "/wrong-secret", undefined, { headers: { authorization: "Bearer wrong-secret" } });
    await mock.send("GET", "/health").catch(() => {});
    expect(await mock.get("/__mock/requests")).toEqual([
      {
        id: "req-1",
        method: "POST",
        path: "/api/v1/watchlists/keyword",
        query: { api_key: "REDACTED", note: "REDACTED", page: "2" },
        body: { keyword: "REDACTED", watchlistid: "grp-1", login: { password: "REDACTED" } },
        operation: "createKeywordEntry",
        status: 200,
      },
      { id: "req-2", method: "GET", path: "/REDACTED", query: {}, operation: null, status: 404 },
      { id: "req-3", method: "GET", path: "/health", query: {}, operation: "getHealth", status: null },
    ]);
  });
});

test("the log keeps text that only looks like a key or a card", async () => {
  const mock = await inProcess();
  // Of ten numbers in a row, one has a card's check digit.
  const stamps = Array.from({ length: 10 }, (_, last) => [
    `run-179818208200${last}`,
    `3-179818208200${last}-42`,
    `2026122507012${last}`,
    1798182082000000 + last,
  ]);
  const body = { keyword: "test-keyword", others: ["my-test-key-1", "4111111111111112", ...stamps] };
  await mock.send("POST", "/test-keyword?q=run-1798182082000&r=test-key", body);
  expect(await mock.get("/__mock/requests")).toMatchObject([
    { path: "/test-keyword", query: { q: "run-1798182082000", r: "REDACTED" }, body },
  ]);
});

test.each([
  "sk_Live/abc+DEF=12345",
  "sk_Live%2Fabc%2BDEF%3D12345",
  "sk_Live%2fabc%20DEF=12345",
  "4111%201111%201111%201111",
  "4111+1111+1111+1111",
  "3782-822463-10005",
  "%34111111111111111",
])("the log hides %s wherever it is sent", async (secret) => {
  const mock = await overSocket({}, { apiKey: "sk_Live/abc+DEF=12345" });
  await mock.send("POST", `/cves/${secret}/x?q=${secret}&${secret}`, { note: `7 ${secret} 12 29` });
  const [{ path, query, body }] = await mock.get("/__mock/requests");
  expect([path, query, body]).toEqual([
    "/cves/REDACTED/x",
    { q: "REDACTED", REDACTED: "" },
    { note: "REDACTED" },
  ]);
});

test("the log keeps the last 1000 requests, oldest first, and no long body", async () => {
  const mock = await inProcess();
  for (let count = 0; count < 1002; count++) await mock.get("/health");
  await mock.send("POST", "watchlists/create", { name: "x".repeat(5000) });
  const log = await mock.get("/__mock/requests");
  expect([log.length, log[0].id, log.at(-1).id, log.at(-1).body]).toEqual([
    1000,
    "req-4",
    "req-1003",
    undefined,
  ]);
});

test.each([
  [403, { origin: "https://other.example" }],
  [403, { origin: "null" }],
  [403, { "sec-fetch-site": "same-site" }],
  [403, { host: "rebound.example:4010", origin: "http://rebound.example:4010" }],
  [403, { host: "localhost.rebound.example" }],
  [200, { host: "localhost:4010", origin: "http://localhost:4010", "sec-fetch-site": "same-origin" }],
  [200, { host: "mock:4010" }],
  [200, { host: "mock.default.svc.cluster.local" }],
  [200, { host: "[::1]:4010" }],
])("/__mock gives %i to the headers %j", async (status, headers) => {
  const mock = await overSocket();
  const [response] = await once(get(`${mock.url}/__mock/requests`, { headers }), "response");
  expect([response.resume().statusCode, response.headers["access-control-allow-origin"]]).toEqual([
    status,
    undefined,
  ]);
});
