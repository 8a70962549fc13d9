// The benchmark plants every fault on every operation. This plants enough to try each fault and each check.
import { expect, test } from "vitest";
import { faults } from "./support/faults.ts";
import { mutants } from "./support/mutants.ts";
import { checkIds, inPool, missOf, runAgainst, trialsOf } from "./support/trials.ts";

const areas = [...new Set(checkIds.map((id) => id.split("/")[0]))];
const trials = faults.flatMap(trialsOf);
const missesOf = async (chosen) => (await inPool(chosen, 16, missOf)).filter(Boolean);

// A check's own fault takes turns among those that it has.
const chosen = new Set(
  checkIds.map((id, index) => {
    const own = trials.filter(({ checkId }) => checkId === id);
    return own[index % own.length];
  }),
);
for (const fault of faults) {
  if (![...chosen].some((trial) => trial?.fault === fault))
    chosen.add(trials.find((trial) => trial.fault === fault));
}

test("every check has a fault", () => {
  expect(checkIds.filter((id) => !trials.some(({ checkId }) => checkId === id))).toEqual([]);
});

test.each(areas)("every %s check catches a fault of its own, and each such fault is caught", async (area) => {
  const own = [...chosen].filter(({ checkId }) => checkId.startsWith(`${area}/`));
  expect(own.length).toBeGreaterThan(10);
  expect(await missesOf(own)).toEqual([]);
});

test("with no fault planted, each rule passes when it is run alone", async () => {
  const rules = [...new Set(checkIds.map((id) => id.replace(/\/[^/]+$/, "")))];
  const lastOf = (rule) => checkIds.findLast((id) => id.startsWith(`${rule}/`));
  const runs = await inPool(rules, 4, (rule) => runAgainst({}, { only: [lastOf(rule)], exhaustQuota: true }));
  expect(runs.flatMap(({ report }) => report.checks.map(({ status }) => status))).toEqual(
    rules.map(() => "passed"),
  );
});

test("one in five of the mutants made from the contract is tried, and caught", async () => {
  const sample = mutants.flatMap(trialsOf).filter((_, index) => index % 5 === 0);
  expect(sample.length).toBeGreaterThan(100);
  expect(await missesOf(sample)).toEqual([]);
});
