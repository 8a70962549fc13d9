// Decides which pending records are changes to findings that the walk has not seen.
//
// A record and a finding are matched if their key is theirs alone, or are paired off with their copies, so two
// records never become one finding. Keys are worked out here and never stored, so that a new profile or rule takes effect with no migration.
import { type Identity, MAX_DETAILS } from "../records/identity.ts";
import type { Database } from "./database.ts";
import type { WalkId } from "./lists.ts";

interface Candidate {
  state: "pending" | "seen" | "missing" | "resolved";
  number: number;
  lastWalk: number | null;
  record: string;
}

const PENDING =
  "SELECT 'pending' AS state, number, NULL AS lastWalk, record FROM pending WHERE list = :list AND finding IS NULL";

const FINDINGS = `
  SELECT CASE WHEN last_walk = :walk THEN 'seen' WHEN status = 'open' THEN 'missing' ELSE 'resolved' END AS state,
         number, last_walk AS lastWalk, record
  FROM tracked JOIN event_log ON sequence = event WHERE list = :list`;

/** Keys that two records have, or had, at the same time. */
const SHARED_KEYS = `
  SELECT key FROM candidates WHERE key IS NOT NULL GROUP BY key
  HAVING total(state IN ('seen', 'pending')) > 1 OR total(state IN ('seen', 'missing')) > 1`;

const IS_ID_PROVEN = `
  SELECT NOT EXISTS (${SHARED_KEYS})
         AND EXISTS (SELECT 1 FROM candidates WHERE key IS NOT NULL AND state != 'pending')`;

// An open finding comes before a resolved one.
const MATCH = `
  UPDATE pending SET finding = pairs.finding FROM (
    SELECT max(number) FILTER (WHERE state = 'pending') AS record,
           coalesce(max(number) FILTER (WHERE state = 'missing'),
                    max(number) FILTER (WHERE state = 'resolved')) AS finding
    FROM candidates WHERE key IS NOT NULL GROUP BY key
    HAVING total(state = 'pending') = 1 AND total(state = 'seen') = 0
       AND (total(state = 'missing') = 1 OR (total(state = 'missing') = 0 AND total(state = 'resolved') = 1))
  ) AS pairs WHERE pending.number = pairs.record`;

const NATURAL_KEY = "(natural_keys ->> 0)";

/** Findings that have left the list while a record with their natural key, and an id that is not theirs, has come. */
const COUNT_RENUMBERED = `
  SELECT count(*) FROM candidates WHERE state IN ('missing', 'resolved') AND id IS NOT NULL
  AND ${NATURAL_KEY} IN (SELECT ${NATURAL_KEY} FROM candidates WHERE state = 'pending' AND id IS NOT NULL)
  AND id || ${NATURAL_KEY} NOT IN (
    SELECT id || ${NATURAL_KEY} FROM candidates WHERE state = 'pending' AND id || ${NATURAL_KEY} IS NOT NULL)`;

/** One may have been fixed and found again. */
const MIN_RENUMBERED = 2;

// Each in the order in which it came. A folder may hold older copies of a finding, which stay as they are.
const PAIR_OFF = `
  WITH unmatched AS (
    SELECT state = 'pending' AS is_record, number, key,
           row_number() OVER (PARTITION BY key, state = 'pending' ORDER BY last_walk DESC, number) AS turn
    FROM candidates WHERE key IS NOT NULL AND state != 'seen' AND iif(
      state = 'pending',
      number IN (SELECT number FROM pending WHERE list = :list AND finding IS NULL),
      number NOT IN (SELECT finding FROM pending WHERE list = :list AND finding IS NOT NULL))
  )
  UPDATE pending SET finding = pairs.finding FROM (
    SELECT max(number) FILTER (WHERE is_record) AS record, max(number) FILTER (WHERE NOT is_record) AS finding
    FROM unmatched GROUP BY key, turn HAVING count(*) = 2
  ) AS pairs WHERE pending.number = pairs.record`;

/** Returns how many of the rows have a key. */
function addCandidates(store: Database, rows: Iterable<Candidate>, identity: Identity): number {
  let count = 0;
  for (const { state, number, lastWalk, record } of rows) {
    const { id, natural } = identity.keysOf(JSON.parse(record));
    if (id === null && natural.length === 0) continue;
    const values = [state, number, lastWalk, id, JSON.stringify(natural), id];
    count += store.run("INSERT INTO candidates VALUES (?, ?, ?, ?, ?, ?)", values);
  }
  return count;
}

// To read every finding's keys would cost an increment most of what it saves. These are the few that SQL cannot rule
// out: a finding that shares a key with a record has its id, or has its title, which is made of the natural key.
const SHARES_ID_OR_TITLE = `
  SELECT CASE WHEN last_walk = :walk THEN 'seen' ELSE 'missing' END AS state, number, last_walk AS lastWalk, record
  FROM event_log CROSS JOIN tracked ON tracked.number = event_log.finding AND tracked.event = sequence
  WHERE list = :list AND dataset = (SELECT dataset FROM lists WHERE number = :list) AND (
    lower(title) IN (SELECT lower(title) FROM pending WHERE list = :list) OR
    CAST(record ->> :idPath AS TEXT) IN (SELECT CAST(record ->> :idPath AS TEXT) FROM pending WHERE list = :list))`;

export function matchPending(
  store: Database,
  id: WalkId,
  identity: Identity,
  { isIncrement = false } = {},
): void {
  if (addCandidates(store, store.each(PENDING, { list: id.list }), identity) === 0) return;
  const idPath = isIncrement ? identity.idJsonPath : undefined;
  const findings = idPath
    ? store.each<Candidate>(SHARES_ID_OR_TITLE, { ...id, idPath })
    : store.each<Candidate>(FINDINGS, { ...id });
  addCandidates(store, findings, identity);
  const isRenumbered = identity.mayBeRenumbered && store.number(COUNT_RENUMBERED) >= MIN_RENUMBERED;
  const trustsIds = !isRenumbered && (identity.isDeclared || store.number(IS_ID_PROVEN) === 1);
  // A declared id that is not unique still tells records apart.
  const suffix = trustsIds && identity.isDeclared ? "coalesce(id, '')" : "''";
  const useNaturalKey = (details: number, where: string): number =>
    store.run(`UPDATE candidates SET key = (natural_keys ->> ${details}) || ${suffix} WHERE ${where}`);

  useNaturalKey(0, trustsIds ? `key IS NULL OR key IN (${SHARED_KEYS})` : "TRUE");
  if (!identity.hasCopies) {
    for (let details = 1; details <= MAX_DETAILS; details++) {
      useNaturalKey(details, `key IN (${SHARED_KEYS}) AND natural_keys ->> ${details} IS NOT NULL`);
    }
    store.run(MATCH);
  }
  if (isRenumbered) useNaturalKey(0, "TRUE");
  if (isRenumbered || identity.hasCopies) store.run(PAIR_OFF, { list: id.list });
  store.run("DELETE FROM candidates");
}

/** A change is written even if it goes back to what format version 1 wrote. Returns those records' content ids. */
export function unmarkChangesBack(store: Database, id: WalkId): string[] {
  const rows = store.all<{ contentId: string }>(
    `UPDATE pending SET was_exported = 0 WHERE list = :list AND finding IS NOT NULL AND was_exported
     RETURNING content_id AS contentId`,
    { list: id.list },
  );
  return rows.map(({ contentId }) => contentId);
}

/** Leaves the changes that `matchPending` found to the next run, which fetches them again. Returns how many. */
export function dropMatches(store: Database, id: WalkId): number {
  return store.run(
    `DELETE FROM pending
     WHERE list = :list AND (SELECT last_walk FROM tracked WHERE tracked.number = finding) != :walk`,
    { ...id },
  );
}

export interface Samples {
  pending: unknown[];
  /** The findings that those were matched to, and some others that the walk has not seen. */
  unseen: unknown[];
}

/** A few records from each side, to see how they differ. */
export function sampleRecords(store: Database, id: WalkId): Samples {
  const recordsOf = (sql: string): unknown[] =>
    store.all<{ record: string }>(sql, { ...id }).map(({ record }) => JSON.parse(record));
  const pending = "FROM pending WHERE list = :list ORDER BY number LIMIT 5";
  const unseen = "FROM tracked WHERE list = :list AND last_walk != :walk ORDER BY number LIMIT 200";
  return {
    pending: recordsOf(`SELECT record ${pending}`),
    unseen: recordsOf(
      `SELECT record FROM tracked JOIN event_log ON sequence = event
       WHERE number IN (SELECT finding ${pending}) OR number IN (SELECT number ${unseen})`,
    ),
  };
}
