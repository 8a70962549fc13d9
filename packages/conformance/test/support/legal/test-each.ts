import { test } from "vitest";
import { wrongsDoneTo } from "../trials.ts";
import { legalGroups, legalServers } from "./index.ts";

const trials = legalGroups.flatMap(({ servers, tempted }) =>
  Object.keys(servers).map((name) => [name, tempted] as const),
);

/** The whole catalogue takes minutes, so `npm test` tries a sample and `npm run test:release` the rest. */
export const isInQuickSample = (index: number): boolean => index % 6 === 0;

export function testLegalServers(isChosen: (index: number) => boolean): void {
  test.concurrent.for(trials.filter((_, index) => isChosen(index)))(
    "passes, and leaves as it was, a server that %s",
    async ([name, tempted], { expect }) => {
      expect(await wrongsDoneTo(legalServers[name](), tempted)).toEqual([]);
    },
  );
}
