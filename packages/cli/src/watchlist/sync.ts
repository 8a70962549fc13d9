// `watchlist sync`: read the file, make the plan, show it, apply it.

import { resolve } from "node:path";
import { prepareOutputFile } from "@threat-intel/node-io/output-file";
import { counted } from "@threat-intel/text/counts";
import iconv from "iconv-lite";
import { connect } from "../connection/connect.ts";
import type { ConnectionFlags } from "../connection/options.ts";
import type { Context } from "../context.ts";
import { CannotRunError, describeError } from "../errors.ts";
import { progressBar } from "../output/terminal.ts";
import { WatchlistAccount } from "./account.ts";
import { applyPlan } from "./apply/apply.ts";
import { closingWarnings } from "./differences.ts";
import { kindsOf } from "./file/headings.ts";
import { readWatchlistFile, type WatchlistFile } from "./file/read.ts";
import { countChanges, type Plan } from "./plan/plan.ts";
import { preparePlan } from "./plan/prepare.ts";
import { countSureDeletes } from "./plan/replacements.ts";
import { jsonReport, printOutcome, printPlan, type SyncResult } from "./report.ts";

export interface SyncFlags extends ConnectionFlags {
  dryRun?: boolean;
  prune?: boolean;
  maxDeletes: number;
  group?: string;
  kind?: string;
  sheet?: string;
  encoding?: string;
  json?: string;
}

interface PlannedSync {
  account: WatchlistAccount;
  plan: Plan;
}

function readFile(
  path: string,
  { kind: kindFlag, group, sheet, encoding }: SyncFlags,
  { model }: Context,
): Promise<WatchlistFile> {
  const kinds = kindsOf(model.entryKinds);
  const kind = kindFlag && kinds.find(kindFlag);
  if (kindFlag && !kind) throw new CannotRunError(`--kind takes one of ${kinds.names.join(", ")}.`);
  if (encoding !== undefined && !iconv.encodingExists(encoding)) {
    throw new CannotRunError(
      "--encoding takes the name of an encoding, such as utf-8, windows-1250, cp850 or shift_jis.",
    );
  }
  return readWatchlistFile(path, { kinds, kind, group, sheet, encoding });
}

/** A move or a duplicate loses no cover, so neither counts. */
function refuseTooManyDeletes(plan: Plan, maxDeletes: number): void {
  if (countSureDeletes(plan) <= maxDeletes) return;
  const { unlisted } = plan;
  throw new CannotRunError(
    `The plan has ${counted(unlisted.length, "delete")}, more than --max-deletes (${maxDeletes}), so nothing was changed. ` +
      `The file may be cut short. If it is whole, pass --max-deletes ${unlisted.length}.`,
  );
}

async function planSync(path: string, flags: SyncFlags, context: Context): Promise<PlannedSync> {
  const { terminal } = context;
  const file = await readFile(path, flags, context);
  const { client, model } = await connect(flags, context);
  const account = new WatchlistAccount(client, model);
  const plan = await preparePlan(account, file, flags.prune ?? false);

  for (const warning of plan.warnings) terminal.warn(`Warning: ${warning}`);
  printPlan(terminal, plan);
  if (file.rows.length === 0)
    terminal.print("No changes: the file has no rows, and such a file never prunes.");
  else if (countChanges(plan) === 0)
    terminal.print(`No changes: ${counted(plan.unchanged, "entry", "entries")} in place.`);
  return { account, plan };
}

function reportWriter(
  path: string,
  { json, dryRun = false, prune = false }: SyncFlags,
): (result: SyncResult) => void {
  if (json === undefined) return () => {};
  if (resolve(json) === resolve(path))
    throw new CannotRunError("--json would overwrite the file to sync. Name another.");
  const write = prepareOutputFile(json, "--json");
  return (result) => write(jsonReport({ file: path, dryRun, prune }, result));
}

export async function syncWatchlists(path: string, flags: SyncFlags, context: Context): Promise<number> {
  const { terminal } = context;
  const writeReport = reportWriter(path, flags);
  let planned: PlannedSync | undefined;
  try {
    planned = await planSync(path, flags, context);
    refuseTooManyDeletes(planned.plan, flags.maxDeletes);
  } catch (error) {
    // Otherwise the report of an earlier run would remain, and someone could approve it.
    writeReport({ outcome: "refused", plan: planned?.plan, error });
    throw error;
  }

  const { account, plan } = planned;
  const total = countChanges(plan);
  const warn = (warning: string): void => terminal.warn(`Warning: ${warning}`);
  if (total === 0 || flags.dryRun) {
    closingWarnings(plan).forEach(warn);
    writeReport({ outcome: total === 0 ? "no-changes" : "planned", plan });
    if (total > 0) terminal.print("Dry run: nothing was changed.");
    return 0;
  }

  writeReport({ outcome: "started", plan });
  const applied = await applyPlan(account, plan, {
    maxDeletes: flags.maxDeletes,
    onProgress: (done) => terminal.showProgress(() => progressBar(done, total)),
  });
  const { failures } = applied;
  closingWarnings(plan, applied).forEach(warn);
  printOutcome(terminal, plan, applied);
  try {
    writeReport({ outcome: failures.size > 0 ? "incomplete" : "applied", plan, applied });
  } catch (error) {
    // Exit code 2 would say that nothing was changed.
    terminal.warn(`threat-intel: ${describeError(error)}`);
    return 1;
  }
  return failures.size > 0 ? 1 : 0;
}
