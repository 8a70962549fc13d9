// A folder belongs to one workspace: another's records would pass for changes to ours, and resolve the rest.
import { FindingsError } from "../errors.ts";
import type { Database } from "../store/database.ts";
import { savePosition, storedPosition } from "../store/positions.ts";
import { forgetListReadings } from "../store/readings.ts";
import type { Settings } from "./settings.ts";

const WORKSPACES = "workspaces";

const named = (ids: string[]): string => ids.map((id) => JSON.stringify(id.slice(0, 40))).join(", ");

/** `shown` is what the groups say. If they say nothing, that proves nothing. */
export function checkWorkspace(
  store: Database,
  { out, allowWorkspaceChange }: Settings,
  shown: string[],
): void {
  const known = storedPosition<string[]>(store, WORKSPACES);
  const others = shown.filter((id) => !known?.includes(id));
  if (others.length === 0) return;
  if (known && !allowWorkspaceChange) {
    throw new FindingsError(
      `${out} belongs to the workspace with entrepriseid ${named(known)}, but this API key shows ${named(others)}. Check the key, or export into a new folder. If the workspace has really moved, pass --allow-workspace-change once.`,
    );
  }
  if (known) forgetListReadings(store);
  savePosition(store, WORKSPACES, shown);
}
