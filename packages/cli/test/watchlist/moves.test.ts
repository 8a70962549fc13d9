import { expect, test } from "vitest";
import { account } from "../harness.ts";
import { csv, heldBy, holding, skipPauses } from "./support.ts";

skipPauses();

const before = ["domain,a.example,A", "keyword,stays,A", "keyword,stays,B"];
const after = ["domain,a.example,B", "keyword,stays,A", "keyword,stays,B"];
const noUpdate = { operation: "updateDomainEntry", status: 405 };
const ignored = (operation) => ({ operation, body: { id: 1, domain: "a.example", watchlistid: "B" } });
const [update, create, remove] = ["updateDomainEntry", "createDomainEntry", "deleteDomainEntries"];

test.each([
  ["an update works", {}, [update], after],
  ["billing is denied", { billing: "denied" }, [update], after],
  ["the quota is full", { quotas: { domains: 1 } }, [update], after],
  ["the update's response is lost", { faults: [{ operation: update, drop: "after" }] }, [update], after],
  ["an update is refused", { faults: [noUpdate] }, [update, create, remove], after],
  ["an update is accepted and ignored", { faults: [ignored(update)] }, [update, create, remove], after],
  ["neither fits in the quota", { quotas: { domains: 1 }, faults: [noUpdate] }, [update, create], before],
  ["neither is paid for", { billing: "denied", faults: [noUpdate] }, [update, create], before],
  ["both are accepted and ignored", { faults: [ignored(update), ignored(create)] }, [update, create], before],
])("a move when %s", async (_, scenario, expectedWrites, held) => {
  const { call, writes } = await account({ ...holding(...before), ...scenario });
  const { code, stdout } = await call("watchlist", "sync", csv(...after), "--prune", "--max-deletes", "0");
  expect(stdout).toMatch(/^~ domain +a.example +B +moves from A\nPlan: .*move 1, delete 0/);
  expect(code).toBe(held === after ? 0 : 1);
  expect(await writes()).toEqual(expectedWrites);
  expect(await heldBy(call)).toEqual(held);
});

test.each([
  ["without --prune", after, []],
  ["from a group that the file does not name", ["domain,a.example,B", "keyword,stays,B"], ["--prune"]],
])("nothing moves %s", async (_, rows, flags) => {
  const { call } = await account(holding(...before));
  await call("watchlist", "sync", csv(...rows), ...flags);
  expect(await heldBy(call)).toEqual(["domain,a.example,A", ...after]);
});

test.each([
  [1, "domain,a.example,A"],
  [0, "asset,a.example,A"],
])("a value that changes kind, with a quota of %i, ends as %s", async (domains, held) => {
  const { call } = await account({ ...holding("asset,a.example,A"), quotas: { domains } });
  await call("watchlist", "sync", csv("domain,a.example,A"), "--prune");
  expect(await heldBy(call)).toEqual([held]);
});

test.each([
  ["2001:db8::1", "2001:0DB8:0000:0000:0000:0000:0000:0001"],
  ["2001:db8::1", "[2001:db8::1]/128"],
  ["2001:db8::/32", "2001:db8:0::/32"],
  ["192.0.2.1", "192.0.2.1/32"],
])("%s and %s are one entry", async (held, spelling) => {
  const { call } = await account(holding(`asset,${held},A`));
  const file = csv(`asset,${spelling},A`, `asset,${held},A`);
  expect((await call("watchlist", "sync", file, "--prune")).stdout).toBe("No changes: 1 entry in place.\n");
});

test("duplicates are shown, and --prune removes them whatever --max-deletes is", async () => {
  const { call } = await account(holding("keyword,FALCON,A", "keyword,falcon,A", "keyword,falcon,A"));
  const file = csv("keyword,falcon,A");
  expect((await call("watchlist", "sync", file)).stdout).toMatch(
    /^! keyword +falcon +A +duplicate\n.*\n.*2 duplicates/,
  );
  expect((await call("watchlist", "sync", file, "--prune", "--max-deletes", "0")).code).toBe(0);
  expect(await heldBy(call)).toEqual(["keyword,falcon,A"]);
});

test("what two syncs at once have doubled, groups too, a later --prune undoes", async () => {
  const { call } = await account({
    empty: true,
    faults: [{ operation: "createWatchlistGroup", delayMs: 300 }],
  });
  const sync = ["watchlist", "sync", csv(...after)];
  await Promise.all([call(...sync), call(...sync)]);
  expect((await call(...sync, "--prune")).code).toBe(0);
  expect(await heldBy(call)).toEqual(after);
  expect((await call(...sync, "--prune")).stdout).toContain("No changes");
});

test("groups that share a name are refused if one holds something that the file lacks", async () => {
  const scenario = holding("keyword,ours,A", "keyword,ours,B", "keyword,theirs,B");
  scenario.data.groups[1].name = "A";
  const { call, writes } = await account(scenario);
  expect((await call("watchlist", "sync", csv("keyword,ours,A"), "--prune")).stderr).toContain(
    "Rename or delete all but one",
  );
  expect(await writes()).toEqual([]);
});
