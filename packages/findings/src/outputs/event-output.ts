// An output that follows the event log. Events are committed first, then written, and then the position is saved.
import { join } from "node:path";
import { sizeOf } from "../files/files.ts";
import { mendLastLine } from "../files/last-line.ts";
import { type OutputFormat, outputName } from "../formats/names.ts";
import type { DatasetContext } from "../reading/context.ts";
import { lastEvent } from "../store/events.ts";
import { savePosition, storedPosition } from "../store/positions.ts";
import { lineReader, type Position, type ReadLines } from "./event-lines.ts";
import { LogFile } from "./log-file.ts";
import type { OutputPlace } from "./place.ts";

export class EventOutput {
  readonly #place: OutputPlace;
  readonly #name: string;
  readonly #path: string;
  readonly #readLines: ReadLines;
  readonly #position: Position;
  #file: LogFile;
  /** The lines after this event are written again if the file is lost. None is written again twice. */
  #safeUntil: number;

  /** With `replayAfter`, it goes back to that event. */
  constructor(place: OutputPlace, context: DatasetContext, format: OutputFormat, replayAfter?: number) {
    this.#place = place;
    this.#name = outputName(context.dataset, format);
    this.#path = join(place.out, this.#name);
    this.#readLines = lineReader(place.store, context, format);
    this.#position = { ...this.#startingPosition(replayAfter), maxLineBytes: place.maxLineBytes };
    this.#safeUntil = this.#position.written;
    if (sizeOf(this.#path) > (this.#position.fileSize ?? Number.POSITIVE_INFINITY)) {
      place.warn(
        `${this.#path} has lines that the store does not know of. If the store was restored from a backup, they may be written again.`,
      );
    }
    if (mendLastLine(this.#path)) {
      place.warn(
        `${this.#path} ended in a torn line, which is now removed. To restore it, use --replay DAY.`,
      );
    }
    this.#file = new LogFile(this.#path, place.fileMode);
    this.#save();
  }

  flush(): void {
    do {
      this.#followRotation();
      this.#writeLines();
      this.#file.sync();
    } while (this.#file.rotation());
    if (this.#position.unfinished) this.#save();
  }

  finish(): void {
    this.flush();
    this.#position.unfinished = undefined;
    this.#save();
  }

  close(): void {
    this.#file.close();
  }

  #startingPosition(replayAfter: number | undefined): Position {
    const latest = lastEvent(this.#place.store);
    const saved = storedPosition<Position>(this.#place.store, this.#name);
    const position = saved ?? { written: 0, startedAfter: latest, replayedUntil: 0 };
    if (replayAfter === undefined) return position;
    return {
      written: Math.min(position.written, replayAfter),
      startedAfter: Math.min(position.startedAfter, replayAfter),
      replayedUntil: latest,
    };
  }

  #writeLines(): void {
    for (const lines of this.#readLines(this.#position)) {
      const text = lines.map((line) => (line.text === undefined ? "" : `${line.text}\n`)).join("");
      if (text && !this.#position.unfinished) {
        this.#position.unfinished = { written: this.#position.written, fileSize: this.#file.size };
        this.#save();
      }
      if (text) this.#file.append(text);
      this.#position.written = lines.at(-1)?.sequence ?? this.#position.written;
      if (this.#file.rotation()) return;
    }
  }

  #followRotation(): void {
    const rotation = this.#file.rotation();
    if (!rotation) return;
    const { written } = this.#position;
    // A rotator copies the file first, and lines that came after its copy would be lost.
    if (rotation !== "renamed" && this.#file.hasAppended && written > this.#safeUntil) {
      this.#position.written = this.#safeUntil;
      this.#place.warn(
        `${this.#path} was ${rotation} during the run, so its latest lines are written again, with the same ids. To avoid duplicates, rotate it by renaming it.`,
      );
    }
    this.#safeUntil = Math.max(this.#safeUntil, written);
    mendLastLine(this.#path);
    const rotated = this.#file;
    this.#file = new LogFile(this.#path, this.#place.fileMode);
    rotated.close();
    this.#position.unfinished = undefined;
    this.#save();
  }

  #save(): void {
    savePosition(this.#place.store, this.#name, { ...this.#position, fileSize: this.#file.size });
  }
}
