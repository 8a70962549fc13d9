import { inspect } from "node:util";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import * as client from "../src/index.ts";
import { cutShort, errorOf, KEY, ok, page, reply, serve } from "./server.ts";

const { ApiError, ConnectionError, ResponseError, ThreatIntelError } = client;
const once = { retries: 0 };

test.each([
  [400, "Bad request", "ApiError"],
  [401, "Missing API key", "AuthenticationError"],
  [403, "Enterprise billing access denied", "BillingError"],
  [403, "Access denied", "ScopeError"],
  [404, "Not found", "NotFoundError"],
  [409, "quota_domains_reached", "QuotaError"],
  [409, "quota_keywords_reached", "QuotaError"],
  [409, "quota_bins_reached", "QuotaError"],
  [409, "Already there", "ApiError"],
  [429, "Rate limit exceeded", "RateLimitError"],
  [500, "Oops", "ApiError"],
])("%i %s is a %s", async (status, code, name) => {
  const body = { error: code, message: "In detail", used: 3 };
  const { ti } = await serve(reply(status, body, { "x-request-id": "req-7" }), once);
  const error = await errorOf(ti.watchlists.stats());
  expect(error.constructor).toBe({ ...client }[name]);
  expect(error).toBeInstanceOf(ApiError);
  expect(error).toBeInstanceOf(ThreatIntelError);
  expect(error).toMatchObject({ name, status, code, requestId: "req-7", mayHaveApplied: false });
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

describe("envelopes", () => {
  test.each([[{ success: true, count: 2, error: "" }], [{ data: { count: 2 } }]])(
    "a delete answered %j gives its count",
    async (body) => {
      const { ti } = await serve(ok(body));
      expect(await ti.watchlists.domains.delete([1, 2])).toEqual({ count: 2 });
    },
  );

  test.each([
    [{ success: false, count: 0, error: "Locked" }, "Locked"],
    [{ data: { success: false, count: 0 } }, "failed"],
    [{ success: true }, "envelope"],
  ])("a delete answered %j throws", async (body, message) => {
    const { ti } = await serve(ok(body));
    await expect(ti.watchlists.domains.delete([1])).rejects.toThrow(message);
  });

  test("a body that is not shown may come bare", async () => {
    const { ti } = await serve([
      ok({ total: 3 }),
      ok({ data: { total: 3 } }),
      reply(201, { data: { id: 4 } }),
      reply(204, ""),
      ok("OK"),
    ]);
    expect(await ti.dataleaks.stats({ domain: "example.com" })).toEqual({ total: 3 });
    expect(await ti.ransomware.stats()).toEqual({ total: 3 });
    expect(await ti.watchlists.bins.create({ bin: "000123", watchlistid: "g" })).toEqual({ id: 4 });
    expect(await ti.watchlists.groups.update("g", { name: "a" })).toEqual({});
    expect(await ti.health()).toEqual({});
  });

  test("a stated body may not come in another shape", async () => {
    const { ti } = await serve([ok({ data: [] }), ok({ data: { domains: 1 } }), ok([])]);
    await expect(ti.watchlists.groups.list()).rejects.toThrow(ResponseError);
    await expect(ti.watchlists.stats()).rejects.toThrow(ResponseError);
    await expect(ti.exposure.cves().toArray()).rejects.toThrow(ResponseError);
  });

  test("an error body under 200 does not pass for a resource", async () => {
    const { ti } = await serve(ok({ error: "No such user" }));
    expect(await errorOf(ti.dataleaks.victim({ id: "u" }))).toMatchObject({
      name: "ApiError",
      code: "No such user",
    });
  });

  test.each([
    [{ success: false, message: "Not stored" }],
    [{ error: "quota_domains_reached", used: 10, limit: 10 }],
    [{ data: [], paging: { hasMore: false }, error: "Search timed out" }],
  ])("the failure %j under 200 passes for neither a write nor a list", async (body) => {
    const { ti } = await serve(ok(body));
    await expect(ti.watchlists.bins.create({ bin: "000123", watchlistid: "g" })).rejects.toThrow(ApiError);
    await expect(ti.exposure.ports().toArray()).rejects.toThrow(ApiError);
  });

  test("a record may have a field named error", async () => {
    const { ti } = await serve([ok({ id: "u", error: "x" }), ok({ data: { success: false, error: "x" } })]);
    expect(await ti.dataleaks.victim({ id: "u" })).toEqual({ id: "u", error: "x" });
    expect(await ti.ransomware.stats()).toEqual({ success: false, error: "x" });
  });

  test("an integer too large for a number keeps its digits", async () => {
    const { ti } = await serve(
      ok(
        '[9007199254740993, -12345678901234567890, 9007199254740991, 0.12345678901234567, 1e21, "a\\":9007199254740993", true]',
      ),
    );
    expect(await ti.exposure.ports().toArray()).toEqual([
      "9007199254740993",
      "-12345678901234567890",
      9007199254740991,
      0.12345678901234566,
      1e21,
      'a":9007199254740993',
      true,
    ]);
  });

  test("a byte-order mark, and a character split between chunks, are read", async () => {
    const bytes = Buffer.from('\uFEFF{"status":"é"}');
    const { ti } = await serve((response) =>
      response.write(bytes.subarray(0, -3), () => setTimeout(() => response.end(bytes.subarray(-3)), 20)),
    );
    expect(await ti.health()).toEqual({ status: "é" });
  });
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
