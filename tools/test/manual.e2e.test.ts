import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { chromiumOptions } from "../support/browser.ts";
import { pages, setUp } from "./support/manual.ts";

describe.each(pages.filter(({ blocks }) => blocks.some(({ kind }) => /^(ts|js|sh run)$/.test(kind))))(
  "$page",
  ({ blocks }) => {
    const ofKind = (...wanted) => blocks.filter(({ kind }) => wanted.includes(kind));

    test.each(ofKind("ts", "js"))("the script at line $line runs", async ({ code }) => {
      const { path, run, aim } = await setUp();
      writeFileSync(
        join(path, "block.test.js"),
        transformSync(aim(code), { loader: "ts", target: "node20" }).code,
      );
      if (code.includes('from "vitest"')) await run("vitest", "run", "--no-cache");
      else await run("node", "block.test.js");
    });

    if (ofKind("sh run").length === 0) return;
    test("its commands run, in order", async () => {
      const { run, aim } = await setUp();
      for (const { code } of ofKind("sh run")) await run("bash", "-e", "-c", aim(code));
    });
  },
);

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
