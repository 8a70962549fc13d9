import { expect, test } from "vitest";
import { runConformance } from "../dist/index.js";
import { serve } from "./support/command.ts";
import { apiKey, replace } from "./support/proxy.ts";

test("the curl line for an unknown CVE has the id that was sent", async () => {
  const { baseUrl } = await serve({ tamper: replace(404, { status: 200, body: { data: {} } }) });
  const { checks } = await runConformance({ baseUrl, apiKey, only: ["errors/unknown-id"] });
  expect(checks.map(({ curl }) => curl)).toContainEqual(expect.stringMatching(/\/CVE-\d{4}-9+'$/));
});
