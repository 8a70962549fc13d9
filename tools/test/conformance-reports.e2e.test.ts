import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, test } from "vitest";
import { total } from "../../packages/conformance/test/support/expected.ts";
import { apiKey } from "../../packages/conformance/test/support/proxy.ts";
import { launchChromium } from "../support/browser.ts";
import { hostileReports, markup } from "./support/hostile-reports.ts";
import { attempt } from "./support/shell.ts";

const { server, folder, read, close } = await hostileReports();
const browser = await launchChromium();
afterAll(() => Promise.all([close(), browser.close()]));

describe("the reports on a server that sends secrets and markup wherever it can", () => {
  test("give curl lines that a shell runs as one request", async () => {
    const { curl } = JSON.parse(read("report.json")).checks.find(({ id }) => id === "route/answers/getCve");
    const { stdout } = await attempt(folder, ["bash", "-c", `${curl} -s --noproxy '*' && ls`], {
      THREAT_INTEL_API_KEY: apiKey,
    });
    expect(stdout).toMatch(/^HTTP\/1.1 4/);
    expect(stdout).not.toMatch(/^hacked$|}hacked$/m);
    expect(decodeURIComponent(server.requests.at(-1).id)).toContain(markup);
  });

  test("are valid XML, with the JSON's counts", async () => {
    const page = await browser.newPage();
    const counts = await page.evaluate((xml) => {
      const parsed = new DOMParser().parseFromString(xml, "text/xml");
      return ["parsererror", "testcase", "failure", "skipped"].map(
        (name) => parsed.querySelectorAll(name).length,
      );
    }, read("report.junit"));
    const { checks, summary } = JSON.parse(read("report.json"));
    expect(counts).toEqual([0, checks.length, summary.failed, summary.skipped]);
  });

  test("are one page that loads nothing, whose grid leads to each failure", async () => {
    const page = await browser.newPage();
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(join(folder, "report.html")).href);
    expect(requests).toHaveLength(1);
    expect(await page.locator("img, script").count()).toBe(0);
    expect(await page.locator("tbody tr").count()).toBe(total);
    await page.locator("tr", { hasText: "paymentcards" }).locator("td.failed a").first().click();
    expect(await page.locator("article:target").innerText()).toContain("bank_name must be string or null");
  });
});
