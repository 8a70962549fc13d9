import { maskCards } from "./cards.ts";

/** Text from a file or a server stays on its line, steers no terminal, and shows no card number or URL's password. */
export const printable = (text: string): string =>
  maskCards(text)
    .replace(/(?<=:\/\/)[^\s/]*@/g, "…@")
    .replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");

const CLEAR_LINE = "\r\u001b[K";
let progressShownAt = 0;

function write(stream: NodeJS.WriteStream, line: string): void {
  if (progressShownAt) process.stderr.write(CLEAR_LINE);
  progressShownAt = 0;
  stream.write(`${printable(line)}\n`);
}

export const say = (line: string): void => write(process.stdout, line);
export const warn = (line: string): void => write(process.stderr, line);

/** On a terminal, shows one line that the next output replaces. In a log, shows nothing. */
export function showProgress(line: () => string): void {
  if (!process.stderr.isTTY || process.env.TERM === "dumb" || Date.now() - progressShownAt < 100) return;
  progressShownAt = Date.now();
  // With wrapping off, the terminal cuts the line to its width.
  process.stderr.write(`${CLEAR_LINE}\u001b[?7l${printable(line())}\u001b[?7h`);
}

export function sayTable(rows: string[][]): void {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, Math.min(cell.length, 48));
  }
  for (const row of rows)
    say(
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    );
}

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
