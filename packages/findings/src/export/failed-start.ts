// A run that cannot start says so where people look: in the folder's status, and in its channel.
import { existsSync } from "node:fs";
import { contractModel } from "@threat-intel/model/contract";
import { closeStore, createFolder } from "../store/folder.ts";
import { storePath } from "../store/layout.ts";
import { lockFolder } from "../store/lock.ts";
import { openStoreToWrite } from "../store/open.ts";
import { endRun, startRun } from "../store/runs.ts";
import { failureText } from "./failure-text.ts";
import { postOutcomeOfRun } from "./posts.ts";
import { type Settings, settingsOf } from "./settings.ts";
import type { ExportOptions } from "./types.ts";

/** Undefined if it throws: whatever kept the run from starting may stop this too, and the caller has that error to show. */
function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** It does without state.json, which may be what failed. */
function saveFailedStart({ out, datasets }: Settings, failure: string): void {
  if (!existsSync(storePath(out))) return;
  const unlock = lockFolder(out);
  const store = ifPossible(() => openStoreToWrite(out, { mayCreate: false }));
  try {
    // A store with no run may be half made, and a run in it would say that its state.json had been lost.
    if (!store?.number("SELECT count(*) FROM runs")) return;
    const names = datasets.map(({ name }) => name);
    store.begin();
    endRun(store, startRun(store, new Date().toISOString(), names), "not-started", failure);
    store.commit();
  } finally {
    if (store) closeStore(store);
    unlock();
  }
}

/**
 * For an error that comes before `exportFindings` can be called, as when the API key cannot be read.
 * It records a run that could not start, and posts that if the options have a channel.
 */
export async function recordFailedExport(options: ExportOptions, error: unknown): Promise<void> {
  // Only what says where to record and post it, since another option may be what was refused.
  const { out, datasets, groups, fileMode, channel, notify, onWarning } = options;
  const essentials = { out, datasets, groups, fileMode, channel, notify, onWarning };
  const settings = ifPossible(() => settingsOf(essentials, contractModel()));
  if (!settings) return;
  const failure = failureText(error);
  ifPossible(() => saveFailedStart(settings, failure));
  if (!settings.channel) return;
  ifPossible(() => createFolder(settings));
  const unsent = await postOutcomeOfRun(settings, failure);
  if (unsent) settings.warn(`Could not post the failure, or note that it was posted: ${failureText(unsent)}`);
}
