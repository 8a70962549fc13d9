// A plan and its outcome, as lines for a terminal and as JSON.

import { groupBy } from "@threat-intel/model";
import { counted } from "@threat-intel/text/counts";
import { CannotRunError, describeError } from "../errors.ts";
import { safeJson, type Terminal } from "../output/terminal.ts";
import type { Applied } from "./apply/apply.ts";
import { closingWarnings, describeEntry, inactiveEntries } from "./differences.ts";
import {
  type Change,
  countChanges,
  type DesiredEntry,
  deletesOf,
  type ExistingEntry,
  type Plan,
} from "./plan/plan.ts";

/** One change, as the JSON gives it. */
interface Step {
  action: "create-group" | "delete" | "move" | "create";
  kind?: string;
  value?: string;
  group: string;
  /** The line of the file that asks for it. */
  line?: number;
  /** The entry that is deleted or moved. */
  id?: number | string;
  from?: { kind: string; group: string };
  reason?: "not-in-file" | "duplicate";
}

/** `started` stays in the JSON only if the run was killed. */
type SyncOutcome = "no-changes" | "planned" | "started" | "applied" | "incomplete" | "refused";

export interface SyncResult {
  outcome: SyncOutcome;
  plan?: Plan;
  applied?: Applied;
  error?: unknown;
}

const named = ({ kind, value, group }: DesiredEntry | ExistingEntry) => ({ kind, value, group: group.name });
const wantedFields = (entry: DesiredEntry) => ({ ...named(entry), line: entry.line });
const existingFields = (entry: ExistingEntry) => ({ ...named(entry), id: entry.id });

/** In the order in which they are made, but that a create may go before the delete of what it replaces. */
function stepsOf(plan: Plan): Map<Change, Step> {
  const steps = new Map<Change, Step>();
  const duplicates = new Set(plan.duplicates);
  for (const group of plan.newGroups) steps.set(group, { action: "create-group", group: group.name });
  for (const entry of deletesOf(plan)) {
    const reason = duplicates.has(entry) ? "duplicate" : "not-in-file";
    steps.set(entry, { action: "delete", ...existingFields(entry), reason });
  }
  for (const move of plan.moves) {
    const { id, kind, group } = move.from;
    steps.set(move, { action: "move", ...wantedFields(move.to), id, from: { kind, group: group.name } });
  }
  for (const entry of plan.creates) steps.set(entry, { action: "create", ...wantedFields(entry) });
  return steps;
}

function cellsOf({ action, kind, value = "", group, from, reason }: Step): string[] {
  if (action === "create-group") return ["+ group", group];
  if (from)
    return [
      `~ ${kind}`,
      value,
      group,
      `moves from ${from.group}${from.kind === kind ? "" : ` (${from.kind})`}`,
    ];
  if (action === "delete") return [`- ${kind}`, value, group, reason === "duplicate" ? reason : ""];
  return [`+ ${kind}`, value, group];
}

export function printPlan(terminal: Terminal, plan: Plan): void {
  const kept = plan.prune ? [] : plan.duplicates;
  terminal.printTable([
    ...[...stepsOf(plan).values()].map(cellsOf),
    ...kept.map(({ kind, value, group }) => [`! ${kind}`, value, group.name, "duplicate"]),
  ]);
  if (kept.length > 0)
    terminal.print(`The account has ${counted(kept.length, "duplicate")}, which --prune removes.`);
  if (countChanges(plan) === 0) return;
  const parts = [
    `create ${counted(plan.newGroups.length, "group")} and ${counted(plan.creates.length, "entry", "entries")}`,
    ...(plan.moves.length > 0 ? [`move ${plan.moves.length}`] : []),
    `delete ${deletesOf(plan).length}`,
    `keep ${plan.unchanged}`,
  ];
  terminal.print(`Plan: ${parts.join(", ")}.`);
}

export function printOutcome(terminal: Terminal, plan: Plan, { failures, kept }: Applied): void {
  const failed = [...stepsOf(plan)].filter(([change]) => failures.has(change));
  for (const [reason, steps] of groupBy(failed, ([change]) => failures.get(change))) {
    terminal.print(`Left out: ${reason}`);
    terminal.printTable(steps.map(([, step]) => cellsOf(step)));
  }
  const counts = [
    `${counted(countChanges(plan) - failures.size - kept.size, "change")} made`,
    kept.size > 0 && `${kept.size} not needed`,
    failures.size > 0 && `${failures.size} left out`,
  ];
  terminal.print(`Done: ${counts.filter(Boolean).join(", ")}.`);
}

function statusOf(change: Change, applied: Applied | undefined): object {
  if (!applied) return { status: "planned" };
  const error = applied.failures.get(change);
  if (error) return { status: "left-out", error };
  return { status: applied.kept.has(change) ? "not-needed" : "done" };
}

function changesOf(plan: Plan, applied: Applied | undefined): object[] {
  return [...stepsOf(plan)].map(([change, step]) => {
    const stored = applied?.stored.get(("to" in change ? change.to : change) as DesiredEntry);
    const storedAs = stored?.differs ? describeEntry(plan, stored.entry) : undefined;
    return { ...step, ...statusOf(change, applied), storedAs };
  });
}

/** The file that --json writes. docs/watchlists.md describes it. */
export function jsonReport(
  run: { file: string; dryRun: boolean; prune: boolean },
  result: SyncResult,
): string {
  const { outcome, plan, applied, error } = result;
  const details = error instanceof CannotRunError ? error.details : [];
  const report = {
    version: 1,
    writtenAt: new Date().toISOString(),
    ...run,
    outcome,
    unchanged: plan?.unchanged ?? 0,
    changes: plan ? changesOf(plan, applied) : [],
    duplicates: plan?.duplicates.map(existingFields) ?? [],
    inactive: plan ? inactiveEntries(plan, applied).map((entry) => describeEntry(plan, entry)) : [],
    warnings: plan ? [...plan.warnings, ...closingWarnings(plan, applied)] : [],
    errors: error === undefined ? [] : [...details, describeError(error)],
  };
  return safeJson(report);
}
