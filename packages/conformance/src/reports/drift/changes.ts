// What has changed since the baseline, and the failures that `--fail-on-drift` makes of it.
import { groupBy, type Model, operationById, ownValue } from "@threat-intel/model";
import { printable } from "@threat-intel/node-io/terminal";
import type { Changes, CheckResult, ConformanceReport } from "../report.ts";
import type { Baseline } from "./baseline.ts";
import { compareFields } from "./fields.ts";
import { describeFieldChange } from "./wording.ts";

function changedChecks({ statuses }: Baseline, checks: CheckResult[]): Changes["checks"] {
  return checks.flatMap(({ id, status }) => {
    const from = statuses.get(id);
    // A check that passes is news only if it had a problem before.
    const isNews =
      status === "passed" ? from === "failed" || from === "warned" : status !== "skipped" && status !== from;
    return isNews ? { id, from, to: status } : [];
  });
}

export function findChanges(
  baseline: Baseline,
  now: Pick<ConformanceReport, "checks" | "fields" | "cutShort">,
): Changes {
  const changes: Changes = {
    baseline: { target: baseline.target, startedAt: baseline.startedAt },
    checks: changedChecks(baseline, now.checks),
    fields: [],
    emptiedLists: [],
  };
  if (!baseline.fields) return { ...changes, fieldsNotCompared: "the baseline has no fields" };
  if (now.cutShort) return { ...changes, fieldsNotCompared: "this run was cut short" };
  for (const [operationId, returned] of Object.entries(now.fields)) {
    const before = ownValue(baseline.fields, operationId);
    if (!before) continue;
    if (before.records > 0 && returned.records === 0)
      changes.emptiedLists.push({ operationId, records: before.records });
    for (const change of compareFields(operationId, before, returned)) {
      changes.fields.push({ ...change, path: printable(change.path) });
    }
  }
  return changes;
}

/** One failure for each operation with a lost or retyped field. */
export function driftFailures(model: Model, { fields }: Changes): CheckResult[] {
  const breaking = fields.filter(({ change }) => change !== "added");
  return [...groupBy(breaking, ({ operationId }) => operationId)].map(([operationId, changes]) => {
    const { method, path } = operationById(model, operationId);
    return {
      id: `drift/fields/${operationId}`,
      level: "MUST",
      status: "failed",
      message: changes.map((change) => `${change.path} ${describeFieldChange(change)}`).join("; "),
      expected: "No field of the baseline is lost or has another type",
      spec: "The baseline, under --fail-on-drift",
      operation: `${method} ${path}`,
    };
  });
}
