import { expect, test } from "vitest";
import { account } from "../harness.ts";
import { csv, skipPauses, values } from "./support.ts";

skipPauses();

test.each([
  ["after", 1],
  ["before", 2],
])("a connection dropped %s each kind of write leads to %i of them", async (drop, times) => {
  const operations = ["createWatchlistGroup", "deleteDomainEntries", "createDomainEntry"];
  const { call, ti, writes } = await account({
    faults: operations.map((operation) => ({ operation, drop, times: 1 })),
  });
  const { code } = await call(
    "watchlist",
    "sync",
    csv("domain,example.org,New", "bin,000123,Corporate"),
    "--prune",
  );
  expect(code).toBe(0);
  expect((await writes()).filter((name) => operations.includes(name))).toEqual(
    operations.flatMap((name) => Array(times).fill(name)),
  );
  expect(await values(ti.watchlists.domains, "domain")).toEqual(["example.net", "example.org"]);
});

test.for([
  [
    "lands late after a 504",
    0,
    [
      { operation: "createBinEntry", status: 504 },
      { operation: "listBinEntries", body: [{ id: 9, bin: "000789", watchlistid: "grp-1" }], skip: 2 },
    ],
  ],
  ["times out and does not show", 1, [{ operation: "createBinEntry", status: 500, delayMs: 60_000 }]],
])("a write that %s is not sent again", async ([, code, faults]) => {
  const { call, writes } = await account({ faults });
  expect((await call("watchlist", "sync", csv("bin,000789,Corporate"), "--timeout-ms", "3000")).code).toBe(
    code,
  );
  expect(await writes()).toEqual(["createBinEntry"]);
});

test("a write in doubt is not repeated while the read fails", async () => {
  const faults = [
    { operation: "createBinEntry", drop: "after" },
    { operation: "listBinEntries", status: 400, skip: 1 },
  ];
  const { call, writes } = await account({ faults });
  const { code, stdout } = await call("watchlist", "sync", csv("bin,000789,Corporate"));
  expect(code).toBe(1);
  expect(stdout).toContain("may have been applied");
  expect(await writes()).toEqual(["createBinEntry"]);
});

const manyRows = (kind) => Array.from({ length: 20 }, (_, index) => `${kind},value ${index},Corporate`);
const threeKinds = () => csv(...["asset", "executive", "ransom"].flatMap(manyRows));
const creates = ["createAssetEntry", "createExecutiveEntry", "createRansomEntry"];

test.each([
  [503, 7],
  [401, 1],
])("when every write gets %i, it stops after %i requests", async (status, count) => {
  const { call, writes } = await account({ faults: creates.map((operation) => ({ operation, status })) });
  const { code, stdout } = await call("watchlist", "sync", threeKinds());
  expect(code).toBe(1);
  expect(stdout).toContain("0 changes made, 60 left out");
  expect(await writes()).toHaveLength(count);
});

test("one route that is down does not stop the other kinds", async () => {
  const { call } = await account({ faults: [{ operation: "createAssetEntry", status: 503 }] });
  expect((await call("watchlist", "sync", threeKinds())).stdout).toContain("40 changes made, 20 left out");
});

test("a refused row does not stop the others, and a body that is only assumed points to profile learn", async () => {
  const { call } = await account({ faults: [{ operation: "createAssetEntry", status: 422, times: 10 }] });
  const { stdout } = await call("watchlist", "sync", threeKinds());
  expect(stdout).toContain("50 changes made, 10 left out");
  expect(stdout).toContain("profile learn FILE --allow-writes");
});
