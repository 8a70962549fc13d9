// Resolves the findings that have left a list.
import type { Database } from "./database.ts";
import { lastEvent } from "./events.ts";
import type { StoredList } from "./lists.ts";
import { NEW_ID } from "./pending.ts";

export interface Absence {
  list: StoredList;
  /** This run's first walk of the list. A finding is missing if neither it nor a later walk saw it. */
  firstWalk: number;
  /** How many findings were open before that walk. */
  wereOpen: number;
  /** Says that a record has left the list for another reason than a fix. */
  isExcused?: ((recordJson: string) => boolean) | undefined;
}

export interface ResolutionPlan {
  /** How many findings to resolve. */
  resolvable: number;
  /** How many went at once, if that is more than half of the list. They wait for the next run. */
  doubtful: number;
}

/** Returns how many it excused. */
function excuse(store: Database, isExcused: (recordJson: string) => boolean): number {
  const batches = store.batches<{ number: number; record: string }>(
    `SELECT number, record FROM missing JOIN tracked USING (number) JOIN event_log ON sequence = event
     WHERE number > :after ORDER BY number LIMIT 1000`,
    {},
  );
  let count = 0;
  for (const rows of batches) {
    for (const { number } of rows.filter(({ record }) => isExcused(record))) {
      count += store.run("DELETE FROM missing WHERE number = ?", [number]);
    }
  }
  return count;
}

/** Changes no finding. It leaves the resolvable ones in the table `missing`. */
export function planResolution(store: Database, absence: Absence): ResolutionPlan {
  const { list, firstWalk, wereOpen, isExcused } = absence;
  store.run("DELETE FROM missing");
  const gone = store.run(
    `INSERT INTO missing SELECT number, last_walk FROM tracked
     WHERE list = :list AND status = 'open' AND last_walk < :firstWalk`,
    { list: list.number, firstWalk },
  );
  const excused = isExcused ? excuse(store, isExcused) : 0;
  const unconfirmedRows = `FROM missing WHERE last_walk >= :doubtfulWalk`;
  const { doubtfulWalk } = list;
  const unconfirmed = store.number(`SELECT count(*) ${unconfirmedRows}`, { doubtfulWalk });
  const confirmed = gone - excused - unconfirmed;
  const isMajority = unconfirmed > (wereOpen - excused - confirmed) / 2;
  if (!isMajority) return { resolvable: confirmed + unconfirmed, doubtful: 0 };
  store.run(`DELETE ${unconfirmedRows}`, { doubtfulWalk });
  return { resolvable: confirmed, doubtful: unconfirmed };
}

const ADD_EVENTS = `
  INSERT INTO event_log (sequence, id, run, time, type, finding, dataset, severity, was_exported, content_id, title, record,
                         groups, tags, amount, mark, previous_severity)
  SELECT :before + row_number() OVER (ORDER BY number), ${NEW_ID}, :run, :time, 'resolved', number,
         dataset, severity, 0, content_id, title, record,
         groups, tags, amount, tracked.mark, severity
  FROM missing JOIN tracked USING (number) JOIN event_log ON sequence = event ORDER BY number`;

const UPDATE_FINDINGS = `
  UPDATE tracked SET status = 'resolved', event = sequence
  FROM event_log WHERE sequence > :before AND finding = tracked.number`;

/** Says whether the findings that were just resolved were the last of their list, and if so records that. */
export function noteIfEmptied(store: Database, list: number, resolved: number): boolean {
  const added = store.run(
    `INSERT INTO emptied_lists SELECT :event, :list, :resolved
     WHERE :resolved > 0 AND NOT EXISTS (SELECT 1 FROM tracked WHERE list = :list AND status = 'open')`,
    { event: lastEvent(store), list, resolved },
  );
  return added > 0;
}

export function resolveMissing(store: Database, absence: Absence, run: number, time: string): ResolutionPlan {
  const plan = planResolution(store, absence);
  const before = lastEvent(store);
  store.run(ADD_EVENTS, { before, run, time });
  store.run(UPDATE_FINDINGS, { before });
  store.run("UPDATE lists SET doubtful_walk = :walk WHERE number = :list", {
    list: absence.list.number,
    walk: plan.doubtful > 0 ? absence.firstWalk : 0,
  });
  return plan;
}
