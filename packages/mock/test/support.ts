import { createRequire } from "node:module";
import { onTestFinished } from "vitest";
import { LIST_HANDLERS } from "../src/handlers/lists.ts";
import { createMock, startMock } from "../src/index.ts";
import { createApp } from "../src/server/app.ts";
import { createFetch } from "../src/server/fetch.ts";

export const contract = createRequire(import.meta.url)("@threat-intel/contract/openapi.json");

export const resolved = (node) =>
  node.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((at, key) => at[key], contract)
    : node;

/** Each operation, with the request that its examples make. */
export const operations = Object.entries(contract.paths).flatMap(([template, item]) =>
  Object.entries(item).map(([method, operation]) => {
    const parameters = (operation.parameters ?? []).map(resolved).filter((one) => one.example !== undefined);
    const queryOf = (some) =>
      new URLSearchParams(some.filter((one) => one.in === "query").map((one) => [one.name, one.example]));
    const path = template.replace(/{(.+)}/, (_, name) => parameters.find((one) => one.name === name).example);
    return {
      ...operation,
      id: operation.operationId,
      method: method.toUpperCase(),
      template,
      path,
      url: `${path}?${queryOf(parameters.filter((one) => one.required))}`,
      fullUrl: `${path}?${queryOf(parameters)}`,
      body: operation.requestBody?.content["application/json"].example,
    };
  }),
);

export const pagedLists = operations.filter((operation) => operation["x-envelope"] === "page");

/** The lists that the mock makes up. Any other is served from its example. */
export const seededLists = pagedLists.filter(({ id }) => id in LIST_HANDLERS);

export function withHelpers(mock) {
  /** A path without a leading slash is under /api/v1. A string body is sent as it is. */
  const request = (method, path, body, init = {}) =>
    (mock.fetch ?? fetch)(mock.url + (path.startsWith("/") ? path : `/api/v1/${path}`), {
      method,
      body: typeof body === "object" ? JSON.stringify(body) : body,
      ...init,
      headers: {
        authorization: `Bearer ${mock.apiKey}`,
        "content-type": "application/json",
        ...init.headers,
      },
    });
  const send = async (...args) => {
    const response = await request(...args);
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
  };
  const get = async (path) => (await send("GET", path)).body;
  const walk = async (path) => {
    const records = [];
    for (let page = 1; page !== null; ) {
      const { data, paging } = await get(`${path}${path.includes("?") ? "&" : "?"}page=${page}`);
      records.push(...data);
      page = paging.nextPage;
    }
    return records;
  };
  const status = async (...args) => (await send(...args)).status;
  return { ...mock, request, send, get, walk, status };
}

export async function overSocket(scenario, options) {
  const mock = await startMock({ scenario, ...options });
  onTestFinished(mock.close);
  return withHelpers(mock);
}

export const inProcess = async (scenario, options) => withHelpers(await createMock({ scenario, ...options }));

/** A mock of a contract other than the one that is built in. */
export function mockOfModel(model, scenario) {
  const app = createApp(model, { scenario });
  return withHelpers({ url: "http://localhost", apiKey: app.apiKey, fetch: createFetch(app) });
}

export const transports = [
  ["over a socket", overSocket],
  ["in process", inProcess],
];
