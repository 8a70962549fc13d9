import { createRequire } from "node:module";
import { startMock } from "@threat-intel/mock";
import { expect, onTestFinished, test } from "vitest";
import { operations, pagedLists, resolved } from "../../packages/mock/test/support.ts";
import { contractFile, spawnPrism } from "../support/servers.ts";
import { operationsOf, readJson } from "./support/workspace.ts";

const send = (base, { method, fullUrl, body }, key = "test-key") =>
  fetch(base + fullUrl, {
    method,
    headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
    body: JSON.stringify(body),
  });

test("prism mock serves every operation of the contract", async () => {
  const prism = await spawnPrism("mock", contractFile, "--errors");
  onTestFinished(prism.stop);
  for (const operation of operations) {
    const { example, examples } = resolved(operation.responses[200]).content["application/json"];
    const response = await send(prism.url, operation);
    expect([response.status, await response.json()], operation.id).toEqual([
      200,
      example ?? examples.flat.value,
    ]);
  }
});

test("prism proxy finds no violation in the mock's responses, and does find a planted one", async () => {
  const mock = await startMock();
  onTestFinished(mock.close);
  const proxy = await spawnPrism("proxy", contractFile, mock.url, "--validate-request=false");
  onTestFinished(proxy.stop);
  const statuses = new Set();

  async function violations(scenario, operation, key) {
    await fetch(`${mock.url}/__mock/scenario`, { method: "PUT", body: JSON.stringify(scenario) });
    const response = await send(proxy.url, operation, key);
    await response.arrayBuffer();
    expect(response.headers.get("x-request-id"), "the mock answered").toMatch(/^req-/);
    statuses.add(response.status);
    return JSON.parse(response.headers.get("sl-violations") ?? "[]");
  }

  const scenarios = [
    {},
    { deleteShape: "wrapped", pageSize: 120, quotas: { domains: 0, keywords: 0, bins: 0 } },
    { empty: true, billing: "denied" },
    { faults: [{ operation: "*", status: 429, retryAfter: 1 }] },
    { faults: [{ operation: "*", status: 503 }] },
  ];
  for (const operation of operations) {
    for (const scenario of scenarios) expect(await violations(scenario, operation), operation.id).toEqual([]);
    expect(await violations({}, operation, "wrong-key"), operation.id).toEqual([]);
  }
  for (const list of pagedLists)
    expect(await violations({}, { ...list, fullUrl: list.path }), list.id).toEqual([]);
  expect([...statuses].sort()).toEqual([200, 400, 401, 403, 404, 409, 429, 503]);

  const planted = { faults: [{ operation: "*", body: { data: "not a list" } }] };
  expect(await violations(planted, pagedLists[0])).not.toEqual([]);
});

test("prism mock serves every operation of swagger.json, and enforces the key and the inputs", async () => {
  const file = createRequire(import.meta.url).resolve("@threat-intel/contract/swagger.json");
  const prism = await spawnPrism("mock", file, "--errors");
  onTestFinished(prism.stop);
  const headers = { authorization: "Bearer test-key", "content-type": "application/json" };
  for (const { method, path, parameters, responses } of operationsOf(readJson(file))) {
    const url = new URL(path, prism.url);
    let body: string | undefined;
    for (const { name, in: place, ...parameter } of parameters.filter(({ required }) => required)) {
      if (place === "path") url.pathname = path.replace(`{${name}}`, parameter["x-example"]);
      if (place === "query") url.searchParams.set(name, parameter["x-example"]);
      if (place === "body") body = JSON.stringify(parameter["x-examples"]["application/json"].value);
    }
    const response = await fetch(url, { method: method.toUpperCase(), headers, body });
    expect([path, response.status, await response.json()]).toEqual([
      path,
      200,
      responses[200].examples["application/json"],
    ]);
  }
  expect((await fetch(`${prism.url}/api/v1/watchlists`)).status).toBe(401);
  expect((await fetch(`${prism.url}/api/v1/dataleaks/paymentcards/bins`, { headers })).status).toBe(400);
});
