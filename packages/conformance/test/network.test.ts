import { once } from "node:events";
import { writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { selfSigned } from "../../../tools/support/certificate.ts";
import { command, scratchFile, serve, startListening } from "./support/command.ts";
import { authorization } from "./support/proxy.ts";

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

async function privateServer() {
  const { key, cert } = await selfSigned();
  const certFile = scratchFile("cert.pem");
  writeFileSync(certFile, cert);
  const port = await listen(https.createServer({ key, cert }, (await serve()).handle));
  const run = (env) =>
    command(["--base-url", `https://127.0.0.1:${port}`, "--only", "listCves,getRansomStats"], env);
  return { port, run, trust: { NODE_EXTRA_CA_CERTS: certFile } };
}

/** Opens tunnels to one port, for those who know its password. */
async function companyProxy(port) {
  const tunnels = [];
  const proxy = http.createServer().on("connect", (request, socket) => {
    socket.on("error", () => {});
    if (request.headers["proxy-authorization"] !== `Basic ${btoa("me:open")}`)
      return socket.end("HTTP/1.1 407 No\r\n\r\n");
    tunnels.push(request.url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(port, "127.0.0.1").on("error", () => socket.destroy())).pipe(socket);
  });
  const address = `127.0.0.1:${await listen(proxy)}`;
  return { tunnels, address, url: `http://me:open@${address}` };
}

test("a private CA is refused with the remedy, and trusted with it", async () => {
  const { run, trust } = await privateServer();
  expect(await run({})).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^The certificate .*NODE_EXTRA_CA_CERTS\.\n$/),
  });
  expect(await run(trust)).toMatchObject({ code: 0, stderr: "" });
});

test("HTTPS_PROXY is used, unless NO_PROXY names the host", async () => {
  const { port, run, trust } = await privateServer();
  const { tunnels, url } = await companyProxy(port);
  expect(await run({ ...trust, HTTPS_PROXY: url, NO_PROXY: "127.0.0.1" })).toMatchObject({ code: 0 });
  expect(tunnels).toEqual([]);
  expect(await run({ ...trust, HTTPS_PROXY: url })).toMatchObject({
    code: 0,
    stderr: "",
    stdout: expect.stringContaining("0 failed, 0 warned"),
  });
  expect(tunnels).toContain(`127.0.0.1:${port}`);
  expect(await run({ HTTPS_PROXY: url })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("NODE_EXTRA_CA_CERTS"),
  });
});

test("--listen reaches its server through HTTPS_PROXY, and trusts a private CA only when told to", async () => {
  const { port, trust } = await privateServer();
  const { tunnels, url: HTTPS_PROXY } = await companyProxy(port);
  async function relay(env) {
    const { url, child, ended } = await startListening(["--base-url", `https://127.0.0.1:${port}`], env);
    const { status } = await fetch(`${url}/api/v1/exposure/cves`, { headers: { authorization } });
    child.kill("SIGINT");
    return { status, ...(await ended) };
  }
  expect(await Promise.all([relay({ ...trust, HTTPS_PROXY }), relay({})])).toMatchObject([
    { status: 200, code: 0, stderr: "", stdout: expect.stringContaining("PASSED") },
    { status: 502, code: 2, stderr: expect.stringContaining("NODE_EXTRA_CA_CERTS") },
  ]);
  expect(tunnels).toEqual([`127.0.0.1:${port}`]);
});

test("a proxy that refuses, or is not a URL, is named without its password", async () => {
  const { port, run, trust } = await privateServer();
  const { address } = await companyProxy(port);
  const refused = await run({ ...trust, HTTPS_PROXY: `http://me:hunter2@${address}` });
  const misspelt = await run({ ...trust, HTTPS_PROXY: "//me:hunter2@" });
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("The proxy answered 407") });
  expect(misspelt).toMatchObject({ code: 2, stderr: expect.stringContaining("not a URL") });
  expect(refused.stderr + misspelt.stderr).not.toContain("hunter2");
});

test("a proxy that hangs up is not flooded", async () => {
  const { run, trust } = await privateServer();
  let tunnels = 0;
  const proxy = http.createServer().on("connect", (_, socket) => {
    tunnels++;
    socket.destroy();
  });
  const result = await run({ ...trust, HTTPS_PROXY: `http://127.0.0.1:${await listen(proxy)}` });
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("proxy") });
  expect(tunnels).toBeLessThan(20);
});
