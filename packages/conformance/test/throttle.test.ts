// A gateway that throttles with 503, as nginx does. The release tests meet the real one.
import { test } from "vitest";
import { gateway } from "./support/gateway.ts";
import { on, refusal } from "./support/proxy.ts";
import { htmlPage, is } from "./support/tampers.ts";
import { runAgainst } from "./support/trials.ts";

const only = ["listCves", "listPorts", "writes/*/*KeywordEntr*"];
const skip = ["concurrent", "count-concurrent", "round-trip", "moved"];

test.concurrent("slows a run down, and neither fails nor warns", async ({ expect }) => {
  const { report, before, after } = await runAgainst(
    { tamper: gateway(15, 2) },
    { only, skip, allowWrites: true },
  );
  expect(
    report.checks.filter(({ status, message }) => status !== "passed" && !message.startsWith("needs")),
  ).toEqual([]);
  expect(report.limitedRequests).toBeGreaterThan(2);
  expect(after).toEqual(before);
});

test.concurrent("does not excuse a route that fails at any pace", async ({ expect }) => {
  const tamper = gateway(
    15,
    2,
    on(is("listPorts"), () => htmlPage(503)),
  );
  const { report } = await runAgainst(
    { tamper },
    { only: ["route/*/listPorts", "route/*/listCves", "route/*/listHosts"] },
  );
  expect(report.checks.filter(({ status }) => status === "failed")).toMatchObject([
    { id: "route/answers/listPorts" },
  ]);
});

test.concurrent("is waited out if it covers one route only, and for seconds", async ({ expect }) => {
  let reopensAt;
  const tamper = on(is("listCves"), ({ query }, send) => {
    if (query.page) reopensAt ??= Date.now() + 4000;
    return Date.now() < reopensAt ? htmlPage(503) : send();
  });
  const { report } = await runAgainst({ tamper }, { only: ["paging/page-parameter/listCves"] });
  expect(report.summary).toMatchObject({ passed: 1, failed: 0 });
});

test.concurrent("that leaves no time to finish makes the run inconclusive, and nothing is diagnosed", async ({
  expect,
}) => {
  const { report } = await runAgainst({ tamper: gateway(8, 0) }, { maxTimeMs: 5000 });
  expect(report).toMatchObject({ exitCode: 2, cutShort: "rate-limit", summary: { failed: 0, warned: 0 } });
  expect(report.readiness.filter(({ status }) => status === "needs-profile")).toEqual([]);
});

test.concurrent("a list that a 429 cuts short is not said to need a profile", async ({ expect }) => {
  const limited = { ...refusal(429), headers: { "retry-after": "3600" } };
  const tamper = ({ query }, send) => (query.page === "2" ? limited : send());
  const { report } = await runAgainst({ tamper }, { only: ["paging/*/listPorts"] });
  expect(report.readiness.find(({ name }) => name === "ports")).toMatchObject({ status: "unknown" });
});

test.concurrent("maxRate keeps requests apart", async ({ expect }) => {
  const options = { only: ["paging/next-page/listCves", "paging/next-page/listPorts"], maxRate: 10 };
  const { report, requests } = await runAgainst({}, options);
  expect(report.durationMs).toBeGreaterThanOrEqual((requests.length - 1) * 100);
  await expect(runAgainst({}, { maxRate: 0 })).rejects.toThrow("--max-rate takes");
});
