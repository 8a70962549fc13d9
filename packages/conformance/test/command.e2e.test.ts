import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { command, scratchFile, serve } from "./support/command.ts";
import { fullRun, isSkipped, skipped } from "./support/expected.ts";
import { apiKey, assign, edit, on, refusal, replace, startServer } from "./support/proxy.ts";
import { htmlPage, is } from "./support/tampers.ts";
import { bin, checkIds, runAgainst } from "./support/trials.ts";

const brokenPaging = {
  tamper: on(
    is("listCves"),
    edit(({ paging }) => assign(paging?.hasMore === false && paging, { nextPage: 0 })),
  ),
};
const brokenId = "paging/next-page/listCves";

test("--mock passes every check, whatever the environment holds", async () => {
  const live = await serve();
  const json = scratchFile("new/report.json");
  const env = { THREAT_INTEL_BASE_URL: live.baseUrl, HTTP_PROXY: live.baseUrl };
  const { code, stdout, stderr } = await command(["--mock", "--json", json], env);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toContain(`${fullRun}\nPASSED`);
  expect(live.requests).toEqual([]);
  expect(JSON.parse(readFileSync(json, "utf8"))).toMatchObject({
    version: 1,
    summary: { passed: checkIds.length - skipped, failed: 0, warned: 0, skipped },
    checks: checkIds.map((id) => ({
      id,
      level: expect.stringMatching(/^(MUST|SHOULD)$/),
      status: isSkipped(id) ? "skipped" : "passed",
      message: expect.any(String),
    })),
  });
});

test("a failure exits 1, and says what was expected and seen, where that is stated, and how to see it again", async () => {
  const { baseUrl } = await serve(brokenPaging);
  const { code, stdout } = await command(["--only", "paging/next-page"], {
    THREAT_INTEL_BASE_URL: `${baseUrl}/api/v1/`,
  });
  expect(code).toBe(1);
  expect(stdout).toContain(`✗ ${brokenId}  GET /api/v1/exposure/cves
  Expected: \`nextPage\` is null exactly when \`hasMore\` is false
  Seen:     hasMore is false, so nextPage must be null; it is 0
  Source:   Part 2, Paging object
  curl -i -H "Authorization: Bearer $THREAT_INTEL_API_KEY" '${baseUrl}/api/v1/exposure/cves?page=3'`);
});

describe("exits 2 with one line", () => {
  const expectRefusal = ({ code, stdout, stderr }, words) => {
    expect({ code, stdout, stderr }).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(/^.+\n$/),
    });
    expect(stderr).toContain(words);
    expect(stderr).not.toContain(apiKey);
  };

  test.each([
    [[], "no target", {}],
    [[], "no target", { THREAT_INTEL_BASE_URL: " " }],
    [["--base-url", ""], "no target", { THREAT_INTEL_BASE_URL: "http://127.0.0.1" }],
    [["--mock", "--base-url", "http://127.0.0.1"], "two targets", {}],
    [["--base-url", apiKey], "not an http or https URL", {}],
    [["--base-url", `http://me:${apiKey}@127.0.0.1`], "password", {}],
    [["--base-url", "http://127.0.0.1"], "no API key", { THREAT_INTEL_API_KEY: "" }],
    [["--base-url", "http://127.0.0.1"], "header cannot carry", { THREAT_INTEL_API_KEY: `${apiKey}\nx` }],
    [["--mock", "--api-key", apiKey], "THREAT_INTEL_API_KEY", {}],
    [["--mock", apiKey], "no flag", {}],
    [["--mock", "--max-pages", "many"], "--max-pages takes a whole number", {}],
    [["--mock", "--only", "pagign"], "No check matches", {}],
    [["--mock", "--json", "."], "Cannot write", {}],
    [["--mock", "--known-failures", "no-such-file"], "Cannot read", {}],
    [["--mock", "--profile", "no-such-file"], "Cannot read no-such-file", {}],
    [["--mock", "--baseline", ""], "--baseline needs a file", {}],
    [["--mock", "--fail-on-drift"], "needs --baseline", {}],
    [
      ["--base-url", "http://127.0.0.1", "--api-key-file", apiKey],
      "Cannot read the file given to --api-key-file",
      {},
    ],
  ])("for %j: %s", async (args, words, env) => expectRefusal(await command(args, env), words));

  test.each([
    ["refused the API key", {}, { THREAT_INTEL_API_KEY: "another" }],
    ["refused the API key", { tamper: replace(401, { status: 403 }) }, { THREAT_INTEL_API_KEY: "another" }],
    ["has none of the routes", { tamper: () => refusal(404) }, {}],
    ["redirects", { tamper: () => ({ status: 301 }) }, {}],
    ["is not serving", { tamper: () => refusal(502) }, {}],
    [
      "refused the request: the status is 413 and the body is not JSON. Check the base URL",
      { tamper: () => htmlPage(413) },
      {},
    ],
  ])("when the server %s", async (words, plan, env) => {
    expectRefusal(await command(["--base-url", (await serve(plan)).baseUrl], env), words);
  });

  test("when a report would overwrite another file of the run", async () => {
    const file = scratchFile("known.txt");
    writeFileSync(file, brokenId);
    for (const flag of ["--known-failures", "--junit"])
      expectRefusal(await command(["--mock", flag, file, "--json", file]), "named twice");
    expect(readFileSync(file, "utf8")).toBe(brokenId);
  });

  test("when the server is down", async () => {
    const server = await startServer();
    await server.close();
    expectRefusal(await command(["--base-url", server.baseUrl]), "ECONNREFUSED");
  });

  test("when --mock has no mock", async () => {
    const [from, to] = [dirname(bin), scratchFile("conformance")];
    for (const name of ["bin.js", "dist", "package.json"])
      cpSync(join(from, name), join(to, name), { recursive: true });
    mkdirSync(join(to, "node_modules"));
    for (const name of Object.keys(JSON.parse(readFileSync(join(to, "package.json"), "utf8")).dependencies)) {
      symlinkSync(join(from, "node_modules", name), join(to, "node_modules", name));
    }
    expectRefusal(await command(["--mock"], {}, join(to, "bin.js")), "is not installed. Run: npm install");
  });
});

test("--list follows --only and --skip, and needs no target", async () => {
  const { stdout } = await command([
    "--list",
    "--only",
    "auth/*/listCves,getHealth",
    "--skip",
    "errors",
    "--skip",
    "no-key",
  ]);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => line.split(/ +/, 2).join(" ")),
  ).toEqual([
    "route/answers/getHealth MUST",
    "schema/assumed/getHealth SHOULD",
    "auth/not-needed/getHealth MUST",
    "auth/wrong-key/listCves MUST",
    "auth/other-spellings/listCves MUST",
  ]);
});

test("--api-key-file gives the key, as an editor saves it, in place of the environment's", async () => {
  const { baseUrl } = await serve();
  const file = scratchFile("key");
  writeFileSync(file, `\uFEFF${apiKey}\r\n`);
  const args = ["--base-url", baseUrl, "--only", "route/answers/listCves", "--api-key-file", file];
  expect(await command(args, { THREAT_INTEL_API_KEY: "another" })).toMatchObject({ code: 0, stderr: "" });
});

test("a flag supplies an input in place of the account's", async () => {
  const server = await serve();
  const only = ["--only", "route/answers/listPaymentCards,route/answers/getCve"];
  const { code } = await command([
    "--base-url",
    server.baseUrl,
    ...only,
    "--bin",
    "000456",
    "--cve-id",
    "CVE-2099-10003",
  ]);
  expect(code).toBe(0);
  expect(new Set(server.requests.flatMap(({ id, query }) => id ?? query.bin ?? []))).toEqual(
    new Set(["000456", "CVE-2099-10003"]),
  );
});

describe("--known-failures", () => {
  const withList = async (content, only = ["paging/next-page"]) => {
    const knownFailures = scratchFile("known.txt");
    writeFileSync(knownFailures, content);
    const { report } = await runAgainst(brokenPaging, { knownFailures, only });
    return report.checks
      .filter(({ status }) => status !== "passed")
      .map(({ status, message }) => `${status}: ${message}`);
  };
  const list = `version: 1\n# Reported to the vendor\n\n  ${brokenId}  # since May\n`;
  const excused = expect.stringMatching(/^warned: known failure: hasMore is false/);

  test.each([
    ["plain", list],
    ["with a BOM and CRLF", `\uFEFF${list.replaceAll("\n", "\r\n")}`],
    ["in UTF-16", Buffer.from(`\uFEFF${list}`, "utf16le")],
    ["in big-endian UTF-16 with no BOM", Buffer.from(list, "utf16le").swap16()],
    ["as a pattern", "paging/next-page/*Cves"],
  ])("lets a listed failure pass: %s", async (_, content) =>
    expect(await withList(content)).toEqual([excused]),
  );

  test("fails on a line that passes or matches nothing, but not on one that did not run", async () => {
    expect(await withList(`${brokenId}\npaging/next-page/listPorts\nno/such/check\nauth`)).toEqual([
      excused,
      expect.stringMatching(/^failed: .*listPorts no longer fails; remove line 2/),
      expect.stringMatching(/^failed: .*matches no check; remove line 3/),
    ]);
  });

  test("keeps a line whose check now only warns", async () => {
    const knownFailures = scratchFile("known.txt");
    const id = "records/counts/getWatchlistStats";
    writeFileSync(knownFailures, id);
    const tamper = on(
      is("getWatchlistStats"),
      edit((body) => assign(body, { bins: 0 })),
    );
    const { report } = await runAgainst({ tamper }, { knownFailures, only: [id] });
    expect(report).toMatchObject({ exitCode: 0, checks: [{ id, status: "warned" }] });
  });

  test("names a line that is not an id, and a version that it cannot read", async () => {
    await expect(withList("\nauth, paging")).rejects.toThrow("Line 2");
    await expect(withList("version: 2")).rejects.toThrow("reads version 1");
  });
});
