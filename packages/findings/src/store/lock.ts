// Keeps two runs out of one folder. The lock is SQLite's, on a file of its own. The operating system holds it for
// the process, so it lapses the moment that a run dies, however it dies.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { codeOf } from "@threat-intel/node-io/errors";
import { FindingsError } from "../errors.ts";
import { Database } from "./database.ts";
import { stateFolder } from "./layout.ts";

const LOCK_FILE = "run.lock";
const TAKE_LOCK = "PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE;";

export const lockedFolder = (folder: string, holder: string): FindingsError =>
  new FindingsError(`${folder} is locked: another export is using it (${holder}). Wait for it to end.`);

function holderIn(path: string): string {
  try {
    return `process ${Number(readFileSync(path, "utf8"))}`;
  } catch {
    return "it has just started";
  }
}

/** Whether an export is running, and was not killed. Only to try the lock tells that, in another container too. */
export function isFolderLocked(storePath: string): boolean {
  let lock: Database | undefined;
  try {
    lock = new Database(join(dirname(storePath), LOCK_FILE));
    lock.execute(TAKE_LOCK);
    return false;
  } catch (error) {
    return codeOf(error).startsWith("SQLITE_BUSY");
  } finally {
    lock?.close();
  }
}

/** Returns the function that unlocks. */
export function lockFolder(folder: string): () => void {
  const lockPath = join(stateFolder(folder), LOCK_FILE);
  const holderPath = join(stateFolder(folder), "run.pid");
  // Only if it is absent: closing any handle of a file drops this process's locks on it.
  if (!existsSync(lockPath)) writeFileSync(lockPath, "", { mode: 0o600, flag: "a" });
  const lock = new Database(lockPath);
  try {
    // It outwaits `isFolderLocked`.
    lock.execute(`PRAGMA busy_timeout = 100; ${TAKE_LOCK}`);
    writeFileSync(holderPath, `${process.pid}\n`, { mode: 0o600 });
  } catch (error) {
    lock.close();
    throw codeOf(error).startsWith("SQLITE_BUSY") ? lockedFolder(folder, holderIn(holderPath)) : error;
  }
  return () => {
    rmSync(holderPath, { force: true });
    lock.close();
  };
}
