// A file that a run appends to, while a log rotator may rename, delete or truncate it.
import fs from "node:fs";
import { chunksOfOpenFile, OWNER_ONLY, statsOf, syncFolderOf } from "../files/files.ts";
import { mendLastLine } from "../files/last-line.ts";

/** After `deleted` or `truncated`, lines that came after the rotator's copy exist nowhere. */
export type Rotation = "renamed" | "deleted" | "truncated";

export class LogFile {
  readonly #path: string;
  readonly #file: number;
  readonly #startSize: number;
  #size: number;

  /** `mode` is for a new file. An existing one keeps the mode that the user gave it. */
  constructor(path: string, mode: number) {
    const isNew = !statsOf(path);
    this.#path = path;
    this.#file = fs.openSync(path, "a+", OWNER_ONLY);
    if (isNew) {
      fs.fchmodSync(this.#file, mode);
      syncFolderOf(path);
    }
    this.#startSize = fs.fstatSync(this.#file).size;
    this.#size = this.#startSize;
  }

  /** As it would be if nothing else had touched the file. */
  get size(): number {
    return this.#size;
  }

  get hasAppended(): boolean {
    return this.#size > this.#startSize;
  }

  rotation(): Rotation | undefined {
    const held = fs.fstatSync(this.#file);
    if (!held.isFile()) return undefined;
    if (held.size < this.#size) return "truncated";
    if (held.nlink === 0) return "deleted";
    const atPath = statsOf(this.#path);
    return atPath?.ino === held.ino && atPath.dev === held.dev ? undefined : "renamed";
  }

  append(data: string | Buffer): void {
    const bytes = Buffer.from(data);
    try {
      fs.writeFileSync(this.#file, bytes);
      this.#size += bytes.length;
    } catch (error) {
      // At once, so that a shipper that comes before the next run finds no torn line.
      mendLastLine(this.#path);
      throw error;
    }
  }

  /** What this run appended. It can be read even after the file is deleted. */
  appended(): Iterable<Buffer> {
    return chunksOfOpenFile(this.#file, this.#startSize, this.#size);
  }

  sync(): void {
    if (this.hasAppended && fs.fstatSync(this.#file).isFile()) fs.fsyncSync(this.#file);
  }

  close(): void {
    fs.closeSync(this.#file);
  }
}
