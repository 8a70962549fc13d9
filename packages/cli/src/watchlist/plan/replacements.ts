// An entry that the file lacks may be what the service made of a row that the account seems to lack.
import { groupBy } from "@threat-intel/model";
import { lookalikeFinder } from "../spellings.ts";
import type { DesiredEntry, ExistingEntry, Plan } from "./plan.ts";

/** The entries to be pruned that a create may turn out to be. */
export interface Replaced {
  lookalikes: ExistingEntry[];
  /** Those of its kind in its group. A service's spelling need not look like ours. */
  neighbours: ExistingEntry[];
}

const shelfOf = ({ kind, group }: DesiredEntry | ExistingEntry): string => `${kind} ${group.name}`;

export function replacementsIn({ prune, unlisted, creates }: Plan): Map<DesiredEntry, Replaced> {
  if (!prune || unlisted.length === 0) return new Map();
  const lookalikesOf = lookalikeFinder(unlisted);
  const byShelf = groupBy(unlisted, shelfOf);
  const all = creates.map((wanted): [DesiredEntry, Replaced] => [
    wanted,
    { lookalikes: lookalikesOf(wanted), neighbours: byShelf.get(shelfOf(wanted)) ?? [] },
  ]);
  return new Map(all.filter(([, { lookalikes, neighbours }]) => lookalikes.length + neighbours.length > 0));
}

/** The deletes that count against --max-deletes before anything is sent. The others may prove needless. */
export function countSureDeletes(plan: Plan): number {
  const doubtful = new Set([...replacementsIn(plan).values()].flatMap(({ lookalikes }) => lookalikes));
  return plan.prune ? plan.unlisted.length - doubtful.size : 0;
}
