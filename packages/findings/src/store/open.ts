import { accessSync, constants, existsSync, writeFileSync } from "node:fs";
import { codeOf } from "@threat-intel/node-io/errors";
import {
  damagedFile,
  describeDiskFailure,
  FindingsError,
  isDamagedDatabase,
  laterVersion,
} from "../errors.ts";
import { Database } from "./database.ts";
import { stateFolder, statePath, storePath } from "./layout.ts";
import { FORMAT_VERSION, VERSION_2_TABLES, WORK_TABLES } from "./schema.ts";
import { AS_IF_UPGRADED, UPGRADE } from "./version-3.ts";

export const USUAL_WAIT = "PRAGMA busy_timeout = 10000;";

/** Temporary tables go to disk, so that memory stays flat. */
const SHARED_SETTINGS = `${USUAL_WAIT} PRAGMA temp_store = FILE;`;

/**
 * A write-ahead log lets others read during a run. The cache holds the digests of a million findings.
 * Deleted text is overwritten, since it may be a field that has since been named as a secret.
 */
const WRITER_SETTINGS = `
  PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -48000; PRAGMA secure_delete = ON;`;

const versionOf = (store: Database): number => store.number("PRAGMA user_version");

function checked(path: string, open: () => Database): Database {
  try {
    const store = open();
    const version = versionOf(store);
    if (version === 2 || version === FORMAT_VERSION) return store;
    store.close();
    throw version > FORMAT_VERSION ? laterVersion(path, version) : damagedFile(path);
  } catch (error) {
    if (error instanceof FindingsError) throw error;
    if (isDamagedDatabase(error)) throw damagedFile(path);
    throw new FindingsError(`Cannot open ${path}: ${describeDiskFailure(error)}`);
  }
}

/** The caller holds the folder's lock. */
export function openStoreToWrite(folder: string, { mayCreate }: { mayCreate: boolean }): Database {
  const path = storePath(folder);
  if (!existsSync(path)) {
    if (!mayCreate) {
      throw new FindingsError(
        `${path} is gone, so every record would be doubled. Restore it, or export into a new folder.`,
      );
    }
    // SQLite would let others read it.
    writeFileSync(path, "", { mode: 0o600 });
  }
  return checked(path, () => {
    const store = new Database(path);
    store.execute(SHARED_SETTINGS + WRITER_SETTINGS);
    if (mayCreate && versionOf(store) === 0) store.execute(`BEGIN; ${VERSION_2_TABLES} ${UPGRADE} COMMIT;`);
    if (versionOf(store) === 2) store.execute(`BEGIN IMMEDIATE; ${UPGRADE} COMMIT;`);
    store.execute(WORK_TABLES);
    return store;
  });
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** To anyone who may not enter the state's folder, the store would seem not to exist. */
export function checkAccess(folder: string, purpose: "read" | "write"): void {
  const path = storePath(folder);
  try {
    accessSync(path, purpose === "read" ? constants.R_OK : constants.W_OK);
  } catch (error) {
    if (!["EACCES", "EPERM"].includes(codeOf(error))) return;
    throw new FindingsError(
      `You have no permission to ${purpose} ${path}. Run this as the user who runs the export, or ask them to share the folder: see "Share a folder with a team" in the manual.`,
    );
  }
}

/** Takes no lock. Every query sees the store as it was when it was opened, even while an export runs. */
export function openStoreToRead(folder: string): Database {
  const path = storePath(folder);
  checkAccess(folder, "read");
  if (!existsSync(path)) {
    throw new FindingsError(
      existsSync(statePath(folder))
        ? `${folder} has no findings store yet. Run threat-intel export into it once, which upgrades it.`
        : `${folder} is not an export folder that you can read. Name the folder that you gave to export --out.`,
    );
  }
  // A reader needs to create the log's files, which it cannot do in a backup or on a read-only mount.
  const isFrozen = !isWritable(stateFolder(folder)) && !existsSync(`${path}-wal`);
  return checked(path, () => {
    const store = new Database(path, isFrozen ? "immutable=1" : "mode=ro");
    store.execute(`${SHARED_SETTINGS} BEGIN;`);
    if (versionOf(store) === 2) store.execute(AS_IF_UPGRADED);
    return store;
  });
}
