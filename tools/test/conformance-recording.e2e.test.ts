import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { command, scratchFile, serve } from "../../packages/conformance/test/support/command.ts";
import { apiKey } from "../../packages/conformance/test/support/proxy.ts";
import { launchChromium } from "../support/browser.ts";

const CORS = {
  "access-control-allow-origin": "*",
  "access-control-allow-headers": "authorization, content-type",
};

/** A page, and on another origin a server that compresses its responses and shows one card's whole number. */
async function startSite() {
  const api = await serve({
    prefix: "/gateway",
    async tamper({ operation, query }, send) {
      const { status, body } = await send();
      if (operation.id === "listPaymentCards" && query.page) body.data[1].cardnumber = "0001234567890127";
      return {
        status,
        raw: gzipSync(JSON.stringify(body)),
        headers: { ...CORS, "content-encoding": "gzip" },
      };
    },
  });
  const server = createServer((request, response) => {
    if (request.method === "OPTIONS") response.writeHead(204, CORS).end();
    else if (request.url?.startsWith("/gateway")) api.handle(request, response);
    else response.writeHead(200, { "content-type": "text/html" }).end('<link rel="icon" href="data:,">');
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  return { pageUrl: `http://localhost:${port}/`, baseUrl: `http://127.0.0.1:${port}/gateway` };
}

async function callApi({ baseUrl, apiKey }) {
  const headers = { authorization: `Bearer ${apiKey}`, "content-type": "application/json" };
  const call = async (path, options) =>
    (await fetch(`${baseUrl}/api/v1${path}`, { headers, ...options })).json();
  await call("/exposure/cves");
  await call("/exposure/cves", { headers: {} });
  await call("/dataleaks/paymentcards/bins?bin=000123");
  await call("/dataleaks/paymentcards/bins?bin=000123&page=2");
  await call("/watchlists/create", { method: "POST", body: JSON.stringify({ name: "Zürich ✓" }) });
  await call("/watchlists/bin/delete", { method: "POST", body: JSON.stringify({ ids: "all" }) });
}

test("a recording from Chromium shows the server's one breach, and the page's two mistakes", async () => {
  const { pageUrl, baseUrl } = await startSite();
  const [har, json] = [scratchFile("chromium.har"), scratchFile("report.json")];
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const context = await browser.newContext({ recordHar: { path: har } });
  const page = await context.newPage();
  await page.goto(pageUrl);
  await page.evaluate(callApi, { baseUrl, apiKey });
  await context.close();

  const { code, stdout } = await command(["--har", har, "--json", json], { THREAT_INTEL_API_KEY: "" });
  const { checks, target, traffic } = JSON.parse(readFileSync(json, "utf8"));
  expect({ code, target }).toEqual({ code: 1, target: baseUrl });
  expect(traffic).toMatchObject({ judged: 6, skipped: 1, notJudged: [] });
  expect(
    checks.filter(({ status }) => /failed|warned/.test(status)).map(({ id, status }) => `${id} ${status}`),
  ).toEqual([
    "records/masked-cardnumber/listPaymentCards failed",
    "request/body/deleteBinEntries warned",
    "request/key/listCves warned",
  ]);
  const secrets = RegExp(`${apiKey}|000123|Zürich`);
  expect(readFileSync(har, "utf8")).toMatch(secrets);
  expect(stdout + readFileSync(json, "utf8")).not.toMatch(secrets);
});
