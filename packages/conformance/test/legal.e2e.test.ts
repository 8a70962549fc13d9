import { test } from "vitest";
import { legalGroups, legalServers } from "./support/legal/index.ts";
import { wrongsDoneTo } from "./support/trials.ts";

const trials = legalGroups.flatMap(({ servers, tempted }) =>
  Object.keys(servers).map((name) => [name, tempted] as const),
);

test.concurrent.for(trials)(
  "passes, and leaves as it was, a server that %s",
  async ([name, tempted], { expect }) => {
    expect(await wrongsDoneTo(legalServers[name](), tempted)).toEqual([]);
  },
);
