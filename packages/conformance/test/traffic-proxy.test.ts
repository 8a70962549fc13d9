import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { buffer, text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { command, scratchFile, serve, startListening } from "./support/command.ts";
import { assign, authorization, edit } from "./support/proxy.ts";
import { startProxy } from "./support/traffic.ts";

const CVES = "/api/v1/exposure/cves";

/** A proxy in front of `answer`, whose base URL has a path. `received` fills with the requests that got through. */
async function proxyFor(answer) {
  const received = [];
  const server = createServer(async (incoming, response) => {
    const { method, url, headers } = incoming;
    received.push({ method, url, headers, body: await buffer(incoming) });
    answer(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${server.address().port}`;
  const proxy = await startProxy(`http://${host}/ti`);
  onTestFinished(async () => {
    await proxy.stop().catch(() => {});
    server.close().closeAllConnections();
  });
  return { ...proxy, received, host, server };
}

async function send(url, options, ...chunks) {
  const outgoing = request(url, { agent: false, ...options });
  for (const chunk of chunks) outgoing.write(chunk);
  const [response] = await once(outgoing.end(), "response");
  const { statusCode, statusMessage, headers } = response;
  return { statusCode, statusMessage, headers, body: await buffer(response) };
}

test("the command prints each failure as it comes, and on a signal writes the reports and exits by the verdict", async () => {
  const server = await serve({ tamper: edit(({ paging }) => assign(paging, { nextPage: null })) });
  const json = scratchFile("report.json");
  const { url, child, ended } = await startListening(["--base-url", server.baseUrl, "--json", json]);
  for (const number of [1, 2]) {
    const printed = once(child.stdout, "data");
    await fetch(`${url}${CVES}?search=CVE`, { headers: { authorization } });
    expect(`${await printed}`).toMatch(
      RegExp(`^✗ paging/next-page/listCves .*Request ${number} to the proxy`, "s"),
    );
  }
  child.kill("SIGTERM");
  const { code, stdout } = await ended;
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /The first of 2 such exchanges.*FAILED: .* Saw 1 operation in 2 exchanges: listCves\.\n$/s,
  );
  expect(stdout + readFileSync(json, "utf8")).not.toMatch(/s3cret|CVE-|=CVE/);
  expect(server.requests).toHaveLength(2);
});

test("both messages arrive as they were sent", async () => {
  const body = gzipSync('{ "count" : 2 }');
  const headers = {
    "content-encoding": "gzip",
    "content-length": `${body.length}`,
    "set-cookie": ["a=1", "b=2"],
  };
  const proxy = await proxyFor((response) => {
    response.sendDate = false;
    response.writeHead(200, "Fine", headers).end(body);
  });
  const path = "/api/v1/watchlists/bin/delete?a='b'&c=%7e+\"..\"/../";
  const sent = { authorization, "content-type": "application/json", "x-trace": "7" };
  const hopByHop = { connection: "close, x-hop", "x-hop": "1", "proxy-authorization": "Basic x" };
  const answer = await send(
    proxy.url,
    { method: "POST", path, headers: { ...sent, ...hopByHop } },
    '{"ids": ',
    "[1] }",
  );

  expect(answer).toEqual({
    statusCode: 200,
    statusMessage: "Fine",
    headers: { ...headers, connection: "close" },
    body,
  });
  expect(proxy.received).toEqual([
    {
      method: "POST",
      url: `/ti${path}`,
      headers: { ...sent, host: proxy.host, connection: "keep-alive", "content-length": "13" },
      body: Buffer.from('{"ids": [1] }'),
    },
  ]);
  expect((await proxy.stop()).checks.filter(({ status }) => status === "failed")).toMatchObject([
    { id: "writes/count/deleteBinEntries", message: "count must be the number removed, at most 1; it is 2" },
  ]);
});

test("no request gets past the base URL, and no redirect is followed", async () => {
  const proxy = await proxyFor((response) => response.writeHead(302, { location: "/admin" }).end());
  const statusOf = async (line, rest = "\r\n") => {
    const socket = connect(new URL(proxy.url).port, "127.0.0.1");
    socket.write(`${line} HTTP/1.1\r\nHost: ${proxy.host}\r\nConnection: close\r\n${rest}`);
    return Number((await text(socket)).split(" ")[1]);
  };
  const outside = [
    `http://${proxy.host}/admin`,
    "*",
    "/../admin",
    "/a/../..",
    "/%2e%2E/admin",
    "/.%2e%2fadmin",
  ];
  for (const target of [...outside, "/%252e%252e/admin", "/..;/admin", "/a\\..\\..\\admin", "/..?a"])
    expect(await statusOf(`GET ${target}`), target).toBe(400);
  expect(await statusOf(`CONNECT ${proxy.host}`)).toBe(405);
  expect(proxy.received).toEqual([]);

  const inner = "GET /admin HTTP/1.1\r\nHost: a\r\n\r\n";
  const chunked = `Transfer-Encoding: chunked\r\n\r\n${inner.length.toString(16)}\r\n${inner}\r\n0\r\n\r\n`;
  expect([await statusOf(`GET //${proxy.host}/a..b`), await statusOf(`GET ${CVES}`, chunked)]).toEqual([
    302, 302,
  ]);
  const { verdict } = await proxy.stop();
  expect(proxy.received.map(({ url }) => url)).toEqual([`/ti//${proxy.host}/a..b`, `/ti${CVES}`]);
  expect(verdict).toMatch(/Skipped 1 exchange of other traffic\. Not judged: .*refused \(11\)\.$/);
});

test("a body over the limit passes whole, and is counted as not judged", async () => {
  const body = Buffer.alloc(17 * 2 ** 20, " ");
  const proxy = await proxyFor((response) => response.end(body));
  expect((await send(proxy.url + CVES, { headers: { authorization } })).body.length).toBe(body.length);
  expect((await proxy.stop()).verdict).toMatch(/^INCONCLUSIVE.* response bodies over the limit \(1\)/);
});

test("a caller who hangs up is no fault of the server's, and a server that is gone gives no verdict", async () => {
  const caller = new AbortController();
  let hasClosed: Promise<unknown> | undefined;
  const proxy = await proxyFor((response) => {
    hasClosed = once(response, "close");
    caller.abort();
  });
  await expect(send(proxy.url + CVES, { signal: caller.signal })).rejects.toThrow(/aborted/);
  await hasClosed;
  proxy.server.close();
  const { statusCode, body } = await send(proxy.url + CVES);
  expect(`${statusCode} ${body}`).toMatch(/^502 .*Cannot reach/);
  await expect(proxy.stop()).rejects.toThrow(/ended before their response \(1\); .* reach the server \(1\)/);
});

test("a port that cannot be used, or a flag for a live run, is refused", async () => {
  const { baseUrl } = await serve();
  const port = new URL(baseUrl).port;
  const results = await Promise.all([
    command(["--listen", port, "--base-url", baseUrl]),
    command(["--listen", port, "--base-url", `${(await serve()).baseUrl}`]),
    command(["--listen", "0", "--base-url", baseUrl, "--max-rate", "1"]),
  ]);
  expect(results.map(({ code, stderr }) => `${code} ${stderr}`)).toEqual([
    expect.stringMatching(/^2 The base URL is the proxy itself/),
    expect.stringMatching(/^2 Cannot listen on port \d+: it is in use/),
    expect.stringMatching(/^2 --max-rate does not go with --listen/),
  ]);
});
