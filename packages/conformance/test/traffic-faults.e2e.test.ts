import { expect, test } from "vitest";
import { missesOf, shownTrials } from "./support/traffic-trials.ts";
import { inPool } from "./support/trials.ts";

test("every fault that one exchange can show is caught from a recording and through the proxy", async () => {
  expect(shownTrials.length).toBeGreaterThan(400);
  expect((await inPool(shownTrials, 16, missesOf)).flat()).toEqual([]);
}, 600_000);
