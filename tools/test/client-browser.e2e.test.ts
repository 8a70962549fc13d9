import { startMock } from "@threat-intel/mock";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../support/browser.ts";
import { bundleClient } from "../support/client-bundle.ts";

test("the client runs in Chromium, from another origin", async () => {
  const [mock, other] = [await startMock(), await startMock()];
  const browser = await launchChromium();
  onTestFinished(() => Promise.all([browser.close(), mock.close(), other.close()]));
  const page = await browser.newPage();
  await page.goto(`${other.url}/health`);
  // As text, since vitest would rewrite the import.
  const result = await page.evaluate(`(async () => {
    const source = new Blob([${JSON.stringify(bundleClient())}], { type: "text/javascript" });
    const { createClient, ScopeError } = await import(URL.createObjectURL(source));
    const ti = createClient(${JSON.stringify({ baseUrl: mock.url, apiKey: mock.apiKey })});
    const cards = ti.dataleaks.paymentCards({ bin: "000789" });
    const refusal = await cards.page().catch((error) => error);
    await ti.watchlists.bins.create({ bin: "000789", watchlistid: "grp-1" });
    return [refusal instanceof ScopeError, (await cards.toArray()).length, (await ti.raw.GET("/health")).data];
  })()`);
  expect(result).toEqual([true, 120, { status: "ok" }]);
});
