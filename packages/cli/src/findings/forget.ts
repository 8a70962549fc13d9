// Runs `threat-intel forget`. No line repeats the account, since a log would keep it.
import { type ForgetSummary, forgetAccount, undoForget } from "@threat-intel/findings";
import { counted } from "@threat-intel/text/counts";
import { CannotRunError } from "../errors.ts";
import type { Terminal } from "../output/terminal.ts";

interface ForgetFlags {
  yes?: boolean;
  outputs?: boolean;
  undo?: boolean;
}

const NOTHING_CHANGED = "Nothing was changed. To do it, add --yes.";

function undoText(wasForgotten: boolean, { yes }: ForgetFlags): string {
  if (!wasForgotten) return "This folder has not forgotten that account, so there is nothing to undo.";
  const effect = "the next export bring back what the service still lists of that account.";
  return yes ? `Undone. This lets ${effect}` : `This would let ${effect} ${NOTHING_CHANGED}`;
}

function storeLine(removed: number, edited: number, { yes }: ForgetFlags): string {
  const [remove, take, later] = yes ? ["Removed", "took", "will"] : ["This would remove", "take", "would"];
  const shared = edited > 0 ? `, and ${take} the account out of ${counted(edited, "shared finding")}` : "";
  const now =
    removed + edited > 0
      ? `${remove} ${counted(removed, "finding")}${shared}`
      : "The store has no finding with that account";
  return `${now}. Later exports ${later} withhold it.`;
}

function fileLine({ path, state, reason }: ForgetSummary["files"][number], { outputs }: ForgetFlags): string {
  if (state === "rewritten") return `Rewrote ${path}`;
  if (state === "unchecked") return `Could not search or rewrite ${path}: ${reason}`;
  if (reason) return `Still in ${path}: ${reason}`;
  return outputs ? `Would rewrite ${path}` : `Still in ${path}`;
}

/** Returns the exit code. */
export function forget(folder: string, account: string, flags: ForgetFlags, terminal: Terminal): number {
  const { yes, outputs, undo } = flags;
  if (undo && outputs)
    throw new CannotRunError("--undo cannot put lines back in the outputs. Leave out --outputs.");
  if (undo) {
    terminal.print(undoText(undoForget(folder, account, { dryRun: !yes }), flags));
    return 0;
  }
  const { removed, edited, files, isWatched, storeProblem } = forgetAccount(folder, account, {
    outputs,
    dryRun: !yes,
  });
  terminal.print(storeLine(removed, edited, flags));
  for (const file of files) terminal.print(fileLine(file, flags));
  if (files.some(({ reason }) => !reason)) {
    if (outputs)
      terminal.warn(
        "Warning: A log shipper may send a rewritten file again. What it has sent is not erased.",
      );
    else terminal.print("To rewrite the output files too, add --outputs.");
  }
  if (isWatched)
    terminal.warn("Warning: The executive watchlist names this person. See: threat-intel watchlist list");
  if (storeProblem) terminal.warn(`threat-intel: ${storeProblem}`);
  if (!yes) terminal.print(NOTHING_CHANGED);
  return storeProblem || (yes && outputs && files.some(({ reason }) => reason)) ? 1 : 0;
}
