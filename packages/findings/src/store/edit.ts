// Opens the store for a change that is no run, and that may be made while one is under way.
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "@threat-intel/node-io/errors";
import { FindingsError } from "../errors.ts";
import type { Database } from "./database.ts";
import { lockFolder } from "./lock.ts";
import { checkAccess, openStoreToRead, openStoreToWrite } from "./open.ts";
import { FORMAT_VERSION } from "./schema.ts";
import { readState, writeState } from "./state.ts";

const LONGEST_WAIT_MS = 120_000;
/** A run frees the store only for moments, between its transactions. */
const RETRY_MS = 3;

/** The caller holds the folder's lock. */
export function openUpgraded(folder: string): Database {
  const state = readState(folder);
  const store = openStoreToWrite(folder, { mayCreate: false });
  if (state?.version === 2) writeState(folder, { ...state, version: FORMAT_VERSION });
  return store;
}

export function openStoreToEdit(folder: string): Database {
  checkAccess(folder, "write");
  const reader = openStoreToRead(folder);
  const isUpgraded = reader.number("PRAGMA user_version") === FORMAT_VERSION;
  reader.close();
  if (isUpgraded) return openStoreToWrite(folder, { mayCreate: false });
  // The earlier release may be running, and could not go on in an upgraded store.
  const unlock = lockFolder(folder);
  try {
    return openUpgraded(folder);
  } finally {
    unlock();
  }
}

function tryToBegin(store: Database): boolean {
  try {
    store.begin();
    return true;
  } catch (error) {
    if (codeOf(error).startsWith("SQLITE_BUSY")) return false;
    throw error;
  }
}

/** Makes a change in one transaction. It waits without blocking, since the run that has the store may be in this process. */
export async function changeInTurn(store: Database, change: () => void): Promise<void> {
  store.execute("PRAGMA busy_timeout = 0");
  for (let waited = 0; !tryToBegin(store); waited += RETRY_MS) {
    if (waited >= LONGEST_WAIT_MS) {
      throw new FindingsError(
        "Another program has been writing to the findings store for two minutes. Try again when it has ended.",
      );
    }
    await sleep(RETRY_MS);
  }
  change();
  store.commit();
}
