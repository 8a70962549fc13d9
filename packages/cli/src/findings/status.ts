// Runs `threat-intel status DIR`.
import { existsSync } from "node:fs";
import { type FolderStatus, readStatus } from "@threat-intel/findings";
import { CannotRunError } from "../errors.ts";
import { safeJson, type Terminal } from "../output/terminal.ts";
import { timeText } from "./time-text.ts";

export interface FolderStatusFlags {
  /** In milliseconds. */
  maxAge?: number;
  format?: "text" | "json";
}

function printStatus(status: FolderStatus, terminal: Terminal): void {
  const { ok, lastRunAt, isRunning, problems, warnings, datasets, watchlists } = status;
  for (const problem of problems) terminal.print(`Problem: ${problem}`);
  if (ok)
    terminal.print(
      `OK${warnings.length > 0 ? ", with gaps" : ""}: the last export ran at ${timeText(lastRunAt)}.`,
    );
  for (const warning of warnings) terminal.print(`Warning: ${warning}`);
  if (isRunning) terminal.print("An export is running now.");
  const rows = [
    ...datasets.map(({ dataset, ...reading }) => ({ name: dataset, ...reading })),
    ...watchlists.map(({ kind, ...reading }) => ({ name: `${kind} watchlist`, ...reading })),
  ].map(({ name, status, readAt }) => [name, status, timeText(readAt)]);
  terminal.print();
  terminal.printTable([["SOURCE", "STATUS", "LAST READ"], ...rows]);
}

/** Returns the exit code. */
export function showFolderStatus(folder: string, flags: FolderStatusFlags, terminal: Terminal): number {
  // The word is not repeated: `status KEY` is an easy mistake.
  if (!existsSync(folder))
    throw new CannotRunError("There is no such folder. Name the one that you gave to export --out.");
  const status = readStatus(folder, { maxAgeMs: flags.maxAge });
  if (flags.format === "json") void terminal.write(safeJson({ version: 1, ...status }));
  else printStatus(status, terminal);
  return status.ok ? 0 : 1;
}
