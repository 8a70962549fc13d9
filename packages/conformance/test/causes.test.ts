// A report that can be acted on.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { toText } from "../src/reports/text.ts";
import { scratchFile } from "./support/command.ts";
import { edit, on, refusal } from "./support/proxy.ts";
import { htmlPage, is, keyed } from "./support/tampers.ts";
import { runAgainst } from "./support/trials.ts";

async function pageOf(plan, options) {
  const html = scratchFile("report.html");
  const { report } = await runAgainst(plan, { ...options, html });
  return { report, page: readFileSync(html, "utf8") };
}

test("an outage is one card, which lists its operations and is the target of every link", async () => {
  const tamper = on(
    ({ path }) => /dataleaks|exposure|v1\/ransom/.test(path),
    () => htmlPage(502),
  );
  const { report, page } = await pageOf({ tamper }, { concurrency: 64 });
  expect(report.summary.failed).toBeGreaterThan(40);
  const [card, ...others] = page.match(/<article.*?<\/article>/gs);
  expect(others).toEqual([]);
  expect(card).toContain("Status 502 from 17 operations");
  expect(card).toContain("GET /api/v1/exposure/ports");
  for (const [, id] of page.matchAll(/href="#(.*?)"/g)) expect(page).toContain(`id="${id}"`);
  expect(toText(report, false).match(/^✗/gm)).toHaveLength(1);
});

test("an operation that only refused is not shown as passed", async () => {
  const { report, page } = await pageOf({ scenario: { empty: true } }, { only: ["listCredentials"] });
  expect(report.summary.passed).toBeGreaterThan(0);
  expect(page).toMatch(/<th scope="row"><div><span class="status skipped">Not exercised/);
  expect(toText(report, false)).toMatch(/Not exercised.*\n {2}GET \/api\/v1\/dataleaks\/credentials\n/);
});

test("a run that cannot start replaces last night's reports, but not its own baseline", async () => {
  const [html, junit, json] = ["html", "xml", "json"].map(scratchFile);
  const only = ["getHealth"];
  await runAgainst({}, { html, junit, json, only });
  const baseline = readFileSync(json, "utf8");
  const down = { tamper: () => refusal(401) };
  await expect(runAgainst(down, { html, junit, json, baseline: json, only })).rejects.toThrow(
    "refused the API key",
  );
  for (const file of [html, junit])
    expect(readFileSync(file, "utf8")).toMatch(/^(?!.*PASSED).*could not run\. .*refused the API key/s);
  expect(readFileSync(json, "utf8")).toBe(baseline);

  await expect(runAgainst(down, { json, only })).rejects.toThrow();
  expect(JSON.parse(readFileSync(json, "utf8"))).toMatchObject({ exitCode: 2, cutShort: "could-not-run" });
});

test("a warning from a MUST check is labelled as a warning, and its curl line says what USERID is", async () => {
  const tamper = on(
    is("getVictimProfile"),
    keyed(() => refusal(403)),
  );
  const { page } = await pageOf({ tamper }, { only: ["route/answers/getVictimProfile"] });
  expect(page).toContain("(a warning, which does not fail the run)");
  expect(page).toContain(
    "# In place of USERID, put the userid of a record from /api/v1/dataleaks/paymentcards/bins.",
  );
});

test("statistics that go on counting what was deleted warn", async () => {
  let most = 0;
  const neverFalling = edit((stats) => {
    most = Math.max(most, stats.bins);
    return { ...stats, bins: most };
  });
  const { report } = await runAgainst(
    { tamper: on(is("getWatchlistStats"), neverFalling) },
    { allowWrites: true, only: ["writes/stats/createBinEntry"] },
  );
  expect(report.checks).toMatchObject([{ status: "warned" }]);
});
