// How the time to plan a sync grows: reading the file, comparing it with the account, and looking for damage.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { AccountEntry } from "../../packages/cli/src/watchlist/account.ts";
import { kindsOf } from "../../packages/cli/src/watchlist/file/headings.ts";
import { readWatchlistFile } from "../../packages/cli/src/watchlist/file/read.ts";
import { csvFile, xlsxFile } from "../../packages/cli/src/watchlist/file/write.ts";
import { makePlan } from "../../packages/cli/src/watchlist/plan/compare.ts";
import { findDamage } from "../../packages/cli/src/watchlist/plan/damage.ts";
import { contractModel } from "../../packages/model/src/contract.ts";
import { inTurns, report } from "./report.ts";

const ROWS_PER_GROUP = 10;
const kinds = kindsOf(contractModel().entryKinds);
const folder = mkdtempSync(join(tmpdir(), "sync-bench-"));

function sampleValue(index: number): [kind: string, value: string] {
  if (index % 3 === 0) return ["domain", `shop-${index}.example`];
  return index % 3 === 1
    ? ["executive", `Zoë Müller ${index}`]
    : ["asset", `2001:db8::${index.toString(16)}:1`];
}

/** A file and an account. Of every ten entries, one is replaced, one moves, and eight stay. */
async function planner(rowCount: number, format: "csv" | "xlsx"): Promise<() => Promise<number>> {
  const groupCount = rowCount / ROWS_PER_GROUP;
  const groups = Array.from({ length: groupCount }, (_, index) => ({
    id: `grp-${index}`,
    name: `Team ${index}`,
  }));
  const entries: AccountEntry[] = [];
  const rows: string[][] = [];
  for (let index = 0; index < rowCount; index++) {
    const [kind, value] = sampleValue(index);
    const group = Math.floor(index / ROWS_PER_GROUP);
    entries.push({ kind, value, id: index, groupId: `grp-${group}` });
    const wanted = sampleValue(index % 10 === 0 ? index + rowCount : index);
    rows.push([...wanted, `Team ${index % 10 === 1 ? (group + 1) % groupCount : group}`]);
  }
  const path = join(folder, `${rowCount}.${format}`);
  writeFileSync(path, format === "csv" ? csvFile(rows) : await xlsxFile(rows));

  return async () => {
    const started = performance.now();
    const plan = makePlan((await readWatchlistFile(path, { kinds })).rows, { groups, entries }, true);
    const damage = findDamage(plan, groups);
    const elapsed = performance.now() - started;
    const counts = [plan.creates.length, plan.moves.length, plan.unlisted.length];
    if (damage.length > 0 || counts.some((count) => count !== rowCount / 10))
      throw new Error("The plan is wrong.");
    return elapsed;
  };
}

try {
  for (const format of ["csv", "xlsx"] as const) {
    const { small, large } = await inTurns(7, {
      small: await planner(2000, format),
      large: await planner(20_000, format),
    });
    const name = `Planning from ${format}: 20,000 rows in 2,000 groups / 2,000 rows in 200`;
    report(name, large / small, { "large ms": large, "small ms": small }, { atMost: 13 });
  }
} finally {
  rmSync(folder, { recursive: true });
}
