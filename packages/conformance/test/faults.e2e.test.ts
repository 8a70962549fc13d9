// The benchmark plants every fault on every operation. This plants each fault once, on one operation after another.
import { expect, test } from "vitest";
import { faults } from "./support/faults/index.ts";
import { mutants } from "./support/mutants.ts";
import { checkIds, everyCheck, inPool, missOf, runAgainst, trialsOf } from "./support/trials.ts";

const areas = [...new Set(checkIds.map((id) => id.split("/")[0]))];
const missesOf = async (trials) => (await inPool(trials, 16, missOf)).filter(Boolean);
const oneTrialEach = faults.map(trialsOf).map((trials, index) => trials[index % trials.length]);

test("every check has a fault", () => {
  const tried = new Set(faults.flatMap(trialsOf).map(({ checkId }) => checkId));
  expect(checkIds.filter((id) => !tried.has(id))).toEqual([]);
});

test.each(areas)("each %s fault is caught by its own check", async (area) => {
  const trials = oneTrialEach.filter(({ checkId }) => checkId.startsWith(`${area}/`));
  expect(trials.length).toBeGreaterThan(4);
  expect(await missesOf(trials)).toEqual([]);
});

test("with no fault planted, each rule passes when it is run alone", async () => {
  const rules = [...new Set(checkIds.map((id) => id.replace(/\/[^/]+$/, "")))];
  const lastOf = (rule) => checkIds.findLast((id) => id.startsWith(`${rule}/`));
  const runs = await inPool(rules, 4, (rule) => runAgainst({}, { ...everyCheck, only: [lastOf(rule)] }));
  expect(runs.flatMap(({ report }) => report.checks).filter(({ status }) => status !== "passed")).toEqual([]);
});

test("one in eleven of the mutants made from the contract is tried, and caught", async () => {
  const sample = mutants.filter((_, index) => index % 11 === 0).flatMap(trialsOf);
  expect(sample.length).toBeGreaterThan(40);
  expect(await missesOf(sample)).toEqual([]);
});
