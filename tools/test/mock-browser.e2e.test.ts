import { startMock } from "@threat-intel/mock";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../support/browser.ts";

test("a page on another origin can use the API and read its errors, but cannot use /__mock", async () => {
  const mock = await startMock({
    scenario: { faults: [{ operation: "listCves", status: 429, retryAfter: 7 }] },
  });
  const site = await startMock();
  const browser = await launchChromium();
  onTestFinished(() => Promise.all([mock.close(), site.close(), browser.close()]));
  const page = await browser.newPage();
  await page.goto(`${site.url}/health`);

  const seen = await page.evaluate(async (base) => {
    const headers = { authorization: "Bearer test-key", "content-type": "application/json" };
    const send = (path, init) =>
      fetch(base + path, init).then(
        (response) => `${response.status} ${response.headers.get("retry-after")}`,
        () => "blocked",
      );
    return [
      await send("/api/v1/watchlists/grp-1", { method: "PUT", headers, body: '{"name":"From a page"}' }),
      await send("/api/v1/exposure/cves", { headers }),
      await send("/api/v1/watchlists"),
      await send("/api/v1/nothing", { headers }),
      await send("/__mock/requests"),
      await send("/__mock/scenario", { method: "PUT", body: "{}" }),
      await send("/__mock/reset", { method: "POST", mode: "no-cors" }),
    ];
  }, mock.url);

  expect(seen).toEqual(["200 null", "429 7", "401 null", "404 null", "blocked", "blocked", "0 null"]);
  const groups = await fetch(`${mock.url}/api/v1/watchlists`, {
    headers: { authorization: "Bearer test-key" },
  });
  expect((await groups.json())[0].name).toBe("From a page");
});
