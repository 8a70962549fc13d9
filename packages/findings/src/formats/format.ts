import type { FindingEvent } from "../finding.ts";
import type { DatasetContext } from "../reading/context.ts";

/**
 * Gives an event's line, without the line break, or nothing if the format has no line for it.
 * The same event must always give the same line: that is how a run finds its place in a file after a kill.
 * A raw line is the record itself, so it ignores `maxBytes`.
 */
type RenderLine = (event: FindingEvent, maxBytes?: number) => string | undefined;

export type Format = (context: DatasetContext) => RenderLine;
