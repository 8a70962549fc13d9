// What a profile's paging says of one page of a list.
import { endSignalOf, type Operation, type Paging } from "@threat-intel/model";
import { asCount, isBlank, type JsonResponse, valueAtPlace } from "./places.ts";

export interface ListPage {
  exchange: JsonResponse;
  records: unknown[];
  /** Its position, from 0. */
  index: number;
  /** The number of records on earlier pages. */
  offset: number;
}

/** Undefined if the paging has no signal for the end. */
export function saysItIsLast(
  { exchange, records, index, offset }: ListPage,
  paging: Paging,
): boolean | undefined {
  const signal = endSignalOf(paging);
  if (!signal) return undefined;
  const value = valueAtPlace(exchange, paging[signal] ?? "");
  if (signal === "hasMore" || signal === "next") return isBlank(value);
  if (signal === "isLast") return value === true;
  const reached = signal === "totalPages" ? index + 1 : offset + records.length;
  return reached >= (asCount(value) ?? Number.POSITIVE_INFINITY);
}

type Position = Pick<ListPage, "index" | "offset">;

const NUMBERING: Record<Paging["style"], ((page: Position, paging: Paging) => number) | undefined> = {
  page: ({ index }, { firstPage = 1 }) => firstPage + index,
  offset: ({ offset }) => offset,
  cursor: undefined,
  link: undefined,
  none: undefined,
};

/** Its pages can be asked for in any order. */
export const isNumbered = ({ style }: Paging): boolean => NUMBERING[style] !== undefined;

/** The value of the paging parameter that asks for a page. Undefined if only the page before it can tell. */
export const numberOf = (page: Position, paging: Paging): number | undefined =>
  NUMBERING[paging.style]?.(page, paging);

export const nextNumberOf = ({ index, offset, records }: ListPage, paging: Paging): number | undefined =>
  numberOf({ index: index + 1, offset: offset + records.length }, paging);

/** The contract already says all of this, so a profile need not. */
export function isContractPaging(paging: Paging, { dialect, stated }: Operation): boolean {
  const agrees = ([key, value]: [string, unknown]): boolean =>
    value === undefined || value === dialect.paging?.[key as keyof Paging];
  return (
    Object.entries(paging).every(agrees) && (stated.response === "layout" || paging.hasMore !== undefined)
  );
}
