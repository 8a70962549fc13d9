// A file that a flag such as --json or --out names.
import fs from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { codeOf, describeFileError, InputError } from "./errors.ts";

/** The old content stays until the new is whole. A file that exists keeps its mode. */
function replaceFile(path: string, data: string | Uint8Array, mode: number | undefined): void {
  const old = fs.lstatSync(path, { throwIfNoEntry: false });
  // A link, a device or another user's file must stay what it is.
  const isReplaceable = !old || (old.isFile() && old.uid === (process.getuid?.() ?? old.uid));
  // The library would not notice a short write on a full disk, so it gets no data of its own.
  const tmpfileCreated = (draft: string): void => fs.writeFileSync(draft, data);
  try {
    if (isReplaceable) {
      writeFileAtomic.sync(path, "", { mode: old?.mode ?? mode, tmpfileCreated });
      return;
    }
  } catch (error) {
    // A file may be writable where its folder is not, as when it is mounted into a container.
    if (!["EACCES", "EPERM", "EROFS", "EBUSY"].includes(codeOf(error))) throw error;
  }
  fs.writeFileSync(path, data, { mode });
}

/**
 * Refuses a bad path now, not after a night's work, and returns the function that writes the file.
 * A new file is readable by its owner only, unless it `isPublic`. Both steps throw an `InputError`.
 */
export function prepareOutputFile(
  path: string,
  flag: string,
  { isPublic = false } = {},
): (data: string | Uint8Array) => void {
  const refusal = (problem: string): Error =>
    new InputError(`Cannot write ${path}: ${problem}. Check ${flag}.`);
  if (path === "-")
    throw new InputError(`${flag} takes the path of a file. For standard output, use /dev/stdout.`);
  let existing: fs.BigIntStats | undefined;
  try {
    fs.mkdirSync(dirname(path), { recursive: true, mode: isPublic ? undefined : 0o700 });
    // Without `bigint`, the stat of a pipe such as /dev/stdout makes Node's next import ignore symbolic links.
    existing = fs.statSync(path, { throwIfNoEntry: false, bigint: true });
    fs.accessSync(existing ? path : dirname(path), fs.constants.W_OK);
  } catch (error) {
    throw refusal(describeFileError(error));
  }
  if (existing?.isDirectory()) throw refusal("it is a folder");
  return (data) => {
    try {
      replaceFile(path, data, isPublic ? undefined : 0o600);
    } catch (error) {
      throw refusal(describeFileError(error));
    }
  };
}
