/** The code of a system error, such as `ENOENT`. Empty if it has none. */
export const codeOf = (error: unknown): string =>
  String((error as { code?: unknown } | undefined)?.code ?? "");

export const messageOf = (error: unknown): string => String((error as Error | undefined)?.message ?? error);

/** A file or a variable from the user cannot be used. The message names the cause and the remedy. */
export class InputError extends Error {
  override readonly name = "InputError";
}

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of the path is not a folder",
  ENAMETOOLONG: "the name is too long",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EBUSY: "another program has it open",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file has reached its size limit",
};

/** Why a file could not be read or written, in words that can follow a colon. It never repeats the path. */
export function describeFileError(error: unknown): string {
  const code = codeOf(error) || "an unknown error";
  return FILE_PROBLEMS[code] ?? `the system reports ${code}`;
}
