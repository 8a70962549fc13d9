import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { pageOf } from "../../../packages/docs/src/site/page.ts";
import { contractFile, fromRoot } from "../../support/servers.ts";
import { scratchFolder } from "../support/shell.ts";
import { contract, operations } from "../support/workspace.ts";
import { openSite, sectionOf, siteFile, siteUrl } from "./support.ts";

const site = await openSite(siteUrl);
const guideSection = (name) => site.page.locator(`[id="section/${name}"]`);
const plain = (reason) => reason.replaceAll("`", "");

/** The titles of the results, best first. */
async function search(query) {
  const results = site.page.locator('[data-role="search:results"]');
  const box = site.page.getByRole("textbox", { name: "Search" });
  await box.fill("");
  await results.waitFor({ state: "detached" });
  await box.fill(query);
  await results.waitFor();
  return results.getByRole("menuitem").evaluateAll((items) => items.map(({ ariaLabel }) => ariaLabel));
}

test("opens with the guide, then has every operation under its module", async () => {
  const ids = await site.page.locator("[data-section-id]").evaluateAll((all) => all.map(({ id }) => id));
  const guide = [
    "Install",
    "Base-URL",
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
  expect(await guideSection("Quotas").innerText()).toContain("status 409");
});

test("every link in the guide leads somewhere", async () => {
  const targets = await site.page
    .locator('[id^="section/"] a[href^="#"]')
    .evaluateAll((links) => links.map(({ hash }) => hash.slice(1)));
  const ids = await site.page.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
  expect(targets.length).toBeGreaterThan(operations.length);
  expect(targets.filter((target) => !ids.includes(target))).toEqual([]);
});

test("a click on a search result goes to it", async () => {
  await search("subdomains");
  await site.page.locator('[data-role="search:results"]').getByText("List subdomains").click();
  await site.page.waitForURL(/operation\/listSubdomains$/);
});

test.each([
  ["GET /api/v1/exposure/cves", "List CVEs"],
  ["cardnumber", "List leaked cards for a BIN"],
  ["pagination", "Paging"],
  ["api key", "Authentication"],
  ["base url", "Base URL"],
  ["vulnerability", "List vulnerabilities"],
  ["HTTP 409", "Quotas"],
])("the first result for %s is %s", async (query, title) => {
  expect((await search(query))[0]).toBe(title);
});

test("a search for 409 finds the quotas, and the three creates that have a quota", async () => {
  expect(await search("409")).toEqual(["Quotas", "Watch a domain", "Watch a BIN", "Watch a keyword"]);
});

test("each operation shows its id, its client method and its command", async () => {
  for (const { operationId, "x-client-method": method } of operations) {
    const shown = await sectionOf(site.page, operationId).innerText();
    expect(shown).toContain(`Operation id: ${operationId}\nClient method: ${method}\n`);
    expect(shown).toContain(`threat-intel api ${method}`);
    expect(shown).not.toContain("property name*");
  }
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

test("all that made no other request and no error", () => {
  expect(site.trouble).toEqual([]);
});

test("an edited contract: markup stays text, an ungrouped tag shows and an outside image is blocked", async () => {
  const reason = "A </script><b>field</b> | *is* [odd](x).";
  const edited = structuredClone(contract);
  edited.components.schemas.Health["x-assumed"] = reason;
  edited.tags.push({ name: "Novel" });
  edited.paths["/health"].get.tags = ["Novel"];
  edited.info.description = "![logo](logo.png)";
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const file = join(folder.path, "edited.html");
  writeFileSync(file, pageOf(JSON.stringify(edited)));

  const { page, trouble } = await openSite(pathToFileURL(file).href);

  expect(await page.locator('[id="section/Assumptions"] td').first().textContent()).toBe(`1. ${reason}`);
  expect(await page.locator('[id="tag/Novel/operation/getHealth"]').innerText()).toContain(reason);
  await expect.poll(() => trouble.join(), { timeout: 60_000 }).toMatch(/logo\.png.*Content Security Policy/);
});

test("a fragment that is no address of a section leaves the site working", async () => {
  const { page, trouble } = await openSite(`${siteUrl}#100%`);
  for (const fragment of ["%E0%A4", "a%0Ab", '"]', "tag/%5C", "section/Paging"]) {
    await page.evaluate(
      (hash) =>
        new Promise((resolve) => {
          addEventListener("hashchange", resolve, { once: true });
          location.hash = hash;
        }),
      fragment,
    );
  }
  expect(await page.locator(":focus").innerText()).toBe("Paging");
  expect(trouble).toEqual([]);
});

test("carries the licences of what it inlines", () => {
  const html = readFileSync(siteFile, "utf8");
  for (const file of ["LICENSE", "bundles/redoc.standalone.js.LICENSE.txt"]) {
    expect(html.includes(readFileSync(fromRoot(`packages/docs/node_modules/redoc/${file}`), "utf8"))).toBe(
      true,
    );
  }
});
