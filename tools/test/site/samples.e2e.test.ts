// The samples, as the page of a running mock shows them.
import { startMock } from "@threat-intel/mock";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { linkedProject, pointingAt, typeErrors } from "../support/project.ts";
import { succeed } from "../support/shell.ts";
import { operations } from "../support/workspace.ts";
import { openSite } from "./support.ts";

const project = linkedProject();
const mock = await startMock();
const { page, trouble } = await openSite(`${mock.url}/docs`);
beforeEach(() => mock.reset());
afterAll(async () => {
  await mock.close();
  project.remove();
});

/** In the order of the page. */
const samples = await page.locator('[id^="operation/"]').evaluateAll(async (sections) => {
  const panelOf = (tab) => document.getElementById(tab.getAttribute("aria-controls"));
  const all = [];
  for (const section of sections) {
    const [curlTab, clientTab] = section.querySelectorAll('[role="tab"]');
    const curl = panelOf(curlTab).querySelector("pre").textContent;
    clientTab.click();
    while (clientTab.ariaSelected !== "true") await new Promise((resolve) => setTimeout(resolve));
    const client = panelOf(clientTab).querySelector("pre").textContent;
    const command = section.querySelector(".code-block pre").textContent;
    all.push({ id: section.id.replace("operation/", ""), curl, client, command });
  }
  return all;
});

// npx must find the command in the project, and never download one.
const runShell = (lines, env = pointingAt(mock)) =>
  succeed(project.path, ["bash", "-ec", lines.join("\n")], { ...env, npm_config_yes: "false" });

async function expectEveryOperationToHaveSucceeded() {
  const log = await mock.requests();
  expect(log.filter(({ status }) => status !== 200)).toEqual([]);
  expect(new Set(log.map(({ operation }) => operation))).toEqual(
    new Set(operations.map((op) => op.operationId)),
  );
}

test("the first call works as copied, against the mock that serves the page", async () => {
  const firstCall = await page.locator("pre").first().textContent();
  expect(firstCall).toContain(`=${mock.url}\n`);
  expect(JSON.parse(await runShell([firstCall], {}))).toMatchObject([{ id: "grp-1" }, { id: "grp-2" }]);
  expect(await page.locator("#content").textContent()).not.toContain(":4010/");
  expect(trouble).toEqual([]);
});

test("the guide's command stops at its limit", async () => {
  const command = await page.locator('[id="section/Paging"] pre').textContent();
  expect((await runShell([command])).trim().split("\n")).toHaveLength(5);
});

test("a mock with a key of its own does not show it", async () => {
  const other = await startMock({ apiKey: "a-private-key" });
  onTestFinished(other.close);
  const { page } = await openSite(`${other.url}/docs/`);
  expect(await page.locator("pre").first().textContent()).toContain(
    `=${other.url}\nexport THREAT_INTEL_API_KEY=YOUR_MOCK_KEY\n`,
  );
  expect(await page.content()).not.toContain(other.apiKey);
});

test.each([
  ["page order", samples],
  ["reverse order", samples.toReversed()],
])("the curl samples succeed on one mock, in %s", async (_order, ordered) => {
  await runShell(ordered.map(({ curl }) => curl));
  await expectEveryOperationToHaveSucceeded();
});

test("each curl sample does something on a fresh mock", async () => {
  const reset = `curl -X POST ${mock.url}/__mock/reset`;
  const printed = await runShell(samples.flatMap(({ curl }) => [reset, `${curl} --fail`]));
  expect(printed).not.toMatch(/"count":0\b/);
});

test("the client samples compile", async () => {
  const files = samples.map(({ id, client }) => [`${id}.ts`, client]);
  expect(await typeErrors(project.path, Object.fromEntries(files))).toBe("");
});

test("the client samples succeed on one mock, in page order", async () => {
  const [importLine] = /^import .*/m.exec(samples[0].client);
  const blocks = samples.map(({ client }) => `{${client.replace(importLine, "")}}`);
  const program = [importLine, ...blocks].join("\n");
  await succeed(project.path, ["node", "--input-type=module", "--eval", program], pointingAt(mock));
  await expectEveryOperationToHaveSucceeded();
});

test("the threat-intel api lines succeed on one mock, in page order", async () => {
  await runShell(samples.map(({ command }) => command));
  await expectEveryOperationToHaveSucceeded();
}, 600_000);
