// File operations that the export's guarantees rest on.
import {
  closeSync,
  createReadStream,
  fchmodSync,
  fstatSync,
  fsyncSync,
  openSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";

export const sizeOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.size;

/** Opens a file that only its owner may read, even if a log rotator made it. */
export function openPrivate(path: string, flags: string): number {
  const file = openSync(path, flags, 0o600);
  const stats = fstatSync(file);
  if (stats.isFile() && stats.mode & 0o077) fchmodSync(file, 0o600);
  return file;
}

/** Replaces a small file whole, or not at all. */
export function replaceFile(path: string, text: string): void {
  const file = openPrivate(`${path}.tmp`, "w");
  try {
    writeFileSync(file, text);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
  renameSync(`${path}.tmp`, path);
}

/** Yields a file's whole lines in batches, with the offset at which each batch ends. A torn last line is left out. */
export async function* wholeLines(path: string, start = 0): AsyncGenerator<{ lines: string[]; end: number }> {
  let rest: Buffer = Buffer.alloc(0);
  let end = start;
  for await (const chunk of createReadStream(path, { start, highWaterMark: 2 ** 18 })) {
    const bytes = Buffer.concat([rest, chunk]);
    const length = bytes.lastIndexOf("\n") + 1;
    rest = bytes.subarray(length);
    end += length;
    if (length > 0) yield { lines: bytes.toString("utf8", 0, length - 1).split("\n"), end };
  }
}
