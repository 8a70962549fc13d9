// Random files against random accounts. The check runs after every request, so it covers a kill at any point.
import { createClient } from "@threat-intel/client";
import fc from "fast-check";
import { expect, test } from "vitest";
import { WatchlistAccount } from "../../src/watchlist/account.ts";
import { applyPlan } from "../../src/watchlist/apply/apply.ts";
import { countChanges } from "../../src/watchlist/plan/plan.ts";
import { preparePlan } from "../../src/watchlist/plan/prepare.ts";
import { kinds, model, skipPauses } from "./support.ts";

skipPauses();

const entry = (groups) =>
  fc.record({
    kind: fc.constantFrom("domain", "domain", "keyword"),
    value: fc.constantFrom("a.example", "b.example", "c.example", "d.example"),
    group: fc.constantFrom(...groups),
  });

const worlds = fc.record({
  held: fc.array(entry(["A", "B", "C"]), { maxLength: 10, size: "max" }),
  rows: fc.array(entry(["A", "B", "New"]), { minLength: 1, maxLength: 8 }),
  prune: fc.constantFrom(true, true, true, false),
  quota: fc.integer({ min: 0, max: 8 }),
  creates: fc.constantFrom("work", "work", "work", "unpaid", "ignored"),
  updates: fc.constantFrom("work", "work", "refused", "ignored"),
  // What happens to each request in turn, once the plan is made.
  mishaps: fc.array(
    fc.constantFrom("none", "none", "dropBefore", "dropAfter", "late", "ignored", 400, 401, 503),
    { size: "medium" },
  ),
});

/** A server of the test's own, which can also apply a write late, or accept one and ignore it. */
function serverFor({ held, quota, creates, updates }) {
  const groups = ["A", "B", "C"].map((name) => ({ id: name, name }));
  let entries = held.map((each, index) => ({ ...each, id: index + 1 }));
  let lastId = held.length;

  function write(method, kind, last, body) {
    if (kind === "create") return [200, groups[groups.push({ id: body.name, name: body.name }) - 1]];
    if (last === "delete") {
      const count = entries.length;
      entries = entries.filter(({ id }) => !body.ids.includes(id));
      return [200, { count: count - entries.length }];
    }
    const fields = { kind, value: body[kind], group: body.watchlistid };
    if (method === "PUT") {
      if (updates === "work")
        entries = entries.map((each) => (each.id === Number(last) ? { ...each, ...fields } : each));
      return updates === "refused" ? [405, { error: "No" }] : [200, {}];
    }
    if (creates === "ignored") return [200, {}];
    if (creates === "unpaid") return [403, { error: "Enterprise billing access denied" }];
    if (entries.filter((each) => each.kind === kind).length >= quota)
      return [409, { error: `quota_${kind}s_reached` }];
    entries.push({ ...fields, id: ++lastId });
    return [200, {}];
  }

  function handle(method, path, body) {
    const [kind, last] = path.split("/").slice(4);
    if (method !== "GET") return write(method, kind, last, body);
    const listed = entries.filter((each) => each.kind === kind);
    return [
      200,
      kind ? listed.map(({ id, value, group }) => ({ id, [kind]: value, watchlistid: group })) : groups,
    ];
  }
  return { handle, entries: () => entries };
}

async function sync(server, { rows, prune }, mishaps, afterEachRequest) {
  let upcoming = [];
  const lateWrites = [];
  async function fetch(request) {
    const body = request.body && (await request.json());
    const handle = () => server.handle(request.method, new URL(request.url).pathname, body);
    const mishap = upcoming.shift() ?? "none";
    let [status, json] = [typeof mishap === "number" ? mishap : 200, { error: "Refused" }];
    if (mishap === "none" || mishap === "dropAfter" || (mishap === "ignored" && !body))
      [status, json] = handle();
    else if (mishap === "ignored") json = {};
    afterEachRequest();
    if (body) lateWrites.shift()?.();
    // A late group would share its name with the one that replaced it, which only a person can sort out.
    if (mishap === "late" && body && !body.name) lateWrites.push(handle);
    afterEachRequest();
    if (["dropBefore", "dropAfter", "late"].includes(mishap)) throw new Error("The connection dropped");
    return Response.json(json, { status });
  }
  const account = new WatchlistAccount(
    createClient({ baseUrl: "http://ti.test", apiKey: "test-key", retries: 0, fetch }),
    model,
  );
  const file = {
    label: "file",
    warnings: [],
    kinds: kinds.names,
    rows: rows.map((row, line) => ({ ...row, line })),
  };
  const plan = await preparePlan(account, file, prune);
  upcoming = [...mishaps];
  const { failures } = await applyPlan(account, plan, { maxDeletes: 10, onProgress() {} });
  return { plan, leftOut: failures };
}

const placesOf = (entries) => entries.map(({ kind, value, group }) => `${kind} ${value} ${group}`).sort();

test("cover is never lost, and a second run changes nothing", async () => {
  const seen = { moves: 0, leftOut: 0, complete: 0 };
  const property = fc.asyncProperty(worlds, async (world) => {
    const { held, rows, prune } = world;
    const server = serverFor(world);
    const isNamed = ({ group }) => rows.some((row) => row.group === group);
    const has = (entries, row, fields) =>
      entries.some((each) => fields.every((field) => each[field] === row[field]));
    const lost = new Set();
    function checkCover() {
      for (const fields of [["value"], ["value", "kind"], ["value", "kind", "group"]]) {
        for (const row of rows)
          if (has(held, row, fields) && !has(server.entries(), row, fields)) lost.add(row);
      }
    }

    const troubled = await sync(server, world, world.mishaps, checkCover);
    const calm = await sync(server, world, [], checkCover);
    const settled = structuredClone(server.entries());
    const again = await sync(server, world, [], checkCover);

    expect([...lost]).toEqual([]);
    expect(server.entries()).toEqual(settled);
    expect(placesOf(settled.filter((each) => !isNamed(each)))).toEqual(
      placesOf(held.filter((each) => !isNamed(each))),
    );
    if (!prune) expect(settled.slice(0, held.length)).toMatchObject(held);
    if (calm.leftOut.size === 0 && world.creates !== "ignored") {
      expect(countChanges(again.plan)).toBe(0);
      if (prune) expect(placesOf(settled.filter(isNamed))).toEqual([...new Set(placesOf(rows))]);
      seen.complete++;
    }
    seen.moves += troubled.plan.moves.length;
    seen.leftOut += troubled.leftOut.size;
  });
  await fc.assert(property, { seed: 14, numRuns: Number(process.env.SYNC_TRIALS ?? 400) });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
});
