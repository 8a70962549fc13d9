// Decides how much of a list an incremental run asks for.
import type { Operation } from "@threat-intel/model";
import type { Increment } from "../collect/job.ts";
import type { Database } from "../store/database.ts";
import type { StoredList } from "../store/lists.ts";
import { lastOutdatedWalk } from "../store/rework.ts";
import type { Settings } from "./settings.ts";

const DAY_MS = 86_400_000;
/** For a server in another time zone, and for records that are listed a little after their date. */
const OVERLAP_DAYS = 2;

/** By the calendar, so that a job which starts a minute early does not wait another day. */
const dayNumber = (time: number): number => Math.floor(time / DAY_MS);

/** Exposure is resolved by its absence, which a window cannot show. */
const onlyGrows = ({ category, success }: Operation): boolean =>
  category === "leak" || success.recordName === "RansomVictim";

/** Undefined if the list is simply read in full. */
export function incrementOf(
  store: Database,
  settings: Settings,
  operation: Operation,
  list: StoredList,
): Increment | undefined {
  const { dateParameters, dialect } = operation;
  if (!settings.incremental || !onlyGrows(operation) || !dateParameters || dialect.ignoresDates)
    return undefined;
  const { readAt, readInFullAt, fullWalk } = list;
  if (!readAt || !readInFullAt || fullWalk <= lastOutdatedWalk(store, list.number)) return undefined;
  // One of the clocks was wrong, so nothing is known of what has been read.
  if (Date.parse(readAt) > Date.now() || readAt < readInFullAt) return undefined;

  const isFullDue = dayNumber(Date.now()) - dayNumber(Date.parse(readInFullAt)) >= settings.fullEveryDays;
  if (isFullDue && readAt === readInFullAt) return undefined;
  const from = new Date(Date.parse(readAt) - OVERLAP_DAYS * DAY_MS).toISOString().slice(0, 10);
  return { window: { [dateParameters.from]: from }, isFullDue };
}
