// What has changed since the baseline, what the next run must still know of it, and the failures of `--fail-on-drift`.
import { groupBy, type Model, type Operation, operationById, ownValue } from "@threat-intel/model";
import { printable } from "@threat-intel/node-io/terminal";
import type { Carried, Changes, CheckResult, ConformanceReport } from "../report.ts";
import type { Baseline } from "./baseline.ts";
import { compareFields, showsLess, withChanges } from "./fields.ts";
import { describeFieldChange, driftCheckId } from "./wording.ts";

function changedChecks({ statuses }: Baseline, checks: CheckResult[]): Changes["checks"] {
  return checks.flatMap(({ id, status }) => {
    const from = statuses.get(id);
    // A check that passes is news only if it had a problem before.
    const isNews =
      status === "passed" ? from === "failed" || from === "warned" : status !== "skipped" && status !== from;
    return isNews ? { id, from, to: status } : [];
  });
}

type Run = Pick<ConformanceReport, "checks" | "fields" | "cutShort">;

function checksNotRun({ statuses }: Baseline, checks: CheckResult[]): Changes["notRun"] {
  const ran = new Set(checks.filter(({ status }) => status !== "skipped").map(({ id }) => id));
  return [...statuses].filter(([id]) => !ran.has(id)).map(([id, from]) => ({ id, from }));
}

function findChanges(baseline: Baseline, now: Run): Changes {
  const changes: Changes = {
    baseline: { target: baseline.target, startedAt: baseline.startedAt },
    checks: changedChecks(baseline, now.checks),
    notRun: checksNotRun(baseline, now.checks),
    fields: [],
    notCompared: [],
    emptiedLists: [],
    filledLists: baseline.emptyLists.flatMap((operationId) => {
      const records = ownValue(now.fields, operationId)?.records;
      return records ? { operationId, records } : [];
    }),
  };
  if (!baseline.fields) return { ...changes, fieldsNotCompared: "the baseline has no fields" };
  if (now.cutShort) return { ...changes, fieldsNotCompared: "this run was cut short" };
  for (const operationId of Object.keys({ ...baseline.fields, ...now.fields })) {
    const [before, returned] = [ownValue(baseline.fields, operationId), ownValue(now.fields, operationId)];
    if (!before || !returned) {
      const seenIn = before ? "baseline" : "this run";
      changes.notCompared.push({ operationId: printable(operationId), seenIn });
      continue;
    }
    if (before.records > 0 && returned.records === 0 && !baseline.emptyLists.includes(operationId))
      changes.emptiedLists.push({ operationId, records: before.records });
    for (const change of compareFields(operationId, before, returned)) {
      changes.fields.push({ ...change, path: printable(change.path) });
    }
  }
  return changes;
}

/** What the baseline knew stays, until a run has either seen as much or reported the difference. */
function carryForward(baseline: Baseline, now: Run, changes: Changes): Carried {
  const fields = Object.entries(baseline.fields ?? {}).flatMap(([id, before]) => {
    const returned = ownValue(now.fields, id);
    if (!returned || now.cutShort) return [[id, before] as const];
    const reported = changes.fields.flatMap(({ operationId, path }) => (operationId === id ? path : []));
    const known = withChanges(before, returned, reported);
    return showsLess(returned, known) ? [[id, known] as const] : [];
  });
  const stillEmpty = baseline.emptyLists.filter((id) => !ownValue(now.fields, id)?.records);
  const seenEmpty = now.cutShort ? [] : Object.keys(now.fields).filter((id) => now.fields[id]?.records === 0);
  return {
    checks: Object.fromEntries(changes.notRun.map(({ id, from }) => [id, from])),
    fields: Object.fromEntries(fields),
    emptyLists: [...new Set([...stillEmpty, ...seenEmpty])],
  };
}

export function compareWith(baseline: Baseline, now: Run): { changes: Changes; carried: Carried } {
  const changes = findChanges(baseline, now);
  return { changes, carried: carryForward(baseline, now, changes) };
}

/** One failure for each operation with a lost or retyped field. */
export function driftFailures(
  model: Model,
  { fields }: Changes,
  curlOf: (operation: Operation) => string | undefined,
): CheckResult[] {
  const breaking = fields.filter(({ change }) => change !== "added");
  return [...groupBy(breaking, ({ operationId }) => operationId)].map(([operationId, changes]) => {
    const operation = operationById(model, operationId);
    return {
      id: driftCheckId(operationId),
      level: "MUST",
      status: "failed",
      message: changes.map((change) => `${change.path} ${describeFieldChange(change)}`).join("; "),
      expected: "No field of the baseline is lost or has another type",
      spec: "The baseline, under --fail-on-drift",
      operation: `${operation.method} ${operation.path}`,
      curl: curlOf(operation),
    };
  });
}
