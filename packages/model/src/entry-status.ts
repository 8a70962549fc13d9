// The values of a watchlist entry's `status` are not stated, so any but the usual words for "in use" is worth showing.
import { isObject } from "./json.ts";

const ACTIVE = /^(active|approved|enabled|verified|accepted|confirmed|valid|live|monitor(ed|ing)|ok)$/i;

export const statusOfEntry = (entry: unknown): string | undefined =>
  isObject(entry) && typeof entry.status === "string" && entry.status !== "" ? entry.status : undefined;

/** Such an entry may be waiting for review, and grant no scope meanwhile. */
export const mayBeInactive = (status: string | undefined): status is string =>
  status !== undefined && !ACTIVE.test(status);
