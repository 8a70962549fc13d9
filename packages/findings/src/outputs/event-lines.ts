// Turns the event log into the lines of one output.

import { FORMATS } from "../formats/formats.ts";
import type { OutputFormat } from "../formats/names.ts";
import type { DatasetContext } from "../reading/context.ts";
import type { Database } from "../store/database.ts";
import { eventsAfter, type LoggedEvent } from "../store/events.ts";

/** Few enough to fit in memory even if each record is a whole document. */
const BATCH_SIZE = 200;

/** What an output remembers. Each number is the place of an event in the log. */
export interface Position {
  /** The last event that it has dealt with. */
  written: number;
  /** The last event before the output was first asked for. Of those, it gets one line for each open finding. */
  startedAfter: number;
  /** The last event that a replay asked for. */
  replayedUntil: number;
  /** The limit that its latest lines were cut to. After a kill, they must be rendered as they were. */
  maxLineBytes?: number | undefined;
  /** The size of the file when this was saved. */
  fileSize?: number | undefined;
  /** Present while a run is writing: where it began. */
  unfinished?: { written: number; fileSize: number } | undefined;
}

export interface EventLine {
  sequence: number;
  /** Absent if the output has no line for the event. */
  text: string | undefined;
}

export type ReadLines = (position: Position) => Iterable<EventLine[]>;

/** The function that it gives yields the lines after a position, in batches. */
export function lineReader(store: Database, context: DatasetContext, format: OutputFormat): ReadLines {
  const render = FORMATS[format](context);

  function lineOf(event: LoggedEvent, position: Position): string | undefined {
    const { startedAfter, replayedUntil, maxLineBytes } = position;
    const isWritten = format === "raw" && event.wasExported && event.sequence > replayedUntil;
    if (isWritten) return undefined;
    if (event.sequence > startedAfter) return render(event, maxLineBytes);
    if (!event.isLatestOfOpen) return undefined;
    return render({ ...event, type: "new", isReassessment: false }, maxLineBytes);
  }

  return function* (position) {
    let after: number | undefined = position.written;
    while (after !== undefined) {
      const events = eventsAfter(store, context.dataset, after, BATCH_SIZE);
      if (events.length === 0) return;
      yield events.map((event) => ({ sequence: event.sequence, text: lineOf(event, position) }));
      after = events[BATCH_SIZE - 1]?.sequence;
    }
  };
}
