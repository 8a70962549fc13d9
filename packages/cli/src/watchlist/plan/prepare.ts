// Reads the account, and makes the plan for a file. It refuses a plan that could be wrong.
import { CannotRunError, LEARN_ADVICE } from "../../errors.ts";
import type { WatchlistAccount } from "../account.ts";
import type { WatchlistFile } from "../file/read.ts";
import { refuseBadRows } from "../file/rows.ts";
import { makePlan } from "./compare.ts";
import { findDamage } from "./damage.ts";
import type { Plan } from "./plan.ts";

export async function preparePlan(
  account: WatchlistAccount,
  file: WatchlistFile,
  prune: boolean,
): Promise<Plan> {
  const groups = await account.listGroups();
  const wantedKinds = new Set(file.rows.map(({ kind }) => kind));
  const kinds = file.kinds.filter((kind) => wantedKinds.has(kind) || (prune && wantedKinds.size > 0));

  const warnings = [...file.warnings];
  const listings = [];
  for (const kind of kinds) {
    const { entries, problem } = await account.listEntries(kind);
    if (problem && wantedKinds.has(kind))
      throw new CannotRunError(`${problem} ${LEARN_ADVICE} Nothing was changed.`);
    if (problem) warnings.push(`${problem} Those are not pruned. ${LEARN_ADVICE}`);
    listings.push(entries);
  }

  const plan = makePlan(file.rows, { groups, entries: listings.flat() }, prune);
  refuseBadRows(file.label, findDamage(plan, groups));
  return { ...plan, warnings: [...warnings, ...plan.warnings] };
}
