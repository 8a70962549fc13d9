import { wholeLines } from "../files/files.ts";
import { contentIdInLine } from "./raw.ts";

/** Yields the `_id` of each whole line of a raw output, in batches. */
export function* contentIdsIn(path: string, start: number): Generator<string[]> {
  for (const lines of wholeLines(path, start)) yield lines.flatMap((line) => contentIdInLine(line) ?? []);
}
