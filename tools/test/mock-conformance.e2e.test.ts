import { runConformance } from "@threat-intel/conformance";
import { startMock } from "@threat-intel/mock";
import { expect, onTestFinished, test } from "vitest";

const cve = { cve_id: "CVE-2099-1", base_severity: "LOW", match_status: "open", matched_assets: [] };
const card = {
  cardid: "c1",
  userid: "u1",
  cardnumber: "00099912****3456",
  expirydate: null,
  bank_name: null,
};

const legalServers = {
  "the sample account": {},
  "another seed": { seed: 7 },
  "no watchlists": { empty: true },
  "no records": { records: 0 },
  "one record": { records: 1 },
  "a last page that is full": { records: 100 },
  "a million records": { records: 1_000_000 },
  "a record a page": { records: 4, pageSize: 1 },
  "one page": { pageSize: 500 },
  "wrapped deletes": { deleteShape: "wrapped" },
  "billing denied": { billing: "denied" },
  "small quotas": { quotas: { domains: 3, keywords: 10, bins: 2 } },
  "quotas of none": { empty: true, quotas: { domains: 0, keywords: 0, bins: 0 } },
  throttling: { faults: [{ operation: "listCves", status: 429, retryAfter: 0, times: 2 }] },
  "slow answers": { faults: [{ operation: "*", delayMs: 5 }] },
  "data of its own": {
    data: {
      groups: ["Ours"],
      entries: { domain: ["shop.example"], bin: ["000999"] },
      records: { listCves: [cve], listPaymentCards: [card] },
    },
  },
};

/** Writes are most of a run, and only these settings bear on them. */
const bearsOnWrites = (scenario) =>
  ["empty", "deleteShape", "billing", "quotas", "data"].some((name) => name in scenario);

async function findingsOn(scenario) {
  const mock = await startMock({ scenario });
  onTestFinished(mock.close);
  const report = await runConformance({
    baseUrl: mock.url,
    apiKey: mock.apiKey,
    exhaustQuota: bearsOnWrites(scenario),
    maxPages: 6,
  });
  expect(report.leftovers).toEqual([]);
  expect(report.summary.passed).toBeGreaterThan(150);
  return report.checks.filter(({ status }) => status === "failed" || status === "warned");
}

test.each(Object.entries(legalServers))("the suite passes against %s", async (_, scenario) => {
  expect(await findingsOn(scenario)).toEqual([]);
});

test("the suite only warns of a 503 that clears, and fails one that stays", async () => {
  const fault = { operation: "listPorts", status: 503 };
  expect(await findingsOn({ faults: [{ ...fault, times: 1 }] })).toMatchObject([{ status: "warned" }]);
  expect(await findingsOn({ faults: [fault] })).toContainEqual(expect.objectContaining({ status: "failed" }));
});
