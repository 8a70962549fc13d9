// Looks up the records of a page by their digests.
import type { Database } from "./database.ts";
import type { WalkId } from "./lists.ts";

export type Sighting =
  /** `turned`: the record is as it was, but its finding must be reopened or resolved. */
  | { kind: "unchanged" | "turned"; finding: number; lastWalk: number }
  /** This walk has had it already. */
  | { kind: "repeated" };

/** By the digest's index. One that is absent belongs to a new or a changed record. */
export function lookUp(store: Database, id: WalkId, digests: string[]): Map<number, Sighting> {
  const rows = store.all<Sighting & { index: number }>(
    `SELECT page.key AS "index", tracked.number AS finding, last_walk AS lastWalk,
            CASE WHEN pending.number IS NOT NULL OR last_walk = :walk THEN 'repeated'
                 WHEN status = 'open' THEN 'unchanged'
                 ELSE 'turned' END AS kind
     FROM json_each(:digests) AS page
     LEFT JOIN tracked ON tracked.list = :list AND tracked.digest = unhex(page.value)
     LEFT JOIN pending ON pending.list = :list AND pending.digest = unhex(page.value)
     WHERE tracked.number IS NOT NULL OR pending.number IS NOT NULL`,
    { ...id, digests: JSON.stringify(digests) },
  );
  return new Map(rows.map((row) => [row.index, row]));
}

export function markSeen(store: Database, { walk }: WalkId, findings: number[], time: string): void {
  if (findings.length === 0) return;
  store.run(
    `UPDATE tracked SET last_seen = :time, last_walk = :walk
     WHERE number IN (SELECT value FROM json_each(:findings))`,
    { walk, time, findings: JSON.stringify(findings) },
  );
}

/** Gives its true digest to a finding that has this estimate, if there is one. */
export function replaceEstimate(store: Database, list: number, estimate: string, digest: string): void {
  store.run(
    `UPDATE tracked SET digest = unhex(:digest), is_estimated = 0 WHERE number = (
       SELECT number FROM tracked WHERE list = :list AND digest = unhex(:estimate)
       ORDER BY status = 'open' DESC, event DESC LIMIT 1)`,
    { list, estimate, digest },
  );
}
