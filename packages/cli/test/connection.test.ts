import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { createServer as createTlsServer } from "node:tls";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { selfSigned } from "../../../tools/support/certificate.ts";
import { account, EXAMPLE, fileWith, runInProcess, start } from "./harness.ts";

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

function pipeTo(port, socket) {
  const upstream = connect(port, "127.0.0.1");
  for (const end of [socket, upstream]) end.on("error", () => {});
  socket.pipe(upstream).pipe(socket);
}

/** A proxy that leads every tunnel to one local port, whatever name is asked for. */
async function proxyTo(port, answer = "200 OK") {
  const tunnels = [];
  const server = createServer().on("connect", (request, socket) => {
    tunnels.push(request.url);
    socket.write(`HTTP/1.1 ${answer}\r\n\r\n`);
    pipeTo(port, socket);
  });
  return { tunnels, url: `http://127.0.0.1:${await listen(server)}` };
}

/** The mock behind TLS, with a certificate that only a private CA vouches for. */
async function privateService() {
  const { env, ti } = await account({ empty: true });
  const { key, cert } = await selfSigned();
  const mockPort = new URL(env.THREAT_INTEL_BASE_URL).port;
  const port = await listen(createTlsServer({ key, cert }, (socket) => pipeTo(mockPort, socket)));
  return {
    ti,
    port,
    env: { ...env, THREAT_INTEL_BASE_URL: `https://127.0.0.1:${port}`, NODE_EXTRA_CA_CERTS: fileWith(cert) },
  };
}

test("status shows the service, the key and the counts", async () => {
  const { call } = await account();
  const { code, stdout, stderr } = await call("status");
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toMatch(/^Service +reachable.*\nAPI key +accepted\n[\s\S]*domain +2\n[\s\S]*ransom +2\n$/);
});

test.each([
  [2, /Service +reachable.*\nAPI key +refused/, {}, ["--api-key", "wrong-key"]],
  [2, /not reachable/, { faults: [{ operation: "*", drop: "before" }] }, []],
  [1, /API key +not confirmed/, { faults: [{ operation: "getWatchlistStats", status: 503 }] }, []],
])("status exits %i with %s", async (code, said, scenario, args) => {
  const result = await (await account(scenario)).call("status", "--retries", "0", ...args);
  expect(result).toMatchObject({
    code,
    stdout: expect.stringMatching(said),
    stderr: expect.stringMatching(/^threat-intel: .*\n$/),
  });
  expect(result.all).not.toContain("wrong-key");
});

test("the key may come from a file, in any ordinary encoding, and the file wins over the variable", async () => {
  const { env } = await account();
  const key = env.THREAT_INTEL_API_KEY;
  const status = (content) =>
    runInProcess(["status", "--api-key-file", fileWith(content)], { ...env, THREAT_INTEL_API_KEY: "old" });
  expect((await status(`${key}\n`)).code).toBe(0);
  expect((await status(Buffer.from(`\ufeff${key}\r\n`, "utf16le"))).code).toBe(0);
  expect(await status("")).toMatchObject({ code: 2, stderr: expect.stringContaining("is empty") });
});

test.each([
  ['{ "version": 1, }', /watchlist.csv is not valid JSON at line 1/],
  ['{ "version": 1, "entries": { "domian": {} } }', /watchlist.csv: profile.entries.domian .*"domain"/],
])("the profile %s is refused with its place", async (content, message) => {
  const { env, requests } = await account();
  const { code, stderr } = await runInProcess(["status"], {
    ...env,
    THREAT_INTEL_PROFILE: fileWith(content),
  });
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(message) });
  expect(await requests()).toEqual([]);
});

const gzipped =
  (body, encoding = "gzip") =>
  (response) =>
    response.writeHead(200, { "content-encoding": encoding }).end(body);
const utf8Header = Buffer.from("Łódź").toString("latin1");

test.each([
  [0, "KIND", gzipped(gzipSync("[]"))],
  [0, "KIND", gzipped(gzipSync("[]"), "GZIP")],
  [0, "KIND", gzipped(gzipSync("[]"), "x-gzip")],
  [
    0,
    "KIND",
    (response) =>
      response.writeHead(200, { "x-city": utf8Header, "set-cookie": ["a", "b"] }).end(Buffer.from("[]")),
  ],
  [2, "status 413 and a body that is not JSON", (response) => response.writeHead(413).end("<html>")],
  [
    2,
    "profile learn FILE, and pass that file with --profile",
    (response) => response.end('{ "results": [] }'),
  ],
  [2, "cut short", gzipped(gzipSync("[]").subarray(0, -6))],
  [2, "too large", gzipped(gzipSync(Buffer.alloc(65 * 2 ** 20, " ")))],
  [2, "not JSON", (response) => response.writeHead(204).end()],
  [2, "cut short", (response) => response.writeHead(200).write("[", () => response.destroy())],
  [2, "Correct --base-url", (response) => response.writeHead(301, { location: "/elsewhere" }).end()],
  [2, "timed out", (response) => response.writeHead(200).write("["), "200"],
  [2, "timed out", () => {}, "200"],
])(
  "the command's own fetch keeps the client's limits: exit %i, %s",
  async (code, said, answer, timeout = "30000") => {
    const port = await listen(createServer((_, response) => answer(response)));
    const args = [
      "watchlist",
      "list",
      "--base-url",
      `http://127.0.0.1:${port}`,
      "--retries",
      "0",
      "--timeout-ms",
      timeout,
    ];
    const result = await runInProcess(args, { THREAT_INTEL_API_KEY: "test-key" });
    expect(result).toMatchObject({ code, all: expect.stringContaining(said) });
  },
);

test("a private CA is trusted through NODE_EXTRA_CA_CERTS, which a refusal names", async () => {
  const { env } = await privateService();
  expect((await start(["status"], env)).code).toBe(0);
  const refused = await start(["status", "--retries", "0"], { ...env, NODE_EXTRA_CA_CERTS: undefined });
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("NODE_EXTRA_CA_CERTS") });
});

test("reads and writes go through HTTPS_PROXY, unless NO_PROXY names the host", async () => {
  const { env, port, ti } = await privateService();
  const { url, tunnels } = await proxyTo(port);
  expect(
    (await start(["status"], { ...env, HTTPS_PROXY: url, NO_PROXY: "other.test, 127.0.0.1" })).code,
  ).toBe(0);
  expect(tunnels).toEqual([]);
  const proxied = await start(["watchlist", "sync", EXAMPLE], {
    ...env,
    https_proxy: url.replace("http://", ""),
    NO_PROXY: "other.test",
  });
  expect(proxied).toMatchObject({ code: 0, stderr: "" });
  expect(tunnels).toContain(`127.0.0.1:${port}`);
  expect((await ti.watchlists.stats()).domains).toBe(2);
});

test("a proxy's refusal is named, and its password is not", async () => {
  const { env, port } = await privateService();
  const { url } = await proxyTo(port, "407 Proxy Authentication Required");
  const { code, all } = await runInProcess(["status", "--retries", "0"], {
    ...env,
    HTTPS_PROXY: url.replace("//", "//me:hunter2@"),
  });
  expect(code).toBe(2);
  expect(all).toMatch(/407.*HTTPS_PROXY/);
  expect(all).not.toContain("hunter2");
});

test.each([
  ["hangs up", (socket) => socket.destroy()],
  ["stays silent", (socket) => socket.on("error", () => {})],
])("a proxy that %s is tried once a request, and the command ends", async (_, treat) => {
  const { env } = await privateService();
  let tunnels = 0;
  const port = await listen(createServer().on("connect", (_, socket) => treat(socket, tunnels++)));
  const args = ["watchlist", "list", "--retries", "0", "--timeout-ms", "1000"];
  expect((await start(args, { ...env, HTTPS_PROXY: `http://127.0.0.1:${port}` })).code).toBe(2);
  expect(tunnels).toBe(1);
});

test("plain HTTP beyond loopback gets a warning", async () => {
  const { env } = await account();
  const url = `http://127.0.0.1:${await listen(createServer((_, response) => response.end("{}")))}`;
  const result = await runInProcess(["status", "--base-url", "http://ti.test"], { ...env, HTTP_PROXY: url });
  expect(result).toMatchObject({ code: 0, stderr: expect.stringContaining("plain HTTP to ti.test") });
});

test.each(["0", "-1", "fast", "1e3"])("--max-rate %s is refused", async (rate) => {
  const { code, stderr } = await runInProcess(["status", `--max-rate=${rate}`]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("--max-rate takes a number above 0")]);
});
