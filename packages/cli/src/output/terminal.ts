// Standard output and standard error. Every command writes through here.
import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { Writable } from "node:stream";
import { maskCards } from "@threat-intel/findings";
import { codeOf, describeFileError } from "@threat-intel/node-io/errors";
import type { Environment } from "@threat-intel/node-io/proxy";
import { printable } from "@threat-intel/node-io/terminal";
import { formatCount } from "@threat-intel/text/counts";
import { layOutTable } from "./table.ts";

type Stream = Writable & { isTTY?: boolean };

const CLEAR_LINE = "\r\u001b[K";
const [WRAP_OFF, WRAP_ON] = ["\u001b[?7l", "\u001b[?7h"];
const PROGRESS_INTERVAL_MS = 100;

/** Text that is fit for a message: on one line, with no control code, card number or password of a URL. */
export const safeText = (text: string): string =>
  printable(maskCards(text).replace(/(?<=:\/\/)[^\s/]*@/g, "…@"));

const BAR_WIDTH = 24;

/** A bar and its label, by default the count, for `terminal.showProgress`. */
export function progressBar(done: number, total: number, label?: string): string {
  const filled = Math.round(BAR_WIDTH * Math.min(1, done / Math.max(1, total)));
  const count = `${formatCount(done)}/${formatCount(total)}`;
  return `[${"#".repeat(filled).padEnd(BAR_WIDTH, "-")}] ${label ?? count}`;
}

/** The text of a JSON report, with each of its strings made safe. */
export const safeJson = (report: object): string =>
  `${JSON.stringify(report, (_, value) => (typeof value === "string" ? safeText(value) : value), 2)}\n`;

/** When it writes to a file, Node's own stream overlooks a write that a full disk cut short. */
export function standardOutput(): Stream {
  // A pipe or a terminal. Do not use fstatSync: after it has seen a pipe, Node's next import ignores symbolic links.
  if (process.stdout instanceof Socket) return process.stdout;
  return new Writable({
    write(chunk, _encoding, done) {
      try {
        writeFileSync(1, chunk);
        done();
      } catch (error) {
        done(error as Error);
      }
    },
  });
}

export class Terminal {
  /** Standard output is a terminal, not a pipe or a file. */
  readonly isInteractive: boolean;
  /** Standard error is a terminal that can redraw a line. */
  readonly showsProgress: boolean;
  readonly #stdout: Stream;
  readonly #stderr: Stream;
  #outputError: Error | undefined;
  #lastWrite: Promise<void> = Promise.resolve();
  #progressShownAt: number | undefined;

  constructor(stdout: Stream, stderr: Stream, env: Environment) {
    // A failed write must not stop a sync or an export half-way. `finish` reports it.
    this.#stdout = stdout.on("error", () => {});
    this.#stderr = stderr.on("error", () => {});
    this.isInteractive = stdout.isTTY === true;
    this.showsProgress = stderr.isTTY === true && env.TERM !== "dumb";
  }

  /** Nothing more can be written: the reader has left, as `head` does, or the disk is full. */
  get isClosed(): boolean {
    return this.#outputError !== undefined;
  }

  /** Writes to standard output as it is, so the caller makes it safe. Await it, to keep pace with a slow reader. */
  write(data: string | Uint8Array): Promise<void> {
    if (this.isClosed) return this.#lastWrite;
    this.#clearProgress();
    this.#lastWrite = new Promise((resolve) => {
      this.#stdout.write(data, (error) => {
        this.#outputError ??= error ?? undefined;
        resolve();
      });
    });
    return this.#lastWrite;
  }

  print(line = ""): void {
    void this.write(`${safeText(line)}\n`);
  }

  printTable(rows: string[][]): void {
    void this.write(layOutTable(rows.map((row) => row.map(safeText))));
  }

  /** Writes a line to standard error. */
  warn(line: string): void {
    this.#clearProgress();
    this.#stderr.write(`${safeText(line)}\n`);
  }

  /** On a terminal, shows one line that the next output replaces. In a log, shows nothing. */
  showProgress(line: () => string): void {
    if (!this.showsProgress || Date.now() - (this.#progressShownAt ?? 0) < PROGRESS_INTERVAL_MS) return;
    this.#progressShownAt = Date.now();
    this.#stderr.write(`${CLEAR_LINE}${WRAP_OFF}${safeText(line())}${WRAP_ON}`);
  }

  /** Waits for the last write. Says why output was lost, unless its reader simply left. */
  async finish(): Promise<string | undefined> {
    this.#clearProgress();
    await this.#lastWrite;
    const hasReaderLeft = ["EPIPE", "ECONNRESET"].includes(codeOf(this.#outputError));
    return this.#outputError && !hasReaderLeft ? describeFileError(this.#outputError) : undefined;
  }

  #clearProgress(): void {
    if (this.#progressShownAt !== undefined) this.#stderr.write(CLEAR_LINE);
    this.#progressShownAt = undefined;
  }
}
