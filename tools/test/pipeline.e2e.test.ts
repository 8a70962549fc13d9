// From an edit of the contract to everything that is made of it. The tests share one copy of the checkout.
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startMock } from "@threat-intel/mock";
import { jsonTypeOf } from "@threat-intel/model";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { parseDocument } from "yaml";
import { launchChromium } from "../support/browser.ts";
import { spawnServer } from "../support/servers.ts";
import { copyCheckout } from "./support/checkout.ts";
import { codeBlocks } from "./support/markdown.ts";
import { linkedProject, pointingAt, typeErrors } from "./support/project.ts";
import { attempt, succeed } from "./support/shell.ts";
import { operations, packages, published } from "./support/workspace.ts";

const copy = await copyCheckout();
afterAll(copy.remove);

const append = (file, text) => appendFileSync(join(copy.path, file), text);
const build = () => succeed(copy.path, ["npm", "run", "build"]);

/** Each build task that has a command, with the hash of its inputs. */
async function plan() {
  const { stderr } = await copy.npm("build", "--dry=json");
  return JSON.parse(stderr.slice(stderr.indexOf("{")))
    .tasks.filter(({ command }) => command !== "<NONEXISTENT>")
    .map(({ taskId, hash }) => ({ id: taskId.replace("@threat-intel/", ""), hash }));
}

let firstPlan;
const changedTasks = async () =>
  (await plan()).filter(({ hash }) => !firstPlan.some((task) => task.hash === hash)).map(({ id }) => id);

beforeAll(async () => {
  await build();
  firstPlan = await plan();
}, 300_000);

describe("the build cache", () => {
  beforeEach(copy.restore);

  test("a second build is all hits, and leaves git clean", async () => {
    const { output } = await copy.npm("build");
    expect(output).toContain(`${firstPlan.length} cached, ${firstPlan.length} total`);
    expect(await copy.git("status", "--porcelain")).toBe("");
  });

  test.each([
    ["packages/client/src/index.ts", ["cli", "client", "findings"]],
    ["packages/client/tsdown.config.js", ["cli", "client", "findings"]],
    ["packages/docs/src/site/guide.md", ["cli", "conformance", "docs", "findings", "mock"]],
    ["packages/node-io/src/files.ts", ["cli", "conformance", "findings", "mock"]],
    ["packages/model/src/model.ts", ["cli", "client", "conformance", "docs", "findings", "mock"]],
    [
      "tsconfig.base.json",
      packages.filter(({ manifest }) => manifest.scripts?.build).map(({ name }) => name),
    ],
    ["packages/client/README.md", []],
  ])("an edit of %s rebuilds what uses it", async (file, users) => {
    append(file, "\n");
    const rebuilt = (await changedTasks()).flatMap((id) => /^(.+)#build$/.exec(id)?.[1] ?? []);
    expect(rebuilt.sort()).toEqual(users.sort());
  });

  test("another version of a tool rebuilds what uses it", async () => {
    copy.edit("pnpm-lock.yaml", /\b(redoc@|redoc:\n.*\n +version: )[\d.]+/g, "$19.9.9");
    // Turbo itself, since a root command would try to install that version.
    const dryRun = await succeed(copy.path, ["tools/node_modules/.bin/turbo", "build", "--dry=json"], {
      TURBO_TELEMETRY_DISABLED: "1",
    });
    const hashes = JSON.parse(dryRun).tasks.map(({ hash }) => hash);
    const changed = firstPlan.filter(({ hash }) => !hashes.includes(hash)).map(({ id }) => id);
    expect(changed).toContain("docs#build");
    expect(changed).not.toContain("types#build");
  });
});

describe("npm run diff", () => {
  beforeEach(copy.restore);
  const exposure = "openapi/paths/exposure.yaml";

  test("lists each break in the sources, and changes no file", async () => {
    copy.edit(exposure, "x-client-method: exposure.cves", "x-client-method: exposure.listCves");
    copy.edit(exposure, "x-envelope: single", "x-envelope: plain");
    copy.edit(exposure, "#/PortPage", "#/Ports");
    copy.edit("openapi/components/schemas/exposure.yaml", "PortPage:", "Ports:");
    copy.edit("openapi/components/schemas/dataleaks.yaml", / +brand:.*\n/, "");
    copy.edit(
      "openapi/components/parameters.yaml",
      "name: watchlistid",
      "name: watchlistid\n  required: true",
    );
    copy.edit("openapi/openapi.yaml", / +\/health:.*\n/, "");
    const { status, stdout } = await copy.npm("diff", "HEAD");
    expect(stdout.match(/^✗.*/gm)).toEqual(
      expect.arrayContaining(
        [
          "GET /api/v1/exposure/cves: `x-client-method` changed from exposure.cves to exposure.listCves",
          "GET /api/v1/exposure/cves/{id}: `x-envelope` changed from single to plain",
          "Schema `PortPage` was removed or renamed",
          "`brand` of `PaymentCard` was removed",
          "`watchlistid` query parameter became required",
          "`/health` was removed",
        ].map((part) => expect.stringContaining(part)),
      ),
    );
    expect(status).toBe(1);
    expect(await copy.git("status", "--porcelain")).not.toContain("generated");
  });

  test("lists the breaks that Redocly rates harmless or does not see", async () => {
    copy.edit("openapi/paths/health.yaml", / +security: \[\]\n/, "");
    copy.edit("openapi/openapi.yaml", "quota_bins_reached", "bins_full");
    copy.edit(
      "openapi/openapi.yaml",
      "valueField: group, statistic: ransomes",
      "valueField: gang, statistic: gangs",
    );
    copy.edit("openapi/paths/ransomware.yaml", / +x-read-only: true\n/, "");
    copy.edit("openapi/paths/groups.yaml", "action: stats", "action: list");
    copy.edit("openapi/components/schemas/exposure.yaml", "x-record-id: id", "x-record-id: host");
    copy.edit("openapi/components/schemas/dataleaks.yaml", / +x-masked:.*\n/, "");
    const { status, stdout } = await copy.npm("diff", "HEAD");
    expect(stdout.trim().split("\n")).toEqual(
      expect.arrayContaining(
        [
          "GET /health: It now needs a key.",
          "Entry kind `bin`: `quotaCode` changed from quota_bins_reached to bins_full.",
          "Entry kind `ransom`: `valueField` changed from group to gang.",
          "Entry kind `ransom`: `statistic` changed from ransomes to gangs.",
          "POST /api/v1/ransom/stats: `x-read-only` was removed.",
          "`x-watchlist/action` changed from stats to list.",
          "`x-record-id` changed from id to host.",
          "`x-masked` was removed.",
          "8 breaking, 0 harmless",
        ].map((part) => expect.stringContaining(part)),
      ),
    );
    expect(status).toBe(1);
  });

  test("passes a new wording and a new optional field", async () => {
    copy.edit(exposure, "summary: List CVEs", "summary: List all CVEs");
    copy.edit("openapi/components/schemas/dataleaks.yaml", "    brand:", "    tier: { type: string }\n$&");
    expect(await copy.npm("diff", "HEAD")).toMatchObject({
      status: 0,
      stdout: [
        "✓ `PaymentCard.tier` was added.",
        "✓ GET /api/v1/exposure/cves: `summary` was changed.",
        "Changes since HEAD: 0 breaking, 2 harmless.\n",
      ].join("\n"),
    });
  });

  test.each([
    [[], "npm run diff -- main"],
    [["no-such-ref"], "Could not read the contract at no-such-ref"],
  ])("cannot run with %j", async (args, message) => {
    expect(await copy.npm("diff", ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

test("a changeset gives every published package the same next version, and a changelog", async () => {
  await copy.restore();
  await copy.git("rm", "--quiet", "--ignore-unmatch", ".changeset/*.md");
  writeFileSync(
    join(copy.path, ".changeset/sample.md"),
    '---\n"@threat-intel/mock": minor\n---\n\nAdd a fault.\n',
  );
  await succeed(copy.path, ["npm", "run", "changeset", "--", "version"]);
  const next = published[0].manifest.version.replace(/(\d+)\.\d+$/, (_, minor) => `${Number(minor) + 1}.0`);
  const versions = published.map(({ folder }) => JSON.parse(copy.read(`${folder}/package.json`)).version);
  expect(new Set(versions)).toEqual(new Set([next]));
  expect(copy.read("packages/mock/CHANGELOG.md")).toContain("Add a fault.");
  // A release must pass the same gates as any commit.
  await succeed(copy.path, [
    "tools/node_modules/.bin/biome",
    "check",
    ...published.map(({ folder }) => `${folder}/package.json`),
  ]);
  await succeed(copy.path, [
    ".pnpm-home/node_modules/.bin/pnpm",
    "install",
    "--frozen-lockfile",
    "--lockfile-only",
    "--ignore-scripts",
  ]);
});

/** By the name of a field: its JSON type, and the TypeScript type of that. */
const NEW_FIELDS = {
  vendor: ["string", "string"],
  rank: ["integer", "number"],
  epss: ["number", "number"],
  exploited: ["boolean", "boolean"],
  aliases: ["array", "unknown[]"],
  metrics: ["object", "object"],
  withdrawn: ["null", "null"],
};

/** A stated record, an unshown one and an entry. */
const EDITED_RECORDS = [
  { schema: "Cve", file: "exposure", id: "listCves", url: "exposure/cves", failure: "failed" },
  { schema: "Port", file: "exposure", id: "listPorts", url: "exposure/ports", failure: "warned" },
  {
    schema: "DomainEntry",
    file: "entries",
    id: "listDomainEntries",
    url: "watchlists/domain",
    failure: "failed",
  },
];

async function addRequiredFields() {
  for (const { schema, file } of EDITED_RECORDS) {
    const path = `openapi/components/schemas/${file}.yaml`;
    const document = parseDocument(copy.read(path));
    const { required = [] } = document.toJS()[schema];
    document.setIn([schema, "required"], [...required, ...Object.keys(NEW_FIELDS)]);
    for (const [name, [type]] of Object.entries(NEW_FIELDS))
      document.setIn([schema, "properties", name], { type });
    writeFileSync(join(copy.path, path), String(document));
    await succeed(copy.path, ["tools/node_modules/.bin/biome", "format", "--write", path]);
  }
}

// The two edits share one build.
describe("following docs/add-an-endpoint.md, and adding required fields", () => {
  const blocks = codeBlocks(copy.read("docs/add-an-endpoint.md"));

  beforeAll(async () => {
    await copy.restore();
    for (const { code } of blocks.filter(({ kind }) => kind === "yaml")) {
      const [, file, yaml] = /^# (\S+)\n([\s\S]+)/.exec(code);
      if (yaml.startsWith("paths:\n")) copy.edit(file, /^paths:\n/m, yaml);
      else append(file, `\n${yaml}`);
    }
    await addRequiredFields();
  });

  test("the edit makes every task stale", async () => {
    expect(await changedTasks()).toEqual(firstPlan.map(({ id }) => id));
  });

  test("npm test fails until the files are generated, and gives the command", async () => {
    // The argument keeps a check that wrongly passes from starting these tests again.
    const { status, stderr } = await copy.npm("test", "no-such-test");
    expect(stderr).toMatch(/openapi\/generated\/openapi\.json\n[\s\S]*run: npm run generate/);
    expect(status).toBe(1);
    expect(await copy.git("status", "--porcelain")).not.toContain("generated");
  }, 300_000);

  test("the second build after the edit is all hits", async () => {
    await build();
    const { output } = await copy.npm("build");
    expect(output).toContain(`${firstPlan.length} cached, ${firstPlan.length} total`);
  }, 600_000);

  test("the page's commands pass, and the suite checks the new operation", async () => {
    const printed = await succeed(copy.path, ["bash", "-ec", blocks.find(({ kind }) => kind === "sh").code]);
    expect(printed).toContain(`${operations.length + 1} of ${operations.length + 1} operations`);
    expect((await copy.npm("start", "--list")).stdout).toContain("listCertificates");
    const changed = (await copy.git("diff", "--name-only")).trim().split("\n");
    expect(changed.filter((file) => !/^openapi\/.*\.yaml$|\/generated\//.test(file))).toEqual([]);
    await succeed(copy.path, ["tools/node_modules/.bin/tsx", "tools/commands/check-generated.ts"]);
  }, 600_000);

  test("the client, the mock, the site and the export all have the operation", async () => {
    const project = linkedProject(copy.path);
    onTestFinished(project.remove);
    const mock = await spawnServer([join(copy.path, "packages/mock/bin.js")]);
    onTestFinished(mock.stop);
    const { code } = blocks.find(({ kind }) => kind === "ts after-edit");
    const files = { "sample.js": code, "wrong.ts": code.replace(".subject", ".id") };
    expect(await typeErrors(project.path, files)).toMatch(
      /^wrong\.ts.*'toUpperCase' does not exist on type 'number'\.\n$/,
    );
    const env = pointingAt({ url: mock.url, apiKey: "test-key" });
    expect(await succeed(project.path, ["node", "sample.js"], env)).toContain("WWW.EXAMPLE.COM\n");
    const site = await (await fetch(`${mock.url}/docs`)).text();
    expect(site.includes("of ti.exposure.certificates()")).toBe(true);

    const commands = blocks.find(({ kind }) => kind === "sh after-edit").code;
    const script = `PATH="$PWD/node_modules/.bin:$PATH"\n${commands}`;
    expect(await succeed(project.path, ["bash", "-ec", script], env)).toContain(
      '"subject":"www.example.com"',
    );
    for (const file of ["certificates.ndjson", "certificates.ecs.ndjson", "certificates.ocsf.ndjson"]) {
      expect(readFileSync(join(project.path, "findings", file), "utf8")).toContain("www.example.com");
    }
  });

  test("the types have the new fields, and the mock's own source still compiles", async () => {
    const project = linkedProject(copy.path);
    onTestFinished(project.remove);
    const fields = Object.entries(NEW_FIELDS).map(([name, [, type]]) => `${name}: ${type}`);
    const code = EDITED_RECORDS.map(
      ({ schema }) => `({}) as import("@threat-intel/types").${schema} satisfies { ${fields} };`,
    );
    expect(await typeErrors(project.path, { "fields.ts": code.join("\n") })).toBe("");
    await succeed(copy.path, [
      "node",
      "tools/node_modules/typescript-native/bin/tsc",
      "--build",
      "packages/mock",
    ]);
  }, 300_000);

  test("the mock serves the new fields, and the site shows them", async () => {
    const mock = await spawnServer([join(copy.path, "packages/mock/bin.js")]);
    const browser = await launchChromium();
    onTestFinished(() => Promise.all([mock.stop(), browser.close()]));
    const page = await browser.newPage();
    await page.goto(`${mock.url}/docs`);
    for (const { id, url } of EDITED_RECORDS) {
      const response = await fetch(`${mock.url}/api/v1/${url}`, {
        headers: { authorization: "Bearer test-key" },
      });
      const body = await response.json();
      const shown = await page.locator(`[id="operation/${id}"]`).innerText({ timeout: 120_000 });
      for (const [name, [type]] of Object.entries(NEW_FIELDS)) {
        const types = (body.data ?? body).map((record) => jsonTypeOf(record[name]));
        expect(new Set(types), name).toEqual(new Set([type]));
        expect(shown).toContain(`"${name}":`);
      }
    }
  }, 300_000);

  test("the suite finds that an unedited server lacks them, and cites the contract", async () => {
    const unedited = await startMock();
    onTestFinished(unedited.close);
    const only = EDITED_RECORDS.map(({ id }) => id).join();
    const command = ["node", "packages/conformance/bin.js", "--only", only, "--json", "report.json"];
    expect((await attempt(copy.path, command, pointingAt(unedited))).status).toBe(1);
    const found = JSON.parse(copy.read("report.json")).checks.filter(({ message }) =>
      message.includes("epss"),
    );
    expect(found).toHaveLength(EDITED_RECORDS.length);
    for (const { id, failure } of EDITED_RECORDS) {
      expect(found.find((check) => check.id.endsWith(id))).toMatchObject({
        status: failure,
        spec: "The contract, where a field was added or changed",
      });
    }
  });
});
