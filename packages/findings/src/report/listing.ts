// A count and the command that lists those findings. Both come from one filter, so they cannot disagree.
import { shellWord } from "@threat-intel/node-io/terminal";
import type { Database } from "../store/database.ts";
import { type FindingsFilter, selectionOf } from "../triage/filter.ts";

export interface Listing {
  count: number;
  command: string;
}

const FLAGS = {
  datasets: "--dataset",
  scopes: "--scope",
  status: "--status",
  triage: "--triage",
  minSeverity: "--min-severity",
  since: "--since",
  events: "--event",
} as const;

export type Filter = Pick<FindingsFilter, keyof typeof FLAGS>;

export const NEEDS_ACTION = { status: "open", triage: "none" } as const;

/** `folder` is an absolute path, so that the command runs anywhere. */
export function commandFor(folder: string, filter: Filter): string {
  const flags = Object.entries(FLAGS).flatMap(([name, flag]) =>
    [filter[name as keyof Filter] ?? []].flat().flatMap((value) => [flag, value]),
  );
  return ["threat-intel", "findings", folder, ...flags].map(shellWord).join(" ");
}

export function listingOf(store: Database, folder: string, filter: Filter): Listing {
  const { sql, parameters } = selectionOf(store, filter);
  return { count: store.number(`SELECT count(*) ${sql}`, parameters), command: commandFor(folder, filter) };
}
