import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { fromRoot } from "../support/servers.ts";
import { copyCheckout } from "./support/checkout.ts";
import { testInstalled } from "./support/installed.ts";
import { scratchFolder, succeed } from "./support/shell.ts";
import { published } from "./support/workspace.ts";

const copy = await copyCheckout();
const scratch = scratchFolder();
const pnpm = fromRoot(".pnpm-home/node_modules/.bin/pnpm");
const tool = (name) => fromRoot(`tools/node_modules/.bin/${name}`);
const fileName = ({ name, manifest }) => `threat-intel-${name}-${manifest.version}.tgz`;
const tarball = (found) => join(copy.path, "release", fileName(found));

async function install(folder, command, packages) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  await succeed(folder, [...command, "--prefer-offline", ...packages.map(tarball)]);
}

async function installAlone(name) {
  const folder = join(scratch.path, name);
  await install(
    folder,
    ["npm", "install", "--no-audit"],
    published.filter((found) => found.name === name),
  );
  const modules = join(folder, "node_modules");
  const files = readdirSync(modules, { recursive: true });
  return { folder, files, bytes: files.reduce((sum, file) => sum + statSync(join(modules, file)).size, 0) };
}

beforeAll(async () => {
  for (const stale of ["release/old.tgz", "packages/client/dist/old.js"]) {
    mkdirSync(join(copy.path, stale, ".."), { recursive: true });
    writeFileSync(join(copy.path, stale), "");
  }
  await succeed(copy.path, ["npm", "run", "pack"]);
}, 300_000);

afterAll(() => {
  copy.remove();
  scratch.remove();
});

test("npm run pack writes one tarball for each published package, and leaves git clean", async () => {
  expect(readdirSync(join(copy.path, "release")).sort()).toEqual(published.map(fileName).sort());
  expect(await copy.git("status", "--porcelain")).toBe("");
});

describe.each(published)("the tarball of $name", (found) => {
  const tar = (...args) => succeed(scratch.path, ["tar", "-f", tarball(found), ...args]);

  test("has a README, the licence, engines and only what it needs", async () => {
    const files = (await tar("-t"))
      .trim()
      .replaceAll(/^package\//gm, "")
      .split("\n");
    expect(files).toContain("README.md");
    const needed =
      /^(package\.json|(README|CHANGELOG)\.md|LICENSE|bin\.js|(dist|generated)\/.+\.(js|d\.ts|json|yaml|html|css|txt))$/;
    expect(files.filter((file) => !needed.test(file) || file.endsWith("/old.js"))).toEqual([]);
    expect(await tar("-xO", "package/LICENSE")).toBe(copy.read("LICENSE"));
    const manifest = await tar("-xO", "package/package.json");
    expect(JSON.parse(manifest)).toMatchObject({
      type: "module",
      license: "MIT",
      engines: { node: ">=20.19" },
    });
    expect(manifest).not.toMatch(/"(workspace|catalog):/);
  });

  test("is clean for publint and attw", async () => {
    await succeed(scratch.path, [tool("publint"), "--strict", tarball(found)]);
    await succeed(scratch.path, [
      tool("attw"),
      tarball(found),
      "--profile=esm-only",
      "--no-definitely-typed",
    ]);
  });
});

describe.each([
  ["npm", ["npm", "install", "--no-audit", "--engine-strict"], ["npx", "--no", "--"]],
  ["pnpm", [pnpm, "add", "--config.engine-strict=true"], [pnpm, "exec"]],
])("installed together with %s", (name, command, exec) => {
  const folder = join(scratch.path, name);
  beforeAll(() => install(folder, command, published), 300_000);
  testInstalled(folder, "@threat-intel", exec);

  test("require finds every subpath of every package", async () => {
    const subpaths = published.flatMap(({ manifest }) =>
      Object.keys(manifest.exports).map((path) => manifest.name + path.slice(1)),
    );
    const code = subpaths.map((path) => `require${path.endsWith(".yaml") ? ".resolve" : ""}("${path}");`);
    await succeed(folder, ["node", "--eval", code.join("")]);
  });
});

test("the client installs without Prism", async () => {
  const { files } = await installAlone("client");
  expect(files).toContain("@threat-intel/client/dist/index.js");
  expect(files.filter((file) => /prism|stoplight|@threat-intel\/mock/i.test(file))).toEqual([]);
});

test("the mock installs in under 10 MB", async () => {
  expect((await installAlone("mock")).bytes).toBeLessThan(10_000_000);
});

test.each([
  ["cli", "threat-intel"],
  ["conformance", "threat-intel-conformance"],
])("%s runs with no other of our packages", async (name, bin) => {
  const { folder } = await installAlone(name);
  expect(await succeed(folder, [`node_modules/.bin/${bin}`, "--help"])).toContain(bin);
});
