import { copyFileSync, cpSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startMock } from "@threat-intel/mock";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { fromRoot } from "../support/servers.ts";
import { copyCheckout } from "./support/checkout.ts";
import { testInstalled, testTypes } from "./support/installed.ts";
import { codeBlocks } from "./support/markdown.ts";
import { allModuleSettings } from "./support/module-settings.ts";
import { bundledPackages, importedPackages, readPackage } from "./support/package-contents.ts";
import { attempt, scratchFolder, succeed } from "./support/shell.ts";
import { packages, published, readJson } from "./support/workspace.ts";

const copy = await copyCheckout();
const scratch = scratchFolder();
const [withNpm, withPnpm] = ["npm", "pnpm"].map((name) => join(scratch.path, name));
const tool = (name) => fromRoot(`tools/node_modules/.bin/${name}`);
const fileName = ({ name, manifest }) => `threat-intel-${name}-${manifest.version}.tgz`;
const tarball = (found) => join(copy.path, "release", fileName(found));

/** Installs every tarball into a new CommonJS project, with no install script allowed. */
async function install(folder, command) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "commonjs" }');
  await succeed(folder, [...command, "--ignore-scripts", "--prefer-offline", ...published.map(tarball)]);
}

const installed = (name) => readPackage(join(withNpm, "node_modules/@threat-intel", name));

beforeAll(async () => {
  for (const stale of ["release/old.tgz", "packages/client/dist/old.js"]) {
    mkdirSync(join(copy.path, stale, ".."), { recursive: true });
    writeFileSync(join(copy.path, stale), "");
  }
  await succeed(copy.path, ["npm", "run", "pack"]);
  await Promise.all([
    install(withNpm, ["npm", "install", "--no-audit", "--engine-strict", "jest@29"]),
    install(withPnpm, [fromRoot(".pnpm-home/node_modules/.bin/pnpm"), "add", "--config.engine-strict=true"]),
  ]);
}, 900_000);

afterAll(() => {
  copy.remove();
  scratch.remove();
});

test("npm run pack writes one tarball for each published package, and leaves git clean", async () => {
  expect(readdirSync(join(copy.path, "release")).sort()).toEqual(published.map(fileName).sort());
  expect(await copy.git("status", "--porcelain")).toBe("");
});

describe.each(published)("the tarball of $name", (found) => {
  test("has a README, the licence, engines and only what it needs", () => {
    const { files, read, manifest } = installed(found.name);
    expect(files).toContain("README.md");
    const needed =
      /^([\w-]+\.json|(README|CHANGELOG)\.md|LICENSE|bin\.js|(dist|generated)\/.+\.(c?js|d\.c?ts|json|yaml|html|css|txt))$/;
    expect(files.filter((file) => !needed.test(file) || file.endsWith("/old.js"))).toEqual([]);
    expect(read("LICENSE")).toBe(copy.read("LICENSE"));
    expect(manifest).toMatchObject({ type: "module", license: "MIT", engines: { node: ">=20.19" } });
    expect(read("package.json")).not.toMatch(/"(workspace|catalog):/);
  });

  test("imports only what it declares, and names no private package", () => {
    const { files, read, manifest } = installed(found.name);
    const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
    expect(importedPackages(installed(found.name)).filter((name) => !declared.includes(name))).toEqual([]);
    const privateNames = packages
      .filter(({ manifest }) => manifest.private)
      .map(({ manifest }) => manifest.name);
    expect(files.filter((file) => privateNames.some((name) => read(file).includes(name)))).toEqual([]);
  });

  test("has the licence of every package that it bundles", () => {
    const { files, read } = installed(found.name);
    const notices = files.includes("dist/THIRD-PARTY-NOTICES.txt")
      ? read("dist/THIRD-PARTY-NOTICES.txt")
      : "";
    expect(bundledPackages(installed(found.name)).filter((name) => !notices.includes(`${name} `))).toEqual(
      [],
    );
  });

  test("passes publint and Are the Types Wrong", async () => {
    await succeed(scratch.path, [tool("publint"), "--strict", tarball(found)]);
    await succeed(scratch.path, [tool("attw"), tarball(found), "--no-definitely-typed"]);
  });
});

test("the client and the mock need no other package of ours and no native code, and the mock is under 10 MB", () => {
  const [client, mock] = [installed("client"), installed("mock")];
  expect(importedPackages(client)).toEqual(["openapi-fetch"]);
  expect(bundledPackages(mock)).toContain("@stoplight/prism-http");
  expect(Object.keys({ ...client.manifest.dependencies, ...client.manifest.peerDependencies })).toEqual([
    "openapi-fetch",
  ]);
  expect({ ...mock.manifest.dependencies, ...mock.manifest.peerDependencies }).toEqual({});
  expect(mock.files.reduce((sum, file) => sum + statSync(join(mock.folder, file)).size, 0)).toBeLessThan(
    10_000_000,
  );
});

test("nothing that is installed has an install script", () => {
  const locked = readJson(join(withNpm, "package-lock.json")).packages;
  // Jest brings fsevents, for macOS.
  const scripted = Object.keys(locked).filter(
    (path) => locked[path].hasInstallScript && !path.endsWith("/fsevents"),
  );
  expect(scripted).toEqual([]);
});

test("Jest 29 runs a CommonJS test against the mock, with no transform or flag", async () => {
  copyFileSync(fromRoot("tools/test/support/jest-sample.cjs"), join(withNpm, "sample.test.js"));
  const { code } = codeBlocks(copy.read("docs/install.md")).find(({ kind }) => kind === "js jest");
  writeFileSync(join(withNpm, "manual.test.js"), code);
  const jest = ["node_modules/.bin/jest", "--testTimeout=100000", `--cacheDirectory=${scratch.path}/jest`];
  const { status, output } = await attempt(withNpm, jest);
  expect(output).toMatch(/^Tests: +4 passed, 4 total/m);
  expect(status).toBe(0);
});

test("the README's first day on a real service runs from the tarballs", async () => {
  const mock = await startMock({ scenario: { records: 10 } });
  onTestFinished(mock.close);
  cpSync(fromRoot("examples"), join(withNpm, "examples"), { recursive: true });
  const { code } = codeBlocks(copy.read("README.md")).find(({ code }) => code.includes("learn profile.json"));
  const script = code.replaceAll("http://127.0.0.1:4010", mock.url);

  // npx must find each command among those installed, and never download one.
  const printed = await succeed(withNpm, ["bash", "-ec", script], { npm_config_yes: "false" });

  expect(printed).toMatch(/^Done: [\d,]+ records, [1-9]/m);
  expect(readJson(join(withNpm, "profile.json")).version).toBe(2);
});

test("a reader who has only the site installs the packages, and runs its samples as copied", async () => {
  const [, data] = /id="site-data"[^>]*>(.*)<\/script>/.exec(installed("mock").read("dist/docs.html"));
  const { info, paths, servers } = JSON.parse(data).spec;
  const [firstCall, install, startTheMock] = codeBlocks(info.description).map(({ code }) => code.trim());
  const { description, "x-codeSamples": samples } = paths["/api/v1/exposure/cves"].get;
  const command = /<pre><code>(.*)<\/code>/.exec(description)[1];
  const client = samples.find(({ label }) => label === "Client").source;
  const [, file, runClient] = /Save as (\S+), and run: (.*)/.exec(client);
  const folder = join(scratch.path, "reader");
  cpSync(join(copy.path, "release"), join(folder, "release"), { recursive: true });
  writeFileSync(join(folder, file), client);
  const mock = await startMock();
  onTestFinished(mock.close);
  const env = { npm_config_yes: "false", npm_config_audit: "false", npm_config_prefer_offline: "true" };
  const run = (...lines) =>
    succeed(folder, ["bash", "-ec", lines.join("\n").replace(servers[0].url, mock.url)], env);

  await run(install);

  expect(await run(`${startTheMock} --help`)).toContain("--scenario");
  for (const sample of [command, runClient]) expect(await run(firstCall, sample)).toContain("CVE-2099-10000");
}, 600_000);

describe.each([
  ["npm", withNpm, allModuleSettings],
  ["pnpm", withPnpm, [{ module: "preserve" }]],
])("installed with %s", (_name, folder, settings) => {
  testInstalled(folder, "@threat-intel");
  testTypes(folder, "@threat-intel", settings);

  test("require finds every subpath of every package", async () => {
    const subpaths = published.flatMap(({ name, manifest }) =>
      Object.keys(installed(name).manifest.exports).map((path) => manifest.name + path.slice(1)),
    );
    const code = subpaths.map((path) => `require${path.endsWith(".yaml") ? ".resolve" : ""}("${path}");`);
    await succeed(folder, ["node", "--eval", code.join("")]);
  });
});
