// The file operations that the export's guarantees rest on.
import fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { codeOf } from "@threat-intel/node-io/errors";

export const OWNER_ONLY = 0o600;

/** A multiple of 16, so that no chunk of version 1's ids ends within an id. */
const CHUNK_BYTES = 2 ** 18;

export const statsOf = (path: string): fs.Stats | undefined => fs.statSync(path, { throwIfNoEntry: false });

/** 0 if the file is absent. */
export const sizeOf = (path: string): number => statsOf(path)?.size ?? 0;

/** Makes a new or renamed file outlast a power cut, where the system lets a folder be opened. */
export function syncFolderOf(path: string): void {
  let folder: number | undefined;
  try {
    folder = fs.openSync(dirname(path), "r");
    fs.fsyncSync(folder);
  } catch (error) {
    if (!["EISDIR", "EPERM", "EACCES", "EINVAL", "ENOTSUP", "EBADF"].includes(codeOf(error))) throw error;
  } finally {
    if (folder !== undefined) fs.closeSync(folder);
  }
}

export function* chunksOfOpenFile(file: number, start: number, end: number): Generator<Buffer> {
  for (let position = start; position < end; ) {
    const chunk = Buffer.alloc(Math.min(CHUNK_BYTES, end - position));
    const length = fs.readSync(file, chunk, 0, chunk.length, position);
    if (length === 0) return;
    yield chunk.subarray(0, length);
    position += length;
  }
}

/** Yields nothing if the file is absent. */
export function* chunksOf(path: string, start: number, end = sizeOf(path)): Generator<Buffer> {
  if (end <= start || !statsOf(path)) return;
  const file = fs.openSync(path, "r");
  try {
    yield* chunksOfOpenFile(file, start, end);
  } finally {
    fs.closeSync(file);
  }
}

/** Yields a file's whole lines, in batches. A last line with no line break is returned instead. */
export function* wholeLines(path: string, start = 0): Generator<string[], string> {
  let unfinished: Buffer[] = [];
  for (const chunk of chunksOf(path, start)) {
    const end = chunk.lastIndexOf("\n");
    if (end >= 0) {
      yield Buffer.concat([...unfinished, chunk.subarray(0, end)])
        .toString()
        .split("\n");
      unfinished = [];
    }
    unfinished.push(chunk.subarray(end + 1));
  }
  return Buffer.concat(unfinished).toString();
}

export function* allLines(path: string): Generator<string[]> {
  const last = yield* wholeLines(path);
  if (last) yield [last];
}

export const draftPath = (path: string): string => join(dirname(path), `.${basename(path)}.tmp`);

function keepOwners(file: number, old: fs.Stats): void {
  try {
    fs.fchownSync(file, process.getuid?.() === 0 ? old.uid : -1, old.gid);
  } catch {
    // Only a member of the group may do this. The new file is then in the user's own group.
  }
}

/** Replaces a file whole, or not at all. It keeps the old one's mode and group and, under sudo, its owner. */
export function replaceFile(path: string, texts: Iterable<string>, newMode = OWNER_ONLY): void {
  const draft = draftPath(path);
  const old = statsOf(path);
  try {
    const file = fs.openSync(draft, "w", OWNER_ONLY);
    try {
      for (const text of texts) fs.writeFileSync(file, text);
      if (old) keepOwners(file, old);
      fs.fchmodSync(file, old?.mode ?? newMode);
      fs.fsyncSync(file);
    } finally {
      fs.closeSync(file);
    }
    fs.renameSync(draft, path);
    syncFolderOf(path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
