import { appendFileSync, truncateSync } from "node:fs";
import { chunksOf, sizeOf } from "./files.ts";

const STEP_BYTES = 2 ** 14;

const bytesOf = (path: string, start: number, end: number): Buffer =>
  Buffer.concat([...chunksOf(path, start, end)]);

/** The offset just after the last line break before `end`, or 0. */
function startOfLine(path: string, end: number): number {
  for (let before = end; before > 0; before -= STEP_BYTES) {
    const start = Math.max(0, before - STEP_BYTES);
    const lineBreak = bytesOf(path, start, before).lastIndexOf("\n");
    if (lineBreak >= 0) return start + lineBreak + 1;
  }
  return 0;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Makes a file end with a whole line. Says whether it had to cut off a torn one. */
export function mendLastLine(path: string): boolean {
  const size = sizeOf(path);
  const start = startOfLine(path, size);
  if (start === size) return false;
  const isTorn = !isJson(bytesOf(path, start, size).toString());
  // By path, since Windows cannot truncate a file through a handle that appends.
  if (isTorn) truncateSync(path, start);
  else appendFileSync(path, "\n");
  return isTorn;
}

/** Of a file that is mended. Undefined if it is empty or absent. */
export function lastLine(path: string): string | undefined {
  const end = sizeOf(path) - 1;
  return end < 0 ? undefined : bytesOf(path, startOfLine(path, end), end).toString();
}
