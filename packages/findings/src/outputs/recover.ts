// Finds an output's place again after a run was cut off. The file's last line says how far it really got.
import { join } from "node:path";
import { sizeOf } from "../files/files.ts";
import { lastLine, mendLastLine } from "../files/last-line.ts";
import { type OutputFormat, outputName } from "../formats/names.ts";
import type { DatasetContext } from "../reading/context.ts";
import { savePosition, storedPosition } from "../store/positions.ts";
import { type EventLine, lineReader, type Position } from "./event-lines.ts";
import type { OutputPlace } from "./place.ts";

function eventOfLine(wanted: string, batches: Iterable<EventLine[]>): number | undefined {
  for (const lines of batches) {
    const found = lines.find(({ text }) => text === wanted);
    if (found) return found.sequence;
  }
  return undefined;
}

/** It is safe to cut this off too. */
export function recoverOutput(place: OutputPlace, context: DatasetContext, format: OutputFormat): void {
  const name = outputName(context.dataset, format);
  const path = join(place.out, name);
  const position = storedPosition<Position>(place.store, name);
  if (!position?.unfinished) return;
  const began = position.unfinished;
  const wasEmpty = sizeOf(path) === 0;

  function findPlace(saved: Position): number {
    if (wasEmpty) {
      place.warn(
        `${path} was rotated after a run was cut off. Its last lines may come again, with the same ids. If any were lost, use --replay DAY.`,
      );
      return saved.written;
    }
    mendLastLine(path);
    const last = lastLine(path);
    if (last === undefined || sizeOf(path) === began.fileSize) return began.written;
    const readLines = lineReader(place.store, context, format);
    const found = eventOfLine(last, readLines({ ...saved, written: began.written }));
    if (found === undefined) {
      place.warn(
        `${path} was edited after a run was cut off. That run's lines come again, with the same ids.`,
      );
    }
    return found ?? began.written;
  }

  const written = findPlace(position);
  savePosition(place.store, name, { ...position, written, fileSize: sizeOf(path), unfinished: undefined });
}
