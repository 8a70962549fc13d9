import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { runConformance } from "../dist/index.js";
import { serve } from "./support/command.ts";
import { apiKey, on, refusal } from "./support/proxy.ts";
import { is, keyed } from "./support/tampers.ts";

const shell = (line, variables) =>
  promisify(execFile)("bash", ["-c", `${line} -s --noproxy '*'`], {
    env: { PATH: process.env.PATH, THREAT_INTEL_API_KEY: apiKey, ...variables },
  });

test.each([
  ["createRansomEntry", { GROUP_ID: "grp-77" }, { body: { watchlistid: "grp-77" } }],
  [
    "updateKeywordEntry",
    { RECORD_ID: "88", GROUP_ID: "grp-77" },
    { id: "88", body: { watchlistid: "grp-77" } },
  ],
  ["deleteBinEntries", { RECORD_IDS: "88,89" }, { body: { ids: [88, 89] } }],
  ["deleteWatchlistGroups", { RECORD_IDS: '"grp-77"' }, { body: { ids: ["grp-77"] } }],
])(
  "the curl line of a failed %s says that it writes, and runs only with fresh ids",
  async (id, variables, sent) => {
    const { baseUrl, requests } = await serve({
      tamper: on(
        is(id),
        keyed(() => refusal(405)),
      ),
    });
    const { checks } = await runConformance({
      baseUrl,
      apiKey,
      allowWrites: true,
      only: [`route/answers/${id}`],
    });
    const { curl } = checks[0];
    expect(curl).toMatch(/^# This request writes to the account\. First set .*\ncurl /);

    const count = requests.length;
    await expect(shell(curl, {})).rejects.toThrow("not set");
    expect(requests).toHaveLength(count);
    await shell(curl, variables);
    expect(requests.slice(count)).toMatchObject([{ operation: { id }, ...sent }]);
  },
);
