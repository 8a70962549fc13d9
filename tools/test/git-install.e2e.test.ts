import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { fromRoot } from "../support/servers.ts";
import { copyCheckout } from "./support/checkout.ts";
import { testInstalled, testTypes } from "./support/installed.ts";
import { mainModuleSettings } from "./support/module-settings.ts";
import { attempt, scratchFolder, succeed } from "./support/shell.ts";

const repository = await copyCheckout({ installed: false });
const url = `git+${pathToFileURL(repository.path)}`;
const project = scratchFolder();

// npm clones the repository, installs its tools and builds it. `npm test` has just built the same sources, so the
// clone may read this checkout's build cache.
beforeAll(async () => {
  writeFileSync(join(project.path, "package.json"), "{}");
  const env = { TURBO_CACHE_DIR: fromRoot(".turbo/cache"), npm_config_prefer_offline: "true" };
  await succeed(project.path, ["npm", "install", "--no-audit", url], env);
}, 900_000);

afterAll(() => {
  repository.remove();
  project.remove();
});

test("gives one package, with no sources and no build tools", () => {
  const list = (folder) =>
    readdirSync(join(project.path, folder))
      .filter((name) => !name.startsWith("."))
      .sort();
  expect(list("node_modules")).toEqual(["threat-intel"]);
  expect(list("node_modules/threat-intel")).toEqual(["LICENSE", "README.md", "dist", "package.json"]);
});

testInstalled(project.path, "threat-intel");
testTypes(project.path, "threat-intel", mainModuleSettings);

test("--global, which npm would leave broken, is refused with the remedy", async () => {
  const prefix = join(project.path, "global");
  const { status, stderr } = await attempt(project.path, [
    "npm",
    "install",
    "--global",
    "--prefix",
    prefix,
    url,
  ]);
  expect(stderr).toContain("install ./release/*.tgz");
  expect(status).not.toBe(0);
});
