import { codeOf, messageOf } from "@threat-intel/node-io/errors";

/** The work cannot be done as asked. The message names the cause and the remedy. */
export class FindingsError extends Error {
  override readonly name = "FindingsError";
}

export const damagedFile = (path: string): FindingsError =>
  new FindingsError(`${path} is damaged. Restore it from a backup, or export into a new folder.`);

export const laterVersion = (path: string, version: unknown): FindingsError =>
  new FindingsError(`${path} has format version ${version}, from a later release. Upgrade threat-intel.`);

export const isDamagedDatabase = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));

/** Says why a file or the store could not be used. */
export function describeDiskFailure(error: unknown): string {
  const code = codeOf(error);
  if (["ENOSPC", "EDQUOT", "EFBIG", "SQLITE_FULL"].includes(code)) {
    return `The disk is full (${code}). Free some space.`;
  }
  // SQLite reports a quota or a limit on file size as a plain I/O error.
  if (code.startsWith("SQLITE_IOERR")) return `The disk is full or failing (${code}). Free some space.`;
  if (isDamagedDatabase(error)) return damagedFile("The findings store").message;
  return messageOf(error).replace(/\.?$/, ".");
}
