import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chromiumOptions } from "../support/browser.ts";
import { needsCurl, pages, pagesWithCommands, runCommands, setUp } from "./support/manual.ts";

test.each(pagesWithCommands.filter(needsCurl))("the commands of $page run, in order", runCommands);

test.each([
  ["ts msw", ["vitest", "run", "--no-cache"]],
  ["ts playwright", ["playwright", "test"]],
])("the example of the kind %s passes in its own runner", async (kind, command) => {
  const { path, run } = await setUp();
  const { code } = pages.flatMap(({ blocks }) => blocks).find((block) => block.kind === kind);
  writeFileSync(join(path, "example.test.ts"), code);
  const config = { timeout: 120_000, expect: { timeout: 60_000 }, use: { launchOptions: chromiumOptions() } };
  writeFileSync(join(path, "playwright.config.js"), `export default ${JSON.stringify(config)};`);
  expect(await run(...command)).toMatch(/\b1 passed/);
});
