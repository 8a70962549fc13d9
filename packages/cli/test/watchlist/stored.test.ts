// A server may store another spelling or group than it was sent, hold an entry for review, or explain a refusal.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { account, runInProcess, scratch } from "../harness.ts";
import { csv, skipPauses } from "./support.ts";

skipPauses();

/** Keeps domains in the groups A and B. `store` gives the entry that a body becomes, and `refuse` a response. */
async function serverThat({ store = (body) => body, refuse = () => {}, givesId = true, isUnique = false }) {
  const server = { entries: [], store, refuse };
  let lastId = 0;
  function answer(method, [kind, last], body) {
    if (method === "GET" && kind === "stats") return [200, { domains: server.entries.length }];
    if (method === "GET" && kind) return [200, kind === "domain" ? server.entries : []];
    if (method === "GET") return [200, ["A", "B"].map((id) => ({ id, name: id }))];
    if (last === "delete") {
      server.entries = server.entries.filter(({ id }) => !body.ids.includes(id));
      return [200, { count: body.ids.length }];
    }
    if (method === "PUT") return [200, {}];
    const [refusal, entry] = [server.refuse(body), server.store(body)];
    if (refusal) return refusal;
    if (isUnique && server.entries.some(({ domain }) => domain === entry.domain))
      return [400, { error: "invalid", fields: { domain: ["This group already has it."] } }];
    if (entry) server.entries.push({ id: ++lastId, ...entry });
    return [201, givesId && entry ? server.entries.at(-1) : {}];
  }
  const http = createServer(async (request, response) => {
    const body = request.method === "GET" ? undefined : await json(request);
    const [status, content] = answer(request.method, request.url.split("/").slice(4), body);
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(content));
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => http.close().closeAllConnections());
  const env = {
    THREAT_INTEL_BASE_URL: `http://127.0.0.1:${http.address().port}`,
    THREAT_INTEL_API_KEY: "key",
  };
  const call = (...args) => runInProcess(args, env);
  return Object.assign(server, { call, sync: (...args) => call("watchlist", "sync", ...args) });
}

const withoutWww = (body) => ({ ...body, domain: body.domain.replace(/^www\./, "") });
const SHOP = "domain,www.shop.example,B";

describe.each([
  ["drops www.", withoutWww, 'as "shop.example"'],
  ["cuts it short", (body) => ({ ...body, domain: body.domain.slice(0, 14) }), 'as "www.shop.examp"'],
  ["stores an alias", (body) => ({ ...body, domain: "store.example" }), 'as "store.example"'],
  ["ignores the group", (body) => ({ ...body, watchlistid: "A" }), 'in the group "A"'],
])("a server that %s", (_, store, how) => {
  test.each([
    [[], true],
    [["--prune"], true],
    [["--prune"], false],
  ])("keeps its one entry and is warned of each night, with %j and ids %s", async (flags, givesId) => {
    const server = await serverThat({ store, givesId });
    for (let night = 0; night < 3; night++) {
      const { code, stderr } = await server.sync(csv(SHOP), ...flags);
      expect([code, server.entries.map(({ id }) => id)]).toEqual([0, [1]]);
      expect(stderr).toContain(`Line 2: the service keeps the domain "www.shop.example" ${how}.`);
    }
  });

  test("keeps it when billing is denied", async () => {
    const server = await serverThat({ store });
    await server.sync(csv(SHOP));
    server.refuse = () => [403, { error: "Enterprise billing access denied" }];
    expect((await server.sync(csv(SHOP), "--prune")).code).toBe(1);
    expect(server.entries).toHaveLength(1);
  });
});

test("an entry that no move takes out of the server's own group stays there, alone", async () => {
  const server = await serverThat({ store: (body) => ({ ...body, watchlistid: "A" }) });
  for (let night = 0; night < 3; night++) {
    const { code, stderr } = await server.sync(csv("domain,a.example,A", SHOP), "--prune");
    expect([code, server.entries.map(({ id }) => id)]).toEqual([0, [1, 2]]);
    expect(stderr).toContain('in the group "A"');
  }
});

test("a refusal as a duplicate shows the respelt entry too, and it counts as no delete", async () => {
  const server = await serverThat({ store: withoutWww, isUnique: true });
  const report = join(scratch(), "report.json");
  await server.sync(csv(SHOP));
  const { code, stdout } = await server.sync(csv(SHOP), "--prune", "--max-deletes", "0", "--json", report);
  expect([code, server.entries.map(({ id }) => id)]).toEqual([0, [1]]);
  expect(stdout).toContain("0 changes made, 2 not needed");
  expect(JSON.parse(readFileSync(report, "utf8")).changes).toMatchObject([
    { action: "delete", status: "not-needed" },
    { action: "create", status: "not-needed", storedAs: { value: "shop.example", group: "B", id: 1 } },
  ]);
});

test("at a full quota, a lookalike stays and any other entry makes room", async () => {
  const server = await serverThat({ store: withoutWww });
  await server.sync(csv(SHOP, "domain,old.example,B"));
  server.refuse = () => server.entries.length >= 2 && [409, { error: "quota_domains_reached" }];
  await server.sync(csv("domain,new.example,B", SHOP), "--prune");
  expect(server.entries.map(({ id, domain }) => [id, domain])).toEqual([
    [1, "shop.example"],
    [3, "new.example"],
  ]);
});

test("where a server keeps our spelling, a lookalike is pruned, within --max-deletes", async () => {
  const server = await serverThat({});
  await server.sync(csv("domain,shop.example,B"));
  expect((await server.sync(csv(SHOP), "--prune", "--max-deletes", "0")).code).toBe(1);
  expect(server.entries).toHaveLength(2);
  await server.sync(csv("domain,shop.example,B"), "--prune");
  expect(await server.sync(csv(SHOP), "--prune")).toMatchObject({ code: 0, stderr: "" });
  expect(server.entries).toMatchObject([{ domain: "www.shop.example" }]);
});

test("a respelt create whose response was a 503 is not repeated", async () => {
  const server = await serverThat({ store: withoutWww });
  server.refuse = (body) =>
    server.entries.push({ id: server.entries.length + 1, ...withoutWww(body) }) && [503, {}];
  expect((await server.sync(csv(SHOP))).code).toBe(0);
  expect(server.entries).toHaveLength(1);
});

test("an entry that is accepted and not stored fails the run", async () => {
  const { code, stdout } = await (await serverThat({ store: () => undefined })).sync(csv(SHOP));
  expect([code, stdout]).toEqual([1, expect.stringContaining("does not list it")]);
});

test("entries that cannot be read back are not passed over in silence", async () => {
  const { call } = await account({ faults: [{ operation: "listBinEntries", status: 400, skip: 1 }] });
  const { stderr } = await call("watchlist", "sync", csv("bin,000789,Corporate"));
  expect(stderr).toContain("The bin entries could not be read back");
});

test("an entry that waits for review is shown everywhere, and a listed file still syncs back", async () => {
  const server = await serverThat({ store: (body) => ({ ...body, status: "pending" }) });
  const warned = { code: 0, stderr: expect.stringContaining('"pending" for domain "www.shop.example"') };
  const file = join(scratch(), "listed.csv");
  expect(await server.sync(csv(SHOP))).toMatchObject(warned);
  expect(await server.call("watchlist", "list", "--out", file)).toMatchObject(warned);
  expect(await server.sync(file, "--prune")).toMatchObject({
    ...warned,
    stdout: "No changes: 1 entry in place.\n",
  });
  expect((await server.call("watchlist", "list")).stdout).toMatch(
    /STATUS\ndomain +www.shop.example +B +pending\n/,
  );
  expect((await server.call("watchlist", "list", "--format", "json")).stdout).toContain(
    '"status": "pending"',
  );
  expect((await server.call("status")).stdout).toMatch(/domain +1 +1 pending\n/);
});

test.each([
  [{ details: { domain: ["Must be a registered domain"] } }, "domain: Must be a registered domain.", false],
  [{ errors: [{ path: "domain", msg: "Too long", value: "hunter2" }] }, "domain: Too long.", false],
  [{ message: ["domain must be an FQDN"] }, "domain must be an FQDN.", false],
  [
    { detail: [{ loc: ["body", "name"], msg: "Field required", input: "hunter2" }] },
    "name: Field required.",
    true,
  ],
  [
    { details: { password: "hunter2", note: "card 4111 1111 1111 1111, password=hunter2" } },
    "password: ",
    false,
  ],
])("a 400 with %j gives its reason, without secrets", async (body, reason, advisesLearning) => {
  const server = await serverThat({ refuse: () => [400, { error: "Validation failed", ...body }] });
  const { all } = await server.sync(csv(SHOP));
  expect(all).toContain(`Validation failed. The service says: ${reason}`);
  expect(all).not.toMatch(/hunter2|1111 1111 1111/);
  expect(all.includes("profile learn")).toBe(advisesLearning);
});
