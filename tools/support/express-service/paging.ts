import { z } from "zod";
import type { Bindings, Database, Row } from "./database.ts";
import { positiveInteger } from "./fields.ts";

const PAGE_SIZE = 25;
const pageQuery = z.object({ page: positiveInteger.max(1_000_000).default(1) });

export interface Page<T> {
  data: T[];
  paging: { hasMore: boolean; nextPage: number | null; pageSize: number };
}

/** The page that the query string asks for. `select` must have a total order. */
export function readPage<T = Row>(db: Database, query: unknown, select: string, bindings: Bindings): Page<T> {
  const { page } = pageQuery.parse(query);
  // One row too many shows whether another page follows, without a count.
  const rows = db.all<T>(`${select} LIMIT ${PAGE_SIZE + 1} OFFSET :offset`, {
    ...bindings,
    offset: (page - 1) * PAGE_SIZE,
  });
  const hasMore = rows.length > PAGE_SIZE;
  return {
    data: rows.slice(0, PAGE_SIZE),
    paging: { hasMore, nextPage: hasMore ? page + 1 : null, pageSize: PAGE_SIZE },
  };
}

/** A page with the totals that exposure lists carry. */
export function readCountedPage<T = Row>(db: Database, query: unknown, select: string, bindings: Bindings) {
  const { data, paging } = readPage<T>(db, query, select, bindings);
  const totalRecords = db.count(select, bindings);
  const totalPages = Math.ceil(totalRecords / PAGE_SIZE);
  return { data, paging: { ...paging, totalPages, totalRecords, currentPage: pageQuery.parse(query).page } };
}
