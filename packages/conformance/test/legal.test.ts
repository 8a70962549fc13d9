// What single checks make of unusual servers. legal.e2e.test.ts runs the whole suite on each.
import { test } from "vitest";
import { legalServers } from "./support/legal/index.ts";
import { everyCheck, runAgainst } from "./support/trials.ts";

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
  [
    "has a growing newest-first list that is longer than the walk",
    "paging/no-overlap/listPaymentCards",
    "warned",
    "kept changing",
  ],
  [
    "has a newest-first list that gains over a page at each request",
    "paging/no-overlap/listPaymentCards",
    "warned",
    "kept changing",
  ],
  ["counts an empty page after its last", "paging/last-page/listCves", "warned", "empty"],
  ["gives the records in hand as pageSize", "paging/full-pages/listCves", "passed", ""],
  ["has lists that fill their last page", "paging/last-page/listCves", "passed", ""],
  ["takes only the ransomware groups that it lists", "writes/shown/updateRansomEntry", "passed", ""],
  ["takes only the ransomware groups that it lists", "auth/no-key/createRansomEntry", "passed", ""],
  [
    "takes no ransomware group of the suite's",
    "route/answers/createRansomEntry",
    "skipped",
    '"Validation failed; group: is not acceptable"',
  ],
  ["takes only the BINs of card schemes", "quota/refusal/createBinEntry", "passed", ""],
  ["takes only BINs of eight digits", "scope/follows/listPaymentCards", "passed", ""],
  ["takes only addresses as assets, and not of one range", "isolation/update/updateAssetEntry", "passed", ""],
  ["holds a new BIN for review", "scope/follows/listPaymentCards", "warned", "review"],
  ["holds every BIN for review", "scope/inside/listPaymentCards", "warned", "review"],
  [
    "holds every BIN for review",
    "isolation/scope/listPaymentCards",
    "skipped",
    "closed to this workspace too",
  ],
  ["cuts values to 20 characters", "writes/shown/createWatchlistGroup", "warned", "cut short"],
  ["gives a cursor as the currentPage of its only page", "paging/current-page/listCves", "passed", ""],
  ["counts fewer entries than it lists", "records/counts/getWatchlistStats", "warned", "domains is 1"],
  ["counts only active domains", "writes/stats/createDomainEntry", "warned", "changed by 0"],
  ["updates its statistics only at night", "writes/stats/createKeywordEntry", "warned", "changed by 0"],
  ["cuts a long value short", "bad-input/body/createKeywordEntry", "warned", "shows only 100"],
  [
    "has a token that keeps the card's visible digits",
    "records/no-full-number/listPaymentCards",
    "warned",
    "may be",
  ],
  ["stores names in upper case", "writes/round-trip/createKeywordEntry", "warned", "other capitals"],
  [
    "has one quota for domains and keywords together",
    "quota/only-creates/createDomainEntry",
    "warned",
    "a new keyword",
  ],
  ["answers bad input with a 500 and the error body", "bad-input/parameters/listCves", "warned", "500"],
  ["has a gateway that limits the size of a request", "bad-input/parameters/listCves", "warned", "414"],
  [
    "gives a 500 for a create in a group that it does not find",
    "isolation/create/createBinEntry",
    "warned",
    "500",
  ],
  ["gives both keys the same workspace", "isolation/delete/deleteBinEntries", "skipped", "same workspace"],
  ["gives both keys the same workspace", "isolation/scope/listPaymentCards", "skipped", "same workspace"],
  [
    "counts ids for each workspace, and has many in the other",
    "isolation/delete/deleteKeywordEntries",
    "passed",
    "",
  ],
])("on a server that %s, %s is %s", async ([name, id, status, words], { expect }) => {
  const { report } = await runAgainst(legalServers[name](), {
    ...everyCheck,
    only: [id],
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
