// The changes since the baseline, in words.

import { counted } from "@threat-intel/text/counts";
import type { Changes, CheckStatus, FieldChange } from "../report.ts";
import { describeTime } from "../wording.ts";

export const driftCheckId = (operationId: string): string => `drift/fields/${operationId}`;

export function describeFieldChange({ change, from, to }: FieldChange): string {
  if (change === "lost") return "is gone";
  return change === "added"
    ? `is new (${to.join(" or ")})`
    : `was ${from.join(" or ")}, and is now ${to.join(" or ")}`;
}

export function describeBaseline({ baseline }: Changes, target: string): string {
  const when = baseline.startedAt ? `the run of ${describeTime(baseline.startedAt)}` : "the baseline";
  return baseline.target === target ? when : `${when}, which checked ${baseline.target}`;
}

export interface ChangeGroup {
  title: string;
  tone: CheckStatus;
  /** `checkId` names the check that says more, if that failed or warned. */
  items: { subject: string; detail: string; checkId?: string }[];
}

/** The changes under their headings, worst first. There is none only if all was compared, and is as it was. */
export function groupChanges(changes: Changes): ChangeGroup[] {
  const { checks, fields, emptiedLists, filledLists, notCompared, fieldsNotCompared } = changes;
  const checksNow = (status: CheckStatus): ChangeGroup["items"] =>
    checks
      .filter(({ to }) => to === status)
      .map(({ id, from }) => ({
        subject: id,
        detail: from ? `${from} before` : "not run before",
        checkId: id,
      }));
  const fieldsThat = (change: FieldChange["change"]): ChangeGroup["items"] =>
    fields
      .filter((field) => field.change === change)
      .map((field) => ({
        subject: `${field.operationId}: ${field.path}`,
        detail: describeFieldChange(field),
        ...(change !== "added" && { checkId: driftCheckId(field.operationId) }),
      }));
  const listsThat = (verb: string, lists: Changes["emptiedLists"]): ChangeGroup["items"] =>
    lists.map(({ operationId, records }) => ({
      subject: operationId,
      detail: `${verb} ${counted(records, "record")}`,
    }));
  const notRun = changes.notRun.map(({ id, from }) => ({ subject: id, detail: `${from} before` }));
  const uncompared = fieldsNotCompared
    ? [{ subject: "Every operation", detail: fieldsNotCompared }]
    : notCompared.map(({ operationId, seenIn }) => ({
        subject: operationId,
        detail: seenIn === "baseline" ? "not seen in this run" : "not in the baseline",
      }));
  const groups: ChangeGroup[] = [
    { title: "Newly failing", tone: "failed", items: checksNow("failed") },
    { title: "Lost fields", tone: "failed", items: fieldsThat("lost") },
    { title: "Fields that changed type", tone: "failed", items: fieldsThat("retyped") },
    { title: "Lists that went empty", tone: "warned", items: listsThat("had", emptiedLists) },
    { title: "Newly warning", tone: "warned", items: checksNow("warned") },
    { title: "Checks that did not run this time", tone: "warned", items: notRun },
    { title: "Fields that were not compared", tone: "warned", items: uncompared },
    { title: "Lists that are no longer empty", tone: "skipped", items: listsThat("has", filledLists) },
    { title: "New fields", tone: "skipped", items: fieldsThat("added") },
    { title: "Newly passing", tone: "passed", items: checksNow("passed") },
  ];
  return groups.filter(({ items }) => items.length > 0);
}
