// What a profile's paging means: what sets each style apart, and what shows the end of a list.
import { valueAt } from "./field-path.ts";
import type { Paging } from "./profile-format.ts";

interface Style {
  /** What asks for a page. A link replaces the request's URL, and the others go in a parameter. */
  token: "number" | "cursor" | "link" | "none";
  /** The first page's token, which is never sent. */
  first?(paging: Paging): number;
  /** The token of the page after one with these records, where the server does not name it. */
  after?(token: number, records: unknown[], paging: Paging): unknown;
  /** Between a token and the page's number from 1, where one gives the other. */
  pageNumber?(token: number, paging: Paging): number;
}

const STYLES: Record<Paging["style"], Style> = {
  page: {
    token: "number",
    first: ({ firstPage = 1 }) => firstPage,
    after: (token) => token + 1,
    pageNumber: (token, { firstPage = 1 }) => token + 1 - firstPage,
  },
  offset: { token: "number", first: () => 0, after: (token, records) => token + records.length },
  cursor: {
    token: "cursor",
    after: (_, records, { cursorField = "" }) => valueAt(records.at(-1), cursorField),
  },
  link: { token: "link" },
  none: { token: "none" },
};

export const styleOf = ({ style }: Paging): Style => STYLES[style];

/** In order: the first that a list has is the one that shows its end. */
const END_SIGNALS = ["hasMore", "isLast", "next", "totalPages", "totalRecords"] as const;

/** Undefined if only a request past the end shows it. */
export const endSignalOf = (paging: Paging): (typeof END_SIGNALS)[number] | undefined =>
  END_SIGNALS.find((signal) => paging[signal]);
