// Both HTML reports, each with as many of its parts as one run can show.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runConformance } from "@threat-intel/conformance";
import { createReport, exportFindings } from "@threat-intel/findings";
import { startMock } from "@threat-intel/mock";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { launchChromium } from "../support/browser.ts";
import { fromRoot } from "../support/servers.ts";
import { seriousViolations } from "./support/accessibility.ts";
import { scratchFolder } from "./support/shell.ts";

const scratch = scratchFolder();
const browser = await launchChromium();
afterAll(async () => {
  await browser.close();
  scratch.remove();
});

async function withMock(scenario, use) {
  const mock = await startMock({ scenario });
  await use({ baseUrl: mock.url, apiKey: mock.apiKey }, mock).finally(mock.close);
}

/** Failures, warnings, skips and changes since a baseline. */
async function conformanceReport() {
  const [json, html] = ["baseline.json", "conformance.html"].map((name) => join(scratch.path, name));
  const only = ["listCves", "listPorts", "listHosts", "getHealth", "createBinEntry"];
  const faults = [
    { operation: "getHealth", status: 404 },
    { operation: "listCves", body: { data: [{ cve_id: 1 }], paging: { hasMore: false, nextPage: 0 } } },
    { operation: "listPorts", body: { results: [] } },
  ];
  await withMock({}, (target) => runConformance({ ...target, only, json }));
  await withMock({ faults }, (target) => runConformance({ ...target, only, html, baseline: json }));
  return readFileSync(html, "utf8");
}

/** The example's story, and a second night on which a CVE is fixed. */
async function findingsReport() {
  const out = join(scratch.path, "findings");
  const scenario = parse(readFileSync(fromRoot("examples/scenario.yaml"), "utf8"));
  await withMock(scenario, async (client, mock) => {
    await exportFindings({ out, client });
    await mock.setRecords("listCves", scenario.data.records.listCves.slice(0, -1));
    await exportFindings({ out, client });
  });
  return (await createReport(out)).html();
}

describe.each([
  ["the suite's report", await conformanceReport(), "FAILED"],
  ["the findings report", await findingsReport(), "CVE-2099-1001"],
])("%s", (_name, html, expectedText) => {
  test.each([
    [1280, "light"],
    [390, "light"],
    [390, "dark"],
  ])("has nothing serious for axe-core at %i px, in %s mode", async (width, colorScheme) => {
    const page = await browser.newPage({ viewport: { width, height: 850 }, colorScheme });
    onTestFinished(() => page.close());
    await page.setContent(html);
    await page
      .locator("details")
      .evaluateAll((all) => all.map((details) => details.setAttribute("open", "")));

    expect(await page.locator("body").innerText()).toContain(expectedText);
    expect(await seriousViolations(page)).toEqual([]);
  });
});
