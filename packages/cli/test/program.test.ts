import { expect, test } from "vitest";
import { runInProcess } from "./harness.ts";

const run = (line, env = {}) => runInProcess(line === "" ? [] : line.split(" "), env);

test.each([
  ["help watchlist sync", "--max-deletes"],
  ["watchlist sync a.csv --retries x --help", "--max-deletes"],
  ["watchlist list -h", "--api-key-file"],
  ["export --help", "--reveal-secrets"],
  ["--base-url x --help", "Commands:"],
])("%s shows help with examples", async (line, text) => {
  const { code, stdout } = await run(line);
  expect(code).toBe(0);
  expect(stdout).toContain(text);
  expect(stdout).toContain("Examples:\n  threat-intel ");
});

test.each([
  ["", "Name a command"],
  ["watchlist", "Name a command. See threat-intel watchlist --help"],
  ["statsu", "Did you mean status?"],
  ["mock --port 1", "Run: threat-intel-mock"],
  ["help conformance", "Run: threat-intel-conformance"],
  ["hunter2", "no such command"],
  ["status --max-age 2h", "status DIR"],
  ["status . --max-age 26", "a number and a unit"],
  ["notify .", "--min-severity"],
  ["status hunter2", "no such folder"],
  ["status --apikey=hunter2", "Unknown option --apikey"],
  ["--api-key=hunter2 status", "Put --api-key after the command's name"],
  ["watchlist --dry-run sync a.csv", "Put --dry-run after the command's name"],
  ["status -khunter2", "Unknown option -k"],
  ["status --retries hunter2", "--retries takes a whole number"],
  ["status --api-key hunter2 --api-key-file a", "cannot be used with"],
  ["status --base-url https://me:hunter2@ti.test", "--base-url must be a URL"],
  ["status --base-url https://ti.test --api-key-file hunter2", "no such file"],
  ["status --base-url https://ti.test", "THREAT_INTEL_API_KEY"],
  ["status", "THREAT_INTEL_BASE_URL"],
  ["status --profile=", "--profile is empty"],
  ["watchlist sync", "Missing required argument 'file'"],
  ["watchlist sync absent.csv", "no such file"],
  ["watchlist sync a.csv --kind hunter2", "--kind takes one of asset, domain"],
  ["watchlist sync a.csv --group --dry-run", "--group needs a value"],
  ["watchlist list --format hunter2", "--format takes one of table, csv"],
])("%j exits 2 and says why, with no secret", async (line, cause) => {
  const { code, stdout, stderr } = await run(line);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr.trimEnd().split("\n").at(-1)).toContain(cause);
  expect(stderr).not.toContain("hunter2");
});
