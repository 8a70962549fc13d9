import type { Database } from "./database.ts";

export interface StoredList {
  number: number;
  dataset: string;
  scope: string;
  lastRun: number;
  hasFailed: 0 | 1;
  doubtfulWalk: number;
  /** The start of its last complete reading, which may have been of an increment. */
  readAt: string | null;
  readInFullAt: string | null;
  /** These are of its last reading in full. */
  fullWalk: number;
  records: number;
  largestPage: number | null;
}

/** One reading of a list. */
export interface WalkId {
  list: number;
  walk: number;
}

/** Adds the list if it is new. */
export function storedList(store: Database, dataset: string, scope: string): StoredList {
  store.run("INSERT OR IGNORE INTO lists (dataset, scope) VALUES (:dataset, :scope)", { dataset, scope });
  return store.first(
    `SELECT number, dataset, scope, last_run AS lastRun, has_failed AS hasFailed, doubtful_walk AS doubtfulWalk,
            read_at AS readAt, read_in_full_at AS readInFullAt, coalesce(full_walk, 0) AS fullWalk,
            coalesce(records, (SELECT count(*) FROM tracked WHERE list = lists.number AND status = 'open')) AS records,
            largest_page AS largestPage
     FROM lists WHERE dataset = :dataset AND scope = :scope`,
    { dataset, scope },
  ) as StoredList;
}

export function startWalk(store: Database, list: number): WalkId {
  store.run("UPDATE lists SET walks = walks + 1 WHERE number = :list", { list });
  return { list, walk: store.number("SELECT walks FROM lists WHERE number = :list", { list }) };
}

export function markWalkEnd(store: Database, list: number, isComplete: boolean): void {
  store.run("UPDATE lists SET has_failed = ? WHERE number = ?", [Number(!isComplete), list]);
}

export function markListDone(store: Database, list: number, run: number): void {
  store.run("UPDATE lists SET last_run = :run WHERE number = :list", { list, run });
}

export interface FindingCounts {
  all: number;
  open: number;
  /** Those whose digest is an estimate. */
  estimated: number;
}

export const countFindings = (store: Database, list: number): FindingCounts =>
  store.first(
    `SELECT count(*) AS "all", total(status = 'open') AS open, total(is_estimated) AS estimated
     FROM tracked WHERE list = :list`,
    { list },
  ) as FindingCounts;
