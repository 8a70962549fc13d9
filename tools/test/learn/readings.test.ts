// Roles, secrets and names, and the cases in which two readings fit.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { text as readText } from "node:stream/consumers";
import { startMock } from "@threat-intel/mock";
import { expect, onTestFinished, test } from "vitest";
import { at, dialect, learnt } from "./support.ts";

const twelve = (make) => Array.from({ length: 12 }, (_, index) => make(index));

async function learntFrom(path, body, options) {
  return learnt(await dialect({ length: 0, intercept: at(path, () => ({ body })) }), options);
}

/** The same server, but its refusals of a body do not say why. */
async function withBareRefusals({ url, apiKey }) {
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const answer = await fetch(url + request.url, {
      method,
      headers: { authorization: headers.authorization, "content-type": "application/json" },
      body: (await readText(request)) || undefined,
    });
    const body = await answer.text();
    response.writeHead(answer.status, { "content-type": "application/json" });
    response.end(answer.status === 400 ? '{"error":"Non"}' : body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, apiKey };
}

const rolesIn = ({ fields }) =>
  Object.fromEntries(Object.entries(fields).map(([path, { role }]) => [path, role]));

test("a credential's roles come from its values, and unexplained text is secret", async () => {
  const data = twelve((n) => ({
    a: `user${n}@quokka.example`,
    b: `https://site${n}.example/login`,
    c: `192.0.2.${n}`,
    d: `2025-01-${10 + n}`,
    e: `Winter${n}!`,
    f: `${n}`.padStart(32, "ab"),
    url: `not an address ${n}`,
    source: ["paste", "combo list"][n % 2],
    never: null,
    size: n,
  }));
  const { profile } = await learntFrom("dataleaks/credentials", { data });
  expect(rolesIn(profile.operations.listCredentials)).toEqual({
    ...{
      a: "account",
      b: "url",
      c: "ip",
      d: "date",
      e: "password",
      f: "secret",
      url: "secret",
      never: "secret",
    },
    ...{ source: "source", size: undefined },
  });
});

test("the name of an id or a file does not clear text that looks like neither", async () => {
  const data = twelve((n) => ({
    id: `leak-${n}`,
    credential_id: `Winter${n}!`,
    file: `Summer${n}!`,
    file_name: `log-${n}/Passwords.txt`,
  }));
  const { profile, output } = await learntFrom("dataleaks/credentials", { data });
  expect(rolesIn(profile.operations.listCredentials)).toEqual({
    id: undefined,
    credential_id: "secret",
    file: "password",
    file_name: "fileName",
  });
  expect(output).toContain('Nothing explains the text in "credential_id"');
});

test("a few much repeated passwords do not pass for a label", async () => {
  const data = twelve((n) => ({
    id: n,
    type: ["Welcome1", "letmein"][n % 2],
    source: ["Collection #1", "paste"][n % 2],
  }));
  const { profile } = await learntFrom("dataleaks/credentials", { data });
  expect(rolesIn(profile.operations.listCredentials)).toEqual({
    id: undefined,
    type: "secret",
    source: "source",
  });
});

test("a secret that the user has cleared is not brought up again", async () => {
  const data = twelve((n) => ({ password: `Winter${n}!`, remark: `seen ${n} times` }));
  const server = await dialect({
    length: 0,
    intercept: at("dataleaks/credentials", () => ({ body: { data } })),
  });
  const { text, file, output } = await learnt(server);
  expect(output).toContain('Nothing explains the text in "remark"');
  writeFileSync(file, text.replace('"role": "secret"', '"role": "none"'));
  expect((await learnt(server, {}, file)).output).not.toContain("remark");
});

test("of two fields that could be the password, both are secret, and neither is chosen", async () => {
  const data = twelve((n) => ({ email: `user${n}@quokka.example`, one: `Winter${n}!`, two: `summer-${n}` }));
  const { profile, output } = await learntFrom("dataleaks/credentials", { data });
  expect(rolesIn(profile.operations.listCredentials)).toEqual({
    email: "account",
    one: "secret",
    two: "secret",
  });
  expect(output).toContain('"one" and "two" could each have the role "password".');
});

test("a user's id that is unique by chance does not identify a credential", async () => {
  const data = twelve((n) => ({ userid: `usr-${n}`, password: `Winter${n}!` }));
  const { text } = await learntFrom("dataleaks/credentials", { data });
  expect(text).not.toContain("identifies");
});

test.each([
  ["accounts share a password", (n) => ({ email: `user${n}@quokka.example`, password: `Winter${n % 6}!` })],
  ["passwords share an account", (n) => ({ email: `user${n % 6}@quokka.example`, x: `Winter${n}!` })],
])("where %s, the one that is unique so far does not identify a credential", async (_, credential) => {
  const { text } = await learntFrom("dataleaks/credentials", { data: twelve(credential) });
  expect(text).not.toContain("identifies");
});

test("an edge is identified by its node's id, and not by its cursor", async () => {
  const data = twelve((n) => ({ cursor: `c${n}`, node: { id: `doc-${n}` } }));
  const { profile } = await learntFrom("dataleaks/documents", { data });
  expect(profile.operations.listDocuments.fields["node.id"].identifies).toBe(true);
});

test("fields identify a record if records differ in each alone, and in them together", async () => {
  const data = twelve((n) => ({ host: `h${n % 4}.example`, port: [22, 80, 443][n % 3], state: "open" }));
  const { profile } = await learntFrom("exposure/ports", { data });
  const { fields } = profile.operations.listPorts;
  expect(Object.keys(fields).filter((path) => fields[path].identifies)).toEqual(["host", "port"]);
});

test("an array beside an empty list is not taken for the list", async () => {
  const body = { data: [], has_more: false, breakdown: [{ name: "tcp", count: 0 }] };
  const { profile, output } = await learnt(
    await dialect({ intercept: at("exposure/ports", () => ({ body })) }),
  );
  expect(profile.operations.listPorts).not.toHaveProperty("recordPath");
  expect(output).toMatch(/listPorts\n +It has no records/);
});

test("of two fields that could be an entry's value, neither is chosen", async () => {
  const entries = [{ id: 1, label: "Brand", term: "bandicoot", watchlistid: "wl_a1" }];
  const { profile, output } = await learntFrom("watchlists/keyword", entries);
  expect(profile.entries.keyword).toEqual({});
  expect(output).toContain(`"label" and "term" could each be a listed entry's value.`);
});

test("where an entry's id is in doubt, nothing of that kind is written", async () => {
  const entries = [{ ref: 1, nr: 2, keyword: "bandicoot", watchlistid: "wl_a1" }];
  const server = await dialect({ length: 0, intercept: at("watchlists/keyword", () => ({ body: entries })) });
  const { output } = await learnt(server, { allowWrites: true });
  expect(output).toContain(`"ref" and "nr" could each be a listed entry's id.`);
  expect(server.requests.filter((request) => /^P.*keyword/.test(request))).toEqual([]);
});

test("a required field with several values is left to the user", async () => {
  const intercept = (url, method, body) =>
    method === "POST" && url.pathname.endsWith("/executive") && !body.priority
      ? { status: 422, body: { error: "priority must be one of: low, high" } }
      : undefined;
  const { profile, output } = await learnt(await dialect({ length: 0, intercept }), { allowWrites: true });
  expect(profile.entries.executive.create).toBeUndefined();
  expect(output).toMatch(
    /needs "priority", which may be "low" or "high".\n.*"constants": \{ "priority": "low" \}/,
  );
});

test("a name that one kind of entry shows is tried for the others, where refusals name nothing", async () => {
  const listed = { value: "valeur" };
  const entries = { asset: { listed, create: listed }, ransom: { listed } };
  const mock = await startMock({ profile: { version: 1, entries }, scenario: { empty: true } });
  onTestFinished(mock.close);
  const { profile } = await learnt(await withBareRefusals(mock), { allowWrites: true });
  expect(profile.entries.asset).toEqual({ ...entries.asset, note: expect.any(String) });
});

test("a full quota is a gap, after one try", async () => {
  const full = (_query, _url, method) =>
    method === "POST" ? { status: 409, body: { error: "quota_domains_reached" } } : undefined;
  const server = await dialect({ length: 0, intercept: at("watchlists/domain", full) });
  const { output } = await learnt(server, { allowWrites: true });
  expect(output).toMatch(/domain entries\n.*could not be tried: the quota is full/);
  expect(server.requests.filter((request) => request === "POST /api/v1/watchlists/domain")).toHaveLength(1);
});
