// Between a position in a list, and the page number, offset or cursor that asks for it.
import { type JsonObject, type Paging, splitPath, valueAt } from "@threat-intel/model";
import type { HttpError } from "../http/message.ts";
import type { List } from "../records/list.ts";
import type { Call } from "./call.ts";
import { badParameter, hasNumericCursor, pageParameterName } from "./request.ts";

export type PageToken = string | number;

export interface PageTokens {
  /** The position of the first record that a token asks for. Throws a 400 if it is not valid. */
  startOf(token: PageToken): number;
  tokenFor(start: number): PageToken;
}

const NOT_A_CURSOR = "must be a cursor that this list gave";
/** Keeps a numeric cursor from passing for a page number or an offset. */
const NUMERIC_CURSOR_STEP = 7;
const MAX_REMEMBERED_CURSORS = 1000;
const MAX_RECORDS_SEARCHED = 10_000;

const badToken = ({ operation }: Call, problem: string): HttpError =>
  badParameter({ in: "query", name: pageParameterName(operation) }, problem);

/** Page numbers and offsets: they count from `first`, and each step is `recordsPerStep` records. */
const countingTokens = (call: Call, first: number, recordsPerStep: number): PageTokens => ({
  startOf(token) {
    if (Number(token) < first) throw badToken(call, `must be ${first} or more`);
    return (Number(token) - first) * recordsPerStep;
  },
  tokenFor: (start) => first + start / recordsPerStep,
});

const numericCursors = (call: Call): PageTokens => ({
  startOf(token) {
    const start = (Number(token) - 1) / NUMERIC_CURSOR_STEP;
    if (start < 0 || !Number.isInteger(start)) throw badToken(call, NOT_A_CURSOR);
    return start;
  },
  tokenFor: (start) => 1 + start * NUMERIC_CURSOR_STEP,
});

const opaqueCursors = (call: Call): PageTokens => ({
  startOf(token) {
    const start = /^after:(\d{1,15})$/.exec(Buffer.from(String(token), "base64url").toString())?.[1];
    if (start === undefined) throw badToken(call, NOT_A_CURSOR);
    return Number(start);
  },
  tokenFor: (start) => Buffer.from(`after:${start}`).toString("base64url"),
});

/** The cursor is a field of the last record received. A long list cannot be searched, so page ends are remembered. */
function fieldCursors(call: Call, field: string, records: List<JsonObject>): PageTokens {
  const { account, operation } = call;
  const steps = splitPath(field);
  const cursorAt = (position: number): string => String(valueAt(records.at(position), steps));
  const keyOf = (token: PageToken): string => `${operation.id} ${token}`;
  return {
    startOf(token) {
      const remembered = account.cursors.get(keyOf(token)) ?? records.length;
      if (remembered < records.length && cursorAt(remembered) === token) return remembered + 1;
      for (let position = 0; position < Math.min(records.length, MAX_RECORDS_SEARCHED); position++) {
        if (cursorAt(position) === token) return position + 1;
      }
      throw badToken(call, `must be the ${field} of a record in this list`);
    },
    tokenFor(start) {
      const token = cursorAt(start - 1);
      const [oldest = ""] = account.cursors.keys();
      if (account.cursors.size >= MAX_REMEMBERED_CURSORS) account.cursors.delete(oldest);
      account.cursors.set(keyOf(token), start - 1);
      return token;
    },
  };
}

/** Undefined for a list that has no pages. */
export function pageTokens(call: Call, paging: Paging, records: List<JsonObject>): PageTokens | undefined {
  const { style, firstPage = 1, cursorField, next } = paging;
  switch (style) {
    case "page":
      return countingTokens(call, firstPage, call.account.pageSize);
    case "offset":
      return countingTokens(call, 0, 1);
    case "cursor":
    case "link":
      if (cursorField && !next) return fieldCursors(call, cursorField, records);
      return hasNumericCursor(call.operation) ? numericCursors(call) : opaqueCursors(call);
    case "none":
      return undefined;
    default:
      return style satisfies never;
  }
}
