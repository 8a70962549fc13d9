import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { command, scratchFile, serve } from "./support/command.ts";
import { assign, edit, on, refusal, replace } from "./support/proxy.ts";
import { hasKey, is } from "./support/tampers.ts";
import { checkIds, runAgainst } from "./support/trials.ts";

const limited = { ...refusal(429), headers: { "retry-after": "3600" } };
const unmasked = on(
  is("listPaymentCards"),
  edit(({ data }, { query }) => assign(data[0], { cardnumber: `${query.bin}4567890123` })),
);

/** From the given request on, every request gets the same reply. */
function from(first, reply, before = (_, send) => send()) {
  let count = 0;
  return (asked, send) =>
    ++count >= first && asked.operation.id !== "getHealth" ? reply : before(asked, send);
}

describe("a run that is cut short", () => {
  test("by a rate limit is inconclusive, exits 2, and still writes its reports", async () => {
    const { baseUrl } = await serve({ tamper: from(5, limited, unmasked) });
    const [json, junit, html] = ["json", "xml", "html"].map(scratchFile);
    const { code, stdout } = await command([
      "--base-url",
      baseUrl,
      "--json",
      json,
      "--junit",
      junit,
      "--html",
      html,
    ]);
    expect(code).toBe(2);
    expect(stdout).toMatch(/\nINCONCLUSIVE: a rate limit cut the run short\. .*\n$/);
    expect(JSON.parse(readFileSync(json, "utf8"))).toMatchObject({ cutShort: "rate-limit", exitCode: 2 });
    expect(readFileSync(junit, "utf8")).toContain('<error message="INCONCLUSIVE');
    expect(readFileSync(html, "utf8")).toContain("INCONCLUSIVE");
  });

  test.each([1, 20, 101, 170])("by a rate limit from request %i on stops sending", async (first) => {
    const { report, requests } = await runAgainst({ tamper: from(first, limited) });
    expect(report).toMatchObject({ exitCode: 2, cutShort: "rate-limit", summary: { failed: 0 } });
    expect(requests.length).toBeLessThan(first + 25);
  });

  test.each([
    [401, 2],
    [401, 101],
    [403, 101],
    [401, 170],
  ])("by %i for the key from request %i on fails nothing, and stops sending", async (status, first) => {
    const { report, requests } = await runAgainst({ tamper: from(first, refusal(status)) });
    expect(report).toMatchObject({ exitCode: 2, cutShort: "key-refused", summary: { failed: 0, warned: 0 } });
    expect(report.verdict).toMatch(/^INCONCLUSIVE: the server stopped accepting the API key/);
    expect(requests.length).toBeLessThan(first + 30);
  });

  test("by announced maintenance fails nothing", async () => {
    const { report } = await runAgainst({ tamper: from(30, { ...limited, status: 503 }) });
    expect(report).toMatchObject({ exitCode: 2, cutShort: "maintenance", summary: { failed: 0 } });
  });

  test("in the middle of its writes fails nothing, and lists what it left", async () => {
    const tamper = from(25, refusal(401));
    const { report, before, after } = await runAgainst(
      { tamper },
      { allowWrites: true, only: ["*KeywordEntr*"] },
    );
    expect(report).toMatchObject({ exitCode: 2, summary: { failed: 0 } });
    expect(report.leftovers).toHaveLength(after.flat().length - before.flat().length);
  });

  test.each([limited, refusal(401)])(
    "still fails for a MUST that had failed before the $status",
    async (reply) => {
      const options = { only: ["listPaymentCards"], concurrency: 1 };
      const { requests } = await runAgainst({ tamper: unmasked }, options);
      const { report } = await runAgainst({ tamper: from(requests.length - 3, reply, unmasked) }, options);
      expect(report.exitCode).toBe(1);
      expect(report.verdict).toMatch(/^FAILED: 1 MUST check failed\. Also, /);
    },
  );

  test("calls no known failure stale", async () => {
    const knownFailures = scratchFile("known.txt");
    writeFileSync(knownFailures, "records/masked-cardnumber");
    const tamper = (asked, send) => (asked.query.page === "2" ? limited : send());
    const { report } = await runAgainst({ tamper }, { knownFailures, only: ["records/masked-cardnumber"] });
    expect(report).toMatchObject({ exitCode: 2, summary: { passed: 1, failed: 0 } });
  });

  test("is told from a lockout of bad keys", async () => {
    const only = ["auth/*/listCves"];
    const lockout = await runAgainst({ tamper: replace(401, limited) }, { only });
    expect(lockout.report.exitCode).toBe(0);
    let isLimited = false;
    const tamper = (asked, send) => {
      isLimited ||= !hasKey(asked);
      return isLimited ? limited : send();
    };
    expect((await runAgainst({ tamper }, { only })).report.exitCode).toBe(2);
  });
});

test("an empty account is inconclusive, and exits 0", async () => {
  const { report } = await runAgainst({ scenario: { empty: true, records: 0 } });
  expect(report).toMatchObject({ verdict: expect.stringMatching(/^INCONCLUSIVE/), exitCode: 0 });
});

test("a filtered run names its filter and what that left out", async () => {
  const { report } = await runAgainst({ tamper: unmasked }, { only: ["listPorts"] });
  const leftOut = checkIds.length - report.checks.length;
  expect(report.verdict).toMatch(
    new RegExp(`^PASSED.* partial run: --only listPorts left out ${leftOut} checks\\.$`),
  );
  expect(report.leftOut).toEqual([
    { reason: "not selected by --only listPorts", checks: leftOut },
    { reason: "needs --bad-input", checks: 1 },
  ]);
});

test("every report gives its time, its options, what was left out, and what its terms mean", async () => {
  const { baseUrl } = await serve();
  const [json, junit, html] = ["json", "xml", "html"].map(scratchFile);
  const flags = ["--only", "getVictimProfile", "--max-pages", "3", "--victim-id", "usr-000123-1"];
  const { stdout } = await command([
    "--base-url",
    baseUrl,
    ...flags,
    "--json",
    json,
    "--junit",
    junit,
    "--html",
    html,
  ]);
  const report = JSON.parse(readFileSync(json, "utf8"));
  expect(report.options).toMatchObject({ only: ["getVictimProfile"], maxPages: 3, inputs: ["victimId"] });
  for (const text of [stdout, readFileSync(junit, "utf8"), readFileSync(html, "utf8")]) {
    for (const part of [
      report.startedAt.slice(0, 10),
      "--max-pages 3",
      "needs --bad-input",
      report.terms.MUST,
      "A numbered part",
    ]) {
      expect(text).toContain(part);
    }
    expect(text).not.toContain("usr-000123-1");
  }
  expect(readFileSync(junit, "utf8").match(/<test(suites?|case) (?![^>]* time="[\d.]+")/g)).toBeNull();
});

test("an error's body is judged although another check was still retrying after it", async () => {
  let attempts = 0;
  const tamper = on(is("listPorts"), (asked, send) =>
    asked.authorization && ++attempts === 1 ? { status: 500, raw: "Oops" } : send(),
  );
  const only = ["route/answers/listPorts", "errors/body/listPorts"];
  const { report } = await runAgainst({ tamper }, { only });
  expect(report.checks.map(({ status }) => status)).toEqual(["warned", "warned"]);
});
