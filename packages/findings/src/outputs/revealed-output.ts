// The raw output of a folder that reveals secrets. The store has only redacted records, so these lines are written
// as the records come, and are on the disk before their events are committed.
import { join } from "node:path";
import { sizeOf } from "../files/files.ts";
import { mendLastLine } from "../files/last-line.ts";
import { contentIdsIn } from "../formats/content-ids.ts";
import { outputName } from "../formats/names.ts";
import { markExported } from "../store/exported.ts";
import { savePosition, storedPosition } from "../store/positions.ts";
import { LogFile } from "./log-file.ts";
import type { OutputPlace } from "./place.ts";

interface Position {
  /** Present while a run is writing: the store knows of every line before this offset. */
  committedSize?: number;
}

/** Notes the lines that a run wrote and did not commit, so that they are not written again. */
export function recoverRevealedOutput({ store, out, warn }: OutputPlace, dataset: string): void {
  const name = outputName(dataset, "raw");
  const path = join(out, name);
  const { committedSize } = storedPosition<Position>(store, name) ?? {};
  if (committedSize === undefined) return;
  mendLastLine(path);
  const wasRotated = sizeOf(path) < committedSize;
  if (wasRotated) {
    warn(`${path} was rotated after a run was cut off. Its last lines may come again, with the same ids.`);
  }
  for (const contentIds of contentIdsIn(path, wasRotated ? 0 : committedSize)) {
    markExported(store, dataset, contentIds, "revealed");
  }
  savePosition(store, name, {});
}

export class RevealedOutput {
  readonly #place: OutputPlace;
  readonly #name: string;
  readonly #path: string;
  #file: LogFile;

  constructor(place: OutputPlace, dataset: string) {
    this.#place = place;
    this.#name = outputName(dataset, "raw");
    this.#path = join(place.out, this.#name);
    if (mendLastLine(this.#path)) place.warn(`${this.#path} ended in a torn line, which is now removed.`);
    this.#file = new LogFile(this.#path, place.fileMode);
    this.flush();
  }

  append(lines: string[]): void {
    if (lines.length === 0) return;
    this.#followRotation();
    this.#file.append(`${lines.join("\n")}\n`);
  }

  flush(): void {
    this.#followRotation();
    this.#file.sync();
    savePosition(this.#place.store, this.#name, { committedSize: this.#file.size });
  }

  finish(): void {
    this.flush();
    savePosition(this.#place.store, this.#name, {});
  }

  close(): void {
    this.#file.close();
  }

  #followRotation(): void {
    const rotated = this.#file;
    const rotation = rotated.rotation();
    if (!rotation) return;
    rotated.sync();
    mendLastLine(this.#path);
    this.#file = new LogFile(this.#path, this.#place.fileMode);
    try {
      if (rotation === "renamed" || !rotated.hasAppended) return;
      if (rotation === "deleted") for (const chunk of rotated.appended()) this.#file.append(chunk);
      const consequence =
        rotation === "deleted"
          ? "so its latest lines are written again, with the same ids"
          : "and lines with secrets cannot be written again. Any that came after the rotator's copy are lost";
      this.#place.warn(
        `${this.#path} was ${rotation} during the run, ${consequence}. Rotate it by renaming it.`,
      );
    } finally {
      rotated.close();
    }
  }
}
