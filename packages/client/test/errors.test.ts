import { inspect } from "node:util";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import * as client from "../src/index.ts";
import { cutShort, errorOf, KEY, ok, page, reply, serve } from "./server.ts";

const { ApiError, ConnectionError, ResponseError, ThreatIntelError } = client;
const once = { retries: 0 };

test.each([
  [400, "Bad request", "ApiError", "request_refused"],
  [401, "Missing API key", "AuthenticationError", "key_refused"],
  [403, "Enterprise billing access denied", "BillingError", "billing_denied"],
  [403, "Access denied", "ScopeError", "out_of_scope"],
  [404, "Not found", "NotFoundError", "not_found"],
  [408, "Request timeout", "ApiError", "server_error"],
  [409, "quota_domains_reached", "QuotaError", "quota_reached"],
  [409, "quota_keywords_reached", "QuotaError", "quota_reached"],
  [409, "quota_bins_reached", "QuotaError", "quota_reached"],
  [409, "Already there", "ApiError", "request_refused"],
  [429, "Rate limit exceeded", "RateLimitError", "rate_limited"],
  [500, "Oops", "ApiError", "server_error"],
])("%i %s is a %s", async (status, code, name, reason) => {
  const body = { error: code, message: "In detail", used: 3 };
  const { ti } = await serve(reply(status, body, { "x-request-id": "req-7" }), once);
  const error = await errorOf(ti.watchlists.stats());
  expect(error.constructor).toBe({ ...client }[name]);
  expect(error).toBeInstanceOf(ApiError);
  expect(error).toBeInstanceOf(ThreatIntelError);
  expect(error).toMatchObject({ name, reason, status, code, requestId: "req-7", mayHaveApplied: false });
  expect(error.body).toEqual(body);
  expect(error.message).toContain(
    `watchlists.stats (GET /api/v1/watchlists/stats) failed with status ${status}: ${code}: In detail`,
  );
});

test.each(["<html>Bad gateway</html>", "", "null", '{"error":{"nested":1}}'])(
  "the status outlives the body %j",
  async (body) => {
    const { ti } = await serve(reply(502, body), once);
    const error = await errorOf(ti.watchlists.stats());
    expect(error).toBeInstanceOf(ApiError);
    expect(error).toMatchObject({ status: 502, code: undefined });
  },
);

test("a 403 is about billing on the creates that state it, and elsewhere only if its body says so", async () => {
  const refuse = (response, { query }) =>
    reply(403, { error: `Access denied ${Object.values(query)}`, asked: query })(response);
  const { ti } = await serve(refuse);
  const watchlistid = "g";
  const calls = [
    ti.watchlists.domains.create({ domain: "example.org", watchlistid }),
    ti.watchlists.keywords.create({ keyword: "a", watchlistid }),
    ti.watchlists.bins.create({ bin: "000123", watchlistid }),
    ti.watchlists.assets.create({ asset: "a", watchlistid }),
    ti.dataleaks.stats({ domain: "billing.example.com" }),
    ti.dataleaks.stats({ domain: "eu.my-billing.example" }),
    ti.dataleaks.credentialsByEmail({ email: "billing@example.com" }).page(),
    ti.dataleaks.credentialsByEmail({ email: "billing+eu@example.com" }).page(),
  ];
  const names = (await Promise.all(calls.map(errorOf))).map(({ name }) => name);
  expect(names).toEqual([...Array(3).fill("BillingError"), ...Array(5).fill("ScopeError")]);
});

test("a 403 that quotes the request's URL is not about billing", async () => {
  const { ti } = await serve((response, { url }) => reply(403, { error: "Forbidden", path: url })(response));
  const error = await errorOf(ti.dataleaks.credentialsByEmail({ email: "billing@example.com" }).page());
  expect(error.reason).toBe("out_of_scope");
});

test.each([200, 413, 502])(
  "an HTML body with %i gives both facts, and no blame on the key",
  async (status) => {
    const { ti } = await serve(reply(status, "<html>No</html>"), once);
    const { message } = await errorOf(ti.watchlists.stats());
    expect(message).toContain(`status ${status} and a body that is not JSON`);
    expect(message).not.toMatch(/key/i);
  },
);

test("problem is the message without advice that names the client's options", async () => {
  const { ti } = await serve(ok("x".repeat(200)), { maxResponseBytes: 100 });
  const error = await errorOf(ti.watchlists.groups.create({ name: "a" }));
  expect(error.problem).toBe(
    "watchlists.groups.create (POST /api/v1/watchlists/create) gave a body that is too large: over 100 bytes.",
  );
  expect(error.message).toMatch(/100 bytes\. Raise maxResponseBytes\. The write may have been applied/);
  expect(new ApiError("Mine")).toMatchObject({ reason: "unknown", problem: "Mine" });
  expect(await errorOf((async () => client.createClient({ baseUrl: "x" }))())).toMatchObject({
    reason: "invalid_option",
    option: "baseUrl",
    problem: expect.stringMatching(/^must be/),
  });
});

test("an untrusted certificate has its own reason, and is not retried", async () => {
  let calls = 0;
  const fetch = async () => {
    calls++;
    throw new TypeError("fetch failed", { cause: { code: "DEPTH_ZERO_SELF_SIGNED_CERT" } });
  };
  const { ti } = await serve(ok({}), { fetch });
  expect(await errorOf(ti.health())).toMatchObject({
    name: "ConnectionError",
    reason: "untrusted_certificate",
  });
  expect(calls).toBe(1);
});

test("the status outlives a body that is too large", async () => {
  const { ti } = await serve(reply(404, "x".repeat(200)), { maxResponseBytes: 100 });
  expect(await errorOf(ti.exposure.cve("a"))).toMatchObject({ name: "NotFoundError", status: 404 });
});

test.each([
  ["not JSON", ok("<html>Sign in</html>")],
  ["not JSON", ok("")],
  ["cut short", cutShort],
  ["too large", ok({ data: { text: "x".repeat(2000) } })],
  [
    "too large",
    (response) => response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(" ".repeat(1e5))),
  ],
  ["envelope", ok({ cve_id: "CVE-1" })],
  ["envelope", ok({ data: [] })],
])("a success that is %s is a ResponseError", async (cause, handler) => {
  const { ti } = await serve(handler, { ...once, maxResponseBytes: 1000 });
  const error = await errorOf(ti.exposure.cve("CVE-1"));
  expect(error).toBeInstanceOf(ResponseError);
  expect(error.message).toContain(cause);
});

test("an endless body is given up, and its connection closed", async () => {
  const endless = (response) =>
    response.write("x".repeat(65536), () => response.destroyed || setImmediate(endless, response));
  const { ti, requests } = await serve(endless, { maxResponseBytes: 1e6 });
  expect((await errorOf(ti.health())).message).toContain("too large");
  await requests[0].closed;
  expect(requests).toHaveLength(1);
});

test("a refused connection is a ConnectionError, and leaves a write in no doubt", async () => {
  const { ti, close } = await serve(ok({}));
  await close();
  const error = await errorOf(ti.watchlists.groups.create({ name: "a" }));
  expect(error).toBeInstanceOf(ConnectionError);
  expect(error).toMatchObject({ mayHaveApplied: false, cause: { code: "ECONNREFUSED" } });
});

describe("secrets", () => {
  const shown = (value) => inspect(value, { depth: 20, showHidden: true }) + JSON.stringify(value);
  const record = '{"password":"hunter2"}';

  test.each([
    [
      "an echoed key",
      reply(401, JSON.stringify({ error: `Bad key ${KEY}`, sent: KEY }).replaceAll("/", "\\/"), {
        "x-request-id": KEY,
      }),
    ],
    ["an echoed key in HTML", reply(502, `<pre>Bearer ${KEY}</pre>`)],
    ["broken JSON", ok(`{"data":[{"password":hunter2}]}`)],
    ["a record in an error", reply(500, { error: "Oops", message: `Could not send ${record}`, record })],
    ["a card in an error", reply(500, { error: "Bad card 4111 1111 1111 1111" })],
    ["a card within a word", reply(500, { error: "card_4111111111111111", message: "4111.1111.1111.1111" })],
    ["a leak's line in an error", reply(400, { error: "Bad row bob@example.com:hunter2" })],
    ["a named password in an error", reply(400, { error: "In ?pwd=hunter2", message: "Password: hunter2" })],
    ["a URL's password in an error", reply(400, { error: "Cannot reach https://bob:hunter2@db.test/" })],
    ["a flag's password", reply(400, { error: "Bad row: mysql --password hunter2" })],
    ["a password of several words", reply(400, { error: 'Bad password="my own hunter2"' })],
    ["a password that is said again", reply(400, { error: "hunter2 in bob@example.com:hunter2 (hunter2)" })],
    ...["?token=", "&API_KEY=", "%3Fclient_secret%3D", "token: ", "Cookie: a=b; c=", "Bearer ", "<pwd>"].map(
      (lead) => [`a secret after ${lead}`, reply(400, { error: `Cannot fetch ${lead}hunter2` })],
    ),
    ["a record outside the envelope", ok({ results: [record] })],
    ["broken HTTP", (response) => response.socket.end(`nonsense ${record} ${KEY}`)],
    ["a repeated page", (response, { query }) => page([record], Number(query.page ?? 1) + 1)(response)],
  ])("%s stays out of the error", async (_, handler) => {
    const { ti } = await serve(handler, once);
    const error = await errorOf(ti.dataleaks.credentials({ domain: "example.com" }).toArray());
    expect(error).toBeInstanceOf(ThreatIntelError);
    expect(shown(error)).not.toMatch(/0123456789abcdef|hunter2|4111/);
    expect(shown(error.body)).not.toContain(KEY);
  });

  test("a port and a sentence about a password stay", async () => {
    const message =
      "Cache bypass: the password list at http://db.test:5432/leaks?page=2 is closed. Bad token: expired";
    const { ti } = await serve(reply(400, { error: "Refused", message }), once);
    expect((await errorOf(ti.watchlists.stats())).message).toContain(message);
  });

  test("what a custom fetch throws does not carry the key along", async () => {
    const fetch = async (request) => {
      throw Object.assign(new Error(`Could not send ${request.headers.get("authorization")}`), { request });
    };
    const { ti } = await serve(ok({}), { ...once, fetch });
    const error = await errorOf(ti.watchlists.stats());
    expect(error).toBeInstanceOf(ConnectionError);
    expect(shown(error)).not.toContain(KEY);
  });

  test("the client and its lists do not show the key", async () => {
    const { ti } = await serve(ok({}));
    expect(shown([ti, ti.exposure.cves()])).not.toContain(KEY);
  });

  test("a server's text cannot steer a terminal or flood a log", async () => {
    const { ti } = await serve(reply(400, { error: "a\u001b[2Jb\nc", message: "x".repeat(1e5) }));
    const { message } = await errorOf(ti.health());
    expect(message).toContain("a [2Jb c");
    expect(message.length).toBeLessThan(500);
  });
});
