// profile-calls.json has calls of the client with profile.json, and what went over the wire for each.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@threat-intel/client";
import { exportFindings, readFindings } from "@threat-intel/findings";
import { startMock } from "@threat-intel/mock";
import { expect, onTestFinished, test } from "vitest";
import { binOf, get, readJson, scratchFolder, startNode } from "../support.ts";
import { lostFields, sample, sampleJson } from "./support.ts";

const profile = sampleJson("profile.json");
const calls = sampleJson("profile-calls.json");
const client = { baseUrl: "https://ti.example", apiKey: "test-key", profile, retries: 0 };

function sorted(requestLine: string) {
  const [target, query = ""] = requestLine.split("?");
  return [target, ...query.split("&").sort()].join(" ");
}

test.for(calls)("$method asks and answers as released", async ({ method, args, exchanges, result }) => {
  async function replay(request: Request) {
    const line = sorted(`${request.method} ${request.url.replace(client.baseUrl, "")}`);
    const exchange = exchanges.find((released) => sorted(released.request) === line);
    expect(exchange, line).toBeDefined();
    if (exchange.sent) expect(await request.json()).toEqual(exchange.sent);
    return Response.json(exchange.body, exchange);
  }
  const ti = createClient({ ...client, fetch: replay });

  const call = method.split(".").reduce((parent, name) => parent[name], ti)(...args);

  expect(await (call.toArray?.() ?? call)).toMatchObject(result);
});

async function imitation() {
  const mock = await startMock({ profile, scenario: { records: 3, pageSize: 2 } });
  onTestFinished(() => mock.close());
  return mock;
}

test("the mock imitates the profile's server", async () => {
  const mock = await imitation();
  for (const { exchanges } of calls.filter(({ method }) => !method.startsWith("watchlists"))) {
    const [{ request, body }] = exchanges;
    expect(lostFields(body, await get(mock, request.split(" ")[1])), request).toEqual([]);
  }
});

test("the export follows the roles, the identifying field and the volatile one", async () => {
  const [out, mock] = [scratchFolder(), await imitation()];
  async function night(fields: object) {
    const leak = { ref: "r-1", who: "bob@example.com", word: "made-up-river-81", extra: "blue", ...fields };
    await mock.setRecords("listCredentials", [leak]);
    await exportFindings({ out, datasets: ["credentials"], client: { ...client, baseUrl: mock.url } });
    return [...readFindings(out)];
  }
  const redacted = expect.stringMatching(/^redacted:[\da-f]{16}$/);

  const [{ id, record }] = await night({ origin: "forum", polled: "Monday" });

  expect(record).toMatchObject({ who: "bob@example.com", word: redacted, extra: redacted, origin: "forum" });
  expect(await night({ origin: "forum", polled: "Tuesday" })).toMatchObject([{ id, event: "new" }]);
  expect(await night({ origin: "paste", polled: "Tuesday" })).toMatchObject([{ id, event: "changed" }]);
});

test("--learn keeps all that a released profile says", async () => {
  const file = join(scratchFolder(), "profile.json");
  copyFileSync(sample("profile.json"), file);
  const suite = binOf("conformance", "threat-intel-conformance");

  const { status, stderr } = await startNode([suite, "--learn", file], await imitation()).ended;

  expect(status, stderr).toBe(0);
  const { version, operations, ...rest } = profile;
  const { listVulnerabilities: _unproven, ...proven } = operations;
  expect(readJson(file)).toMatchObject({ ...rest, operations: proven });
});
