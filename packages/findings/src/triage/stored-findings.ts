// What the commands that read a folder share.
import { operationById } from "@threat-intel/model";
import { contractModel } from "@threat-intel/model/contract";
import { describeDiskFailure, FindingsError } from "../errors.ts";
import type { DatasetContext } from "../reading/context.ts";
import type { Database } from "../store/database.ts";
import { storedModel } from "../store/datasets.ts";
import { storedWatchlists } from "../store/watchlists.ts";

/** The findings whose numbers are in the JSON list `:numbers`. */
export const NUMBERED_FINDINGS = `
  FROM json_each(:numbers) AS wanted
  CROSS JOIN tracked ON tracked.number = wanted.value
  CROSS JOIN event_log ON sequence = tracked.event
  CROSS JOIN lists ON lists.number = tracked.list`;

/** Each dataset, with the roles and the watchlists that its last export knew. */
export function storedContexts(store: Database): DatasetContext[] {
  const model = storedModel(store, contractModel());
  const watchlists = storedWatchlists(store);
  return model.datasets.map(({ name, operationId }) => ({
    dataset: name,
    operation: operationById(model, operationId),
    model,
    watchlists,
  }));
}

export const folderError = (action: string, folder: string, error: unknown): FindingsError =>
  error instanceof FindingsError
    ? error
    : new FindingsError(`Cannot ${action} the findings in ${folder}: ${describeDiskFailure(error)}`);

export const isIdPrefix = (text: string): boolean => /^[\da-f]{1,32}$/.test(text);

/** In one pass, since ids have no index: keeping one up would slow every export. */
export function findingsWithPrefixes(store: Database, prefixes: string[]): { number: number; id: string }[] {
  const lengths = [...new Set(prefixes.map(({ length }) => length))];
  const hasPrefix = lengths.map(
    (length) => `substr(id, 1, ${length}) IN (SELECT value FROM json_each(:prefixes))`,
  );
  return store.all(
    `SELECT number, id FROM tracked WHERE id >= :first AND id < :beyond AND (${hasPrefix.join(" OR ")})`,
    {
      prefixes: JSON.stringify(prefixes),
      first: prefixes.toSorted()[0] ?? "",
      beyond:
        prefixes
          .map((prefix) => `${prefix}g`)
          .sort()
          .at(-1) ?? "",
    },
  );
}
