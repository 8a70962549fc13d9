import { execFile, execFileSync } from "node:child_process";
import { createServer } from "node:http";
import { describe, expect, test } from "vitest";
import { chooseProxy } from "../src/proxy.ts";
import { listen } from "./support.ts";

const ignore = () => {};

// curl 7.86 brought ranges to NO_PROXY, and the next two releases mended them.
const isCurlOld = /^curl 7\.(?!88)/.test(execFileSync("curl", ["--version"], { encoding: "utf8" }));

describe.skipIf(isCurlOld)("the route is the one that curl takes", () => {
  /** Every name and address leads to a server of the test's own, so curl cannot leave this machine. */
  async function routeOfCurl(url, template) {
    let reached = "nothing";
    const listener = (name) =>
      listen(
        createServer().on("connection", (socket) => {
          reached = name;
          socket.destroy();
        }),
      );
    const ports = { A: await listener("A"), B: await listener("B"), direct: await listener("direct") };
    const env = Object.fromEntries(
      Object.entries(template).map(([name, value]) => [
        name,
        value.replace(/<([AB])>/, (_, proxy) => `127.0.0.1:${ports[proxy]}`),
      ]),
    );
    const flags = ["-q", "--globoff", "--connect-to", `::127.0.0.1:${ports.direct}`, url];
    await new Promise((done) => execFile("curl", flags, { env: { ...env, PATH: process.env.PATH } }, done));
    const port = Number(chooseProxy(new URL(url), env, ignore)?.url.port ?? ports.direct);
    return { curl: reached, ours: Object.keys(ports).find((name) => ports[name] === port) };
  }

  test.each([
    ["https", { HTTPS_PROXY: "http://<A>" }, "A"],
    ["https", { HTTPS_PROXY: "<A>" }, "A"],
    ["https", { HTTPS_PROXY: "HTTP://me:pw@<A>/" }, "A"],
    ["https", { HTTPS_PROXY: "<A>", https_proxy: "<B>" }, "B"],
    ["https", { HTTPS_PROXY: "<A>", https_proxy: "" }, "A"],
    ["https", { HTTPS_PROXY: "<A>", all_proxy: "<B>" }, "A"],
    ["https", { http_proxy: "<A>" }, "direct"],
    ["https", { ALL_PROXY: "<A>" }, "A"],
    ["http", { ALL_PROXY: "<A>", all_proxy: "<B>" }, "B"],
    ["http", { http_proxy: "<A>", ALL_PROXY: "<B>" }, "A"],
    ["http", { HTTPS_PROXY: "<A>" }, "direct"],
    ["http", { ALL_PROXY: "<A>", NO_PROXY: "corp.test", no_proxy: "other.test" }, "A"],
  ])("%s with %j: %s", async (scheme, env, route) => {
    expect(await routeOfCurl(`${scheme}://api.corp.test/`, env)).toEqual({ curl: route, ours: route });
  });

  test.each([
    ["api.corp.test", "corp.test", "direct"],
    ["api.corp.test", "other.test, .CORP.test", "direct"],
    ["api.corp.test.", "corp.test", "direct"],
    ["api.corp.test", "corp.test.", "direct"],
    ["corp.test", ".corp.test", "direct"],
    ["api.corp.test", "*", "direct"],
    ["api.notcorp.test", "corp.test", "A"],
    ["corp.test", "api.corp.test,", "A"],
    ["localhost", "", "A"],
    ["localhost", "127.0.0.1", "A"],
    ["127.0.0.1", "127.0.0.1", "direct"],
    ["127.0.0.1", "0.0.1", "A"],
    ["127.0.0.9", "127.0.0.0/28", "direct"],
    ["127.0.0.17", "127.0.0.0/28", "A"],
    ["127.0.0.1", "127.0.0.0/99", "A"],
    ["[::1]", "127.0.0.0/8", "A"],
  ])("%s with NO_PROXY=%s: %s", async (host, NO_PROXY, route) => {
    const routes = await routeOfCurl(`https://${host}/`, { HTTPS_PROXY: "<A>", NO_PROXY });
    expect(routes).toEqual({ curl: route, ours: route });
  });
});
