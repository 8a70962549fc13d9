import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { startMock } from "@threat-intel/mock";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { pageOf } from "../../packages/docs/src/page.ts";
import { launchChromium } from "../support/browser.ts";
import { contractFile, fromRoot } from "../support/servers.ts";
import { linkedProject, pointingAt, typeErrors } from "./support/project.ts";
import { succeed } from "./support/shell.ts";
import { contract, operations } from "./support/workspace.ts";

const siteFile = fromRoot("packages/docs/dist/index.html");
const project = linkedProject();
let browser;
let mock;
let site;

/** `trouble` collects errors and every other request, even one that the page's own policy blocks. */
async function open(url, viewport = { width: 1440, height: 900 }) {
  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(90_000);
  const trouble = [];
  await page.route(/^https?:/, (route) => (route.request().url() === url ? route.continue() : route.abort()));
  page.on(
    "request",
    (request) => request.url() === url || /^(blob|data):/.test(request.url()) || trouble.push(request.url()),
  );
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  await page.goto(url);
  await page.locator("h1").first().waitFor();
  return { page, trouble };
}

const sectionOf = (page, operationId) => page.locator(`[id^="tag/"][id$="/operation/${operationId}"]`);
const guideSection = (name) => site.page.locator(`[id="section/${name}"]`);
const plain = (reason) => reason.replaceAll("`", "");

beforeAll(async () => {
  [browser, mock] = await Promise.all([launchChromium(), startMock()]);
  site = await open(pathToFileURL(siteFile).href);
});

afterAll(async () => {
  await Promise.all([browser?.close(), mock?.close()]);
  project.remove();
});

test("opens with the guide, then has every operation under its module", async () => {
  const ids = await site.page.locator("[data-section-id]").evaluateAll((all) => all.map(({ id }) => id));
  const guide = [
    "Integration-flow",
    "Authentication",
    "Envelopes",
    "Paging",
    "Errors",
    "Quotas",
    "Assumptions",
  ];
  expect(ids.slice(0, guide.length)).toEqual(guide.map((name) => `section/${name}`));
  expect(ids.filter((id) => id.includes("/operation/")).sort()).toEqual(
    operations
      .map(({ tags, operationId }) => `tag/${tags[0].replaceAll(" ", "-")}/operation/${operationId}`)
      .sort(),
  );
  const quotaCodes = Object.values(contract["x-entry-kinds"]).flatMap(({ quotaCode }) => quotaCode ?? []);
  expect(await guideSection("Quotas").locator("td code").allTextContents()).toEqual(quotaCodes);
});

test("every link in the guide leads somewhere", async () => {
  const targets = await site.page
    .locator('[id^="section/"] a[href^="#"]')
    .evaluateAll((links) => links.map(({ hash }) => hash.slice(1)));
  const ids = await site.page.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
  expect(targets.length).toBeGreaterThan(operations.length);
  expect(targets.filter((target) => !ids.includes(target))).toEqual([]);
});

test("the search finds an operation and goes to it", async () => {
  await site.page.getByRole("textbox", { name: "Search" }).fill("subdomains");
  await site.page.locator('[data-role="search:results"]').getByText("List subdomains").click();
  await site.page.waitForURL(/operation\/listSubdomains$/);
});

test.each([
  ["listRansomVictimsByCountry", "listRansomVictimsByCountry"],
  ["dataleaks.credentialsByEmail", "listCredentialsByEmail"],
  ["ti.exposure.ports()", "listPorts"],
  ["domainId", "listHosts"],
  ["cardnumber", "listPaymentCards"],
  ["base_severity", "listCves"],
  ["quota_bins_reached", "createBinEntry"],
])("a search for %s finds %s", async (term, id) => {
  const { summary } = operations.find(({ operationId }) => operationId === id);
  const results = site.page.locator('[data-role="search:results"]');
  const box = site.page.getByRole("textbox", { name: "Search" });
  await box.fill("");
  await results.waitFor({ state: "detached" });
  await box.fill(term);
  await results.getByText(summary, { exact: true }).click();
  await site.page.waitForURL(new RegExp(`operation/${id}$`));
});

test("each operation shows its id and its client method, and not its search terms", async () => {
  for (const { operationId, "x-client-method": method } of operations) {
    const shown = await sectionOf(site.page, operationId).innerText();
    expect(shown).toContain(`Operation id: ${operationId}\nClient method: ${method}\n`);
    expect(shown).not.toContain(`${operationId} ${method}`);
  }
});

test("an operation whose tag is in no group is shown", async () => {
  const edited = structuredClone(contract);
  edited.tags.push({ name: "Novel" });
  edited.paths["/health"].get.tags = ["Novel"];
  const file = join(project.path, "ungrouped.html");
  writeFileSync(file, pageOf(JSON.stringify(edited)));
  const { page } = await open(pathToFileURL(file).href);
  onTestFinished(() => page.close());
  expect(await page.locator('[id="tag/Novel/operation/getHealth"]').count()).toBe(1);
});

test("the table has one row for each reason in the contract", async () => {
  const reasons = new Set();
  JSON.stringify(contract, (key, value) => (key === "x-assumed" ? reasons.add(plain(value)) : value));
  const rows = await guideSection("Assumptions").locator("td:first-child").allTextContents();
  expect(rows.map((row) => row.replace(/^\d+\. /, "")).sort()).toEqual([...reasons].sort());
});

test("what is assumed is marked where it stands, and what is stated is not", async () => {
  const { parameters, schemas, responses, headers } = contract.components;
  const credentials = sectionOf(site.page, "listCredentials");
  await credentials.getByRole("button", { name: /^429/ }).click();
  await credentials.getByRole("button", { name: "expand paging" }).click();
  const shown = await credentials.innerText();
  const marked = [
    parameters.Page,
    schemas.CredentialPage,
    schemas.Credential,
    schemas.Paging.properties.totalPages,
  ];
  for (const node of [...marked, responses.RateLimited, headers.RetryAfter]) {
    expect(shown).toContain(`Assumed ${plain(node["x-assumed"])}`);
  }
  expect(await sectionOf(site.page, "getVictimProfile").innerText()).toContain(
    plain(parameters.VictimId.schema["x-assumed"]),
  );
  expect(await sectionOf(site.page, "createDomainEntry").innerText()).toMatch(
    /Assumed This body is not shown \(G1\)/,
  );
  expect(await sectionOf(site.page, "createRansomEntry").innerText()).not.toContain("(G1)");
  expect(
    await sectionOf(site.page, "listPaymentCards").getByRole("button", { name: /^403/ }).innerText(),
  ).not.toContain("Assumed");
});

test("the download is the bundled contract", async () => {
  const [download] = await Promise.all([
    site.page.waitForEvent("download"),
    site.page.getByRole("link", { name: "Download" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("openapi.json");
  expect(readFileSync(await download.path(), "utf8")).toBe(readFileSync(contractFile, "utf8"));
});

describe("the samples, as the page shows them", () => {
  const samples = {};

  beforeAll(async () => {
    for (const { operationId } of operations) {
      samples[operationId] = await sectionOf(site.page, operationId).evaluate(async (section) => {
        const shown = {};
        for (const tab of section.querySelectorAll('[role="tab"]')) {
          if (!["curl", "Client"].includes(tab.textContent)) continue;
          tab.click();
          while (tab.ariaSelected !== "true") await new Promise((resolve) => setTimeout(resolve));
          shown[tab.textContent] = document
            .getElementById(tab.getAttribute("aria-controls"))
            .querySelector("pre").textContent;
        }
        return shown;
      });
    }
  });

  test("compile", async () => {
    const files = Object.entries(samples).map(([operationId, { Client }]) => [`${operationId}.ts`, Client]);
    expect(await typeErrors(project.path, Object.fromEntries(files))).toBe("");
  });

  test.each(operations)("$operationId runs against the mock", async ({ operationId, method, path }) => {
    const { curl, Client } = samples[operationId];
    for (const command of [
      ["bash", "-c", `${curl} --fail`],
      ["node", "--input-type=module", "--eval", Client],
    ]) {
      await mock.reset();
      const printed = await succeed(project.path, command, pointingAt(mock));
      expect(printed).toMatch(/^[[{]/);
      expect(printed).not.toMatch(/\bcount"?: ?0\b/);
      const log = await (await fetch(`${mock.url}/__mock/requests`)).text();
      expect(log, `${method} ${path}`).toContain(`"${operationId}"`);
    }
  });
});

test("all that made no other request and no error", () => {
  expect(site.trouble).toEqual([]);
});

test("the mock serves it at /docs, and it fits a phone", async () => {
  const { page, trouble } = await open(`${mock.url}/docs`, { width: 390, height: 800 });
  onTestFinished(() => page.close());
  expect(await page.locator('[id^="operation/"]').count()).toBe(operations.length);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  const overflows = await page
    .locator('[id^="section/"] table')
    .evaluateAll((all) => all.map((table) => table.scrollWidth - table.clientWidth));
  expect(new Set(overflows)).toEqual(new Set([0]));
  expect(trouble).toEqual([]);
});

test("markup in the contract stays text, and an outside image is blocked and noticed", async () => {
  const reason = "A </script><b>field</b> | *is* [odd](x).";
  const odd = structuredClone(contract);
  odd.paths = {
    "/health": odd.paths["/health"],
    "/api/v1/watchlists/bin": odd.paths["/api/v1/watchlists/bin"],
    "/api/v1/dataleaks/stats": odd.paths["/api/v1/dataleaks/stats"],
  };
  odd.components.schemas.Health["x-assumed"] = reason;
  odd.info.description = `![logo](${mock.url}/logo.png)`;
  const file = join(project.path, "odd.html");
  writeFileSync(file, pageOf(JSON.stringify(odd)));
  const { page, trouble } = await open(pathToFileURL(file).href);
  onTestFinished(() => page.close());
  expect(await page.locator('[id="section/Assumptions"] td').first().textContent()).toBe(`1. ${reason}`);
  expect(await sectionOf(page, "getHealth").innerText()).toContain(reason);
  await expect.poll(() => trouble.join(), { timeout: 60_000 }).toMatch(/logo\.png.*Content Security Policy/);
});

test("carries the licences of what it inlines", () => {
  const html = readFileSync(siteFile, "utf8");
  for (const file of ["LICENSE", "bundles/redoc.standalone.js.LICENSE.txt"]) {
    expect(html.includes(readFileSync(fromRoot(`packages/docs/node_modules/redoc/${file}`), "utf8"))).toBe(
      true,
    );
  }
});
