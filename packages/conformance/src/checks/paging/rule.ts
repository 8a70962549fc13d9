import type { ListWalk, Page } from "../../discovery/walk.ts";
import { skip } from "../../http/outcome.ts";
import type { Session } from "../../http/session.ts";
import { isInteger } from "../../json.ts";

/** What must hold of one walk through a paged list. */
export interface PagingRule {
  expected: string;
  /** The field of `paging` that it is about, if not every list has that field. */
  field?: string;
  isAssumed?: boolean;
  /** It compares nothing across requests, so a failure needs no second read. */
  isWithinOnePage?: boolean;
  judge(walk: ListWalk, session: Session): unknown;
  /** What a page that stands alone shows of it, if anything. */
  judgeLonePage?(walk: ListWalk<Page>): void;
}

/** A longer number may be a cursor, made from a record. */
export const isPageNumber = (value: unknown): boolean => /^-?\d{1,5}$/.test(`${value}`);

export function pageName({ asked }: Page): string {
  if (asked === undefined) return "the first page";
  return isPageNumber(asked) ? `page ${asked}` : "a later page";
}

export const nextPageOf = ({ paging: { nextPage } }: Page): string =>
  nextPage === null || isPageNumber(nextPage) ? `${nextPage}` : "a cursor";

export function pagingNumber(page: Page, field: string): number {
  const value = page.paging[field];
  return isInteger(value) ? value : skip(`paging.${field} is not an integer`);
}

/** Whether `nextPage` counts pages one by one, from 0 or 1. It may also be an offset or a cursor. */
export function countsPages({ pages }: ListWalk<Page>): boolean {
  const numbers = pages.flatMap(({ paging }) => (paging.hasMore ? (paging.nextPage ?? []) : []));
  const [second = 2] = numbers;
  return (second === 1 || second === 2) && numbers.every((number, index) => number === second + index);
}
