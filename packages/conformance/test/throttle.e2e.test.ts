// Gateways that take the suite most of a minute to see through.
import { test } from "vitest";
import { gateway } from "./support/gateway.ts";
import { on } from "./support/proxy.ts";
import { htmlPage, is } from "./support/tampers.ts";
import { runAgainst } from "./support/trials.ts";

test.concurrent("a limit with no burst does not excuse a route that fails at any pace", async ({
  expect,
}) => {
  const tamper = gateway(
    10,
    0,
    on(is("listPorts"), () => htmlPage(503)),
  );
  const { report } = await runAgainst({ tamper }, { only: ["route/*/listPorts", "route/*/listCves"] });
  expect(report.checks.filter(({ status }) => status === "failed")).toMatchObject([
    { id: "route/answers/listPorts" },
  ]);
});

test.concurrent("a limit on writes alone is waited out", async ({ expect }) => {
  const limit = gateway(1 / 6, 0);
  const tamper = (asked, send) =>
    /create|delete/.test(asked.operation.action) ? limit(asked, send) : send();
  const options = { allowWrites: true, only: ["route/answers/createKeywordEntry"], skip: ["auth"] };
  const { report, before, after } = await runAgainst({ tamper }, options);
  expect(report.summary).toMatchObject({ passed: 1, failed: 0 });
  expect(after).toEqual(before);
});
