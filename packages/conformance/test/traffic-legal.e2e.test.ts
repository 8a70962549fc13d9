import { test } from "vitest";
import { failuresOf, legalTrials } from "./support/traffic-trials.ts";

test.concurrent.for(legalTrials)("a server that $name passes both ways", async (trial, { expect }) => {
  expect(await failuresOf(trial)).toEqual([]);
});
