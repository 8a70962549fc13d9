import { test } from "vitest";
import { legalServers } from "./support/legal.ts";
import { runAgainst, wrongsDoneTo } from "./support/trials.ts";

test.concurrent.for(Object.keys(legalServers))(
  "passes, and leaves as it was, a server that %s",
  async (name, { expect }) => {
    expect(await wrongsDoneTo(legalServers[name]())).toEqual([]);
  },
);

test.concurrent.for([
  ["has no records", "schema/records/listCves", "skipped", "records not checked"],
  ["has an empty account", "route/answers/listPaymentCards", "skipped", "supply --bin"],
  ["has lists longer than the walk", "schema/records/listCves", "passed", "only the first 25 pages"],
  ["ignores page where it is not stated", "paging/page-parameter/listCves", "warned", "the first again"],
  ["crashes past the last page", "paging/past-the-end/listCves", "warned", "500"],
  ["lists a subdomain on two pages", "paging/no-overlap/listSubdomains", "warned", "no stated id"],
  ["changes once while it is read", "paging/no-overlap/listCves", "passed", ""],
  ["keeps changing while it is read", "paging/no-overlap/listCves", "warned", "kept changing"],
  ["refuses the assumed request bodies", "writes/shown/createBinEntry", "skipped", "assumed request body"],
  ["names entry fields otherwise", "schema/records/listPaymentCards", "passed", ""],
  ["names entry fields otherwise", "writes/count/deleteBinEntries", "passed", ""],
  ["refuses a bad key with 403", "auth/wrong-key/listCves", "warned", "assumed 401"],
  ["locks out bad keys for an hour", "auth/wrong-key/listCves", "skipped", "rate limit"],
  ["is at its quotas already", "quota/refusal/createBinEntry", "passed", ""],
  ["has quotas out of reach", "quota/refusal/createBinEntry", "skipped", "--max-creates"],
])("on a server that %s, %s is %s", async ([name, id, status, words], { expect }) => {
  const { report } = await runAgainst(legalServers[name](), {
    only: [id],
    exhaustQuota: true,
    maxCreates: 9,
  });
  expect(report.checks).toMatchObject([{ status, message: expect.stringContaining(words) }]);
});

test.concurrent.for(["has no records", "denies everything for billing"])(
  "is inconclusive on a server that %s",
  async (name, { expect }) => {
    const { report } = await runAgainst({ ...legalServers[name](), scenario: { empty: true, records: 0 } });
    expect(report.verdict).toMatch(/^INCONCLUSIVE: .*almost nothing/);
  },
);
