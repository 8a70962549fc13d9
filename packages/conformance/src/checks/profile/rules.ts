// What a profile says of a list, as rules over one walk of it.
import { endSignalOf, type Operation, type Paging, valueAt } from "@threat-intel/model";
import {
  asCount,
  fingerprintWithout,
  signalOfMore,
  valueAtPlace,
  volatilePaths,
} from "@threat-intel/profiling";
import { filtersByWindow } from "../../discovery/date-window.ts";
import type { DialectWalk, ListSource } from "../../discovery/dialect-walk.ts";
import { describeResponse } from "../../http/exchange.ts";
import { EMPTY_LIST } from "../../http/expect.ts";
import { fail, skip } from "../../http/outcome.ts";
import { fieldProblems } from "./fields.ts";

/** The records of a walk, or of one response. */
export interface Records extends Pick<DialectWalk, "pages" | "last"> {
  operation: Operation;
  records: unknown[];
}

export interface Walked extends DialectWalk, Records {
  paging: Paging;
  list: ListSource;
}

export type ProfileRule = { expected: string; appliesTo(operation: Operation): boolean } & (
  | { needsWalk: true; judge(walked: Walked): unknown }
  | { needsWalk?: false; judge(records: Records): void }
);

const MAX_SHOWN = 3;

const isPaged = ({ envelope }: Operation): boolean => envelope === "page";

function requireRecords({ pages, records, last, operation }: Records): void {
  if (pages.length === 0) fail(`the response has no records at "${operation.dialect.recordPath}"`, last);
  if (records.length === 0) skip(EMPTY_LIST);
}

function judgeEnd({ end, pages, paging, last }: Walked): void {
  const [first] = pages;
  if (!first) skip("the records are not where the profile has them");
  const signal = endSignalOf(paging);
  if (paging.style === "none" && signalOfMore(first))
    fail("the response says that more records follow", last);
  if (end === "limit") skip("the list is longer than --max-pages");
  if (end === "last-page" || end === "empty" || (!signal && end === paging.pastEnd)) return;
  const seen = {
    refused: `the request for the next page was refused: ${describeResponse(last)}`,
    broken: `the next page has no records: ${describeResponse(last)}`,
    repeats: "the next page repeats an earlier one",
    "no-way-on": "there is no usable cursor, or the link leaves the base URL",
  };
  fail(`after page ${pages.length}, ${seen[end]}`, last);
}

/** A total that moved during the walk says that the list did. */
function judgeTotals(walked: Walked): void {
  const { end, pages, paging, records, last } = walked;
  requireRecords(walked);
  if (end !== "last-page") skip("the end of the list was not reached");
  const counted = { totalPages: pages.length, totalRecords: records.length };
  for (const key of ["totalPages", "totalRecords"] as const) {
    const place = paging[key];
    const totals = new Set(
      pages.map(({ exchange }) => (place ? asCount(valueAtPlace(exchange, place)) : undefined)),
    );
    const [total] = totals;
    if (totals.size > 1) skip("the list changed while it was read");
    if (total !== undefined && total !== counted[key])
      fail(`${place} is ${total}, but ${counted[key]} came`, last);
  }
}

function judgeIdentity(walked: Records): void {
  const { operation, records, last } = walked;
  requireRecords(walked);
  const { recordId, fields } = operation.dialect;
  const fingerprint = fingerprintWithout(volatilePaths(fields));
  const idOf = (record: unknown): string => JSON.stringify(recordId.map((path) => valueAt(record, path)));
  if (new Set(records.map(idOf)).size < new Set(records.map(fingerprint)).size) {
    fail(`different records have the same ${recordId.join(" and ")}`, last);
  }
}

function judgeFields(walked: Records): void {
  requireRecords(walked);
  const problems = fieldProblems(walked.operation.dialect.fields, walked.records);
  if (problems.length > 0) fail(problems.slice(0, MAX_SHOWN).join("; "), walked.pages[0]?.exchange);
}

function judgeEntryNames(walked: Records): void {
  requireRecords(walked);
  const paths = Object.values(walked.operation.dialect.recordNames);
  const missing = paths.find((path) => walked.records.every((entry) => valueAt(entry, path) === undefined));
  if (missing) fail(`no entry has ${missing}`, walked.last);
}

async function judgeDates(walked: Walked): Promise<void> {
  const { dates } = walked.operation.profile ?? {};
  requireRecords(walked);
  if (typeof dates === "object" && !(await filtersByWindow(walked.list, dates))) {
    fail(`${dates.from} and ${dates.to} do not narrow the list`, walked.pages[0]?.exchange);
  }
}

export const PROFILE_RULES: Record<string, ProfileRule> = {
  records: {
    expected: "The records are where the profile says, with its fields and types",
    appliesTo: ({ isRead, profile }) => isRead && profile !== undefined,
    judge: judgeFields,
  },
  paging: {
    expected: "The profile's paging leads from page to page, and to the end",
    appliesTo: (operation) => isPaged(operation) && operation.profile !== undefined,
    needsWalk: true,
    judge: judgeEnd,
  },
  totals: {
    expected: "The totals that the profile names equal what the pages hold",
    appliesTo: ({ profile }) => Boolean(profile?.paging?.totalPages ?? profile?.paging?.totalRecords),
    needsWalk: true,
    judge: judgeTotals,
  },
  identity: {
    expected: "The fields that the profile marks as identifying tell the records apart",
    appliesTo: ({ isList, profile }) =>
      isList && Object.values(profile?.fields ?? {}).some((field) => field.identifies),
    judge: judgeIdentity,
  },
  dates: {
    expected: "The profile's date parameters narrow the list",
    appliesTo: ({ profile }) => typeof profile?.dates === "object",
    needsWalk: true,
    judge: judgeDates,
  },
  "entry-names": {
    expected: "Entries are listed under the profile's names",
    appliesTo: ({ isList, dialect }) => isList && Object.keys(dialect.recordNames).length > 0,
    judge: judgeEntryNames,
  },
};
