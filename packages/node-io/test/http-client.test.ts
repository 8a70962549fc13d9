// A trusted tunnel needs NODE_EXTRA_CA_CERTS, and so a new process: the command line's tests have that case.
import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { createServer as createTlsServer } from "node:tls";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { selfSigned } from "../../../tools/support/certificate.ts";
import { createHttpClient } from "../src/http-client.ts";
import { whyUnreachable } from "../src/unreachable.ts";
import { listen } from "./support.ts";

function send(url, env = {}, signal = new AbortController().signal) {
  const client = createHttpClient(new URL(url), env, () => {});
  onTestFinished(client.close);
  const response = client.send(url, { method: "POST", headers: {}, body: "{}" }, signal);
  const explain = (error) => whyUnreachable(error, new URL(url).origin, client);
  return { client, response, problem: response.then(() => "none", explain) };
}

const through = async (proxy) => ({ ALL_PROXY: `me:hunter2@127.0.0.1:${await listen(proxy)}` });

test("an http:// request goes to the proxy whole, with no tunnel", async () => {
  const proxy = createServer(async (request, response) => {
    const { host, "proxy-authorization": login } = request.headers;
    response.end(JSON.stringify([request.url, host, login, await text(request)]));
  });
  const { response } = send("http://ti.test:8080/a?b=c", await through(proxy));
  expect(JSON.parse(await text((await response).body))).toEqual([
    "http://ti.test:8080/a?b=c",
    "ti.test:8080",
    `Basic ${btoa("me:hunter2")}`,
    "{}",
  ]);
});

test("an https:// request goes through a tunnel, and the server's certificate is checked", async () => {
  const port = await listen(createTlsServer(await selfSigned()));
  const tunnels = [];
  const proxy = createServer().on("connect", (request, socket) => {
    tunnels.push(request.url);
    socket.on("error", () => {}).write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(port, "127.0.0.1").on("error", () => {})).pipe(socket);
  });
  expect(await send("https://ti.test/", await through(proxy)).problem).toMatch(
    /not trusted.*NODE_EXTRA_CA_CERTS/,
  );
  expect(tunnels).toEqual(["ti.test:443"]);
});

test.each(["http", "https"])("a proxy that refuses an %s request is named", async (scheme) => {
  const proxy = createServer((_, response) => response.writeHead(407).end());
  proxy.on("connect", (_, socket) => socket.end("HTTP/1.1 407 No\r\n\r\n"));
  expect(await send(`${scheme}://ti.test/`, await through(proxy)).problem).toBe(
    `The proxy answered 407 for ${scheme}://ti.test. Check the user name and password in ALL_PROXY.`,
  );
});

test("an abort ends the wait for a silent proxy, and closing ends the connection", async () => {
  const proxy = createServer();
  const controller = new AbortController();
  const { client, response } = send("https://ti.test/", await through(proxy), controller.signal);
  const [, socket] = await once(proxy, "connect");
  controller.abort(new Error("Too slow"));
  await expect(response).rejects.toThrow("Too slow");
  client.close();
  await once(socket.resume(), "end");
  socket.destroy();
});

test.each([
  ["GZIP", gzipSync],
  ["x-gzip", gzipSync],
  ["deflate", deflateSync],
  ["br", brotliCompressSync],
  ["br, gzip", (body) => gzipSync(brotliCompressSync(body))],
  ["identity", (body) => body],
])("a body in %s is unpacked", async (encoding, pack) => {
  const port = await listen(
    createServer((_, response) => response.writeHead(200, { "content-encoding": encoding }).end(pack("[1]"))),
  );
  expect(await text((await send(`http://127.0.0.1:${port}/`).response).body)).toBe("[1]");
});
