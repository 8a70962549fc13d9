// A run that cannot start says so where people look: in the folder's status, and in its channel.
import { existsSync } from "node:fs";
import { createFolder, openFolder } from "../store/folder.ts";
import { storePath } from "../store/layout.ts";
import { endRun, startRun } from "../store/runs.ts";
import { readState } from "../store/state.ts";
import { failureText } from "./failure-text.ts";
import { postOutcomeOfRun } from "./posts.ts";
import type { Settings } from "./settings.ts";

/** With the folder's own choices, since this run's may be what was refused. */
function saveFailedStart(settings: Settings, failure: string): void {
  const state = readState(settings.out);
  if (!state || state.version === 1 || !existsSync(storePath(settings.out))) return;
  const { store, close } = openFolder({ ...settings, ...state, keepFields: [] }, []);
  try {
    const datasets = settings.datasets.map(({ name }) => name);
    store.begin();
    endRun(store, startRun(store, new Date().toISOString(), datasets), "not-started", failure);
    store.commit();
  } finally {
    close();
  }
}

/** Whatever kept the run from starting may stop this too. The caller still has the first error to show. */
function ifPossible(work: () => void): void {
  try {
    work();
  } catch {}
}

export async function announceFailedStart(settings: Settings, error: unknown): Promise<void> {
  const failure = failureText(error);
  ifPossible(() => saveFailedStart(settings, failure));
  if (!settings.channel) return;
  ifPossible(() => createFolder(settings));
  const unsent = await postOutcomeOfRun(settings, failure);
  if (unsent) settings.warn(`Could not post the failure, or note that it was posted: ${failureText(unsent)}`);
}
