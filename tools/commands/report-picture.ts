// Redraws docs/images/report.png from the example scenario.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createReport, exportFindings } from "@threat-intel/findings";
import { createMock } from "@threat-intel/mock";
import { parse } from "yaml";
import { launchChromium } from "../support/browser.ts";
import { fromRoot } from "../support/servers.ts";

const WIDTH = 1100;
const MARGIN = 20;

async function examplePage(): Promise<string> {
  const scenario = parse(readFileSync(fromRoot("examples/scenario.yaml"), "utf8"));
  const { url: baseUrl, apiKey, fetch } = await createMock({ scenario });
  const out = mkdtempSync(join(tmpdir(), "report-picture-"));
  try {
    await exportFindings({ out, client: { baseUrl, apiKey, fetch } });
    return createReport(out).html().replaceAll(out, "/srv/findings");
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
}

const html = await examplePage();
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 1000 } });
  await page.setContent(html);
  const cards = await page.locator(".cards").boundingBox();
  if (!cards) throw new Error("The report has no cards to show.");
  const clip = { x: 0, y: 0, width: WIDTH, height: cards.y + cards.height + MARGIN };
  await page.screenshot({ path: fromRoot("docs/images/report.png"), clip, fullPage: true });
} finally {
  await browser.close();
}
