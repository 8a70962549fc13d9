// The changes since the baseline, in words.

import { counted } from "@threat-intel/text/counts";
import type { Changes, CheckStatus, FieldChange } from "../report.ts";
import { describeTime } from "../wording.ts";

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
  /** `subject` is a check's id if `isCheck`. */
  items: { subject: string; detail: string; isCheck?: boolean }[];
}

/** The changes under their headings, worst first. Empty headings are left out. */
export function groupChanges({ checks, fields, emptiedLists }: Changes): ChangeGroup[] {
  const checksNow = (status: CheckStatus): ChangeGroup["items"] =>
    checks
      .filter(({ to }) => to === status)
      .map(({ id, from }) => ({
        subject: id,
        detail: from ? `${from} before` : "not run before",
        isCheck: true,
      }));
  const fieldsThat = (change: FieldChange["change"]): ChangeGroup["items"] =>
    fields
      .filter((field) => field.change === change)
      .map((field) => ({
        subject: `${field.operationId}: ${field.path}`,
        detail: describeFieldChange(field),
      }));
  const emptied = emptiedLists.map(({ operationId, records }) => ({
    subject: operationId,
    detail: `had ${counted(records, "record")}`,
  }));
  const groups: ChangeGroup[] = [
    { title: "Newly failing", tone: "failed", items: checksNow("failed") },
    { title: "Lost fields", tone: "failed", items: fieldsThat("lost") },
    { title: "Fields that changed type", tone: "failed", items: fieldsThat("retyped") },
    { title: "Lists that went empty", tone: "warned", items: emptied },
    { title: "Newly warning", tone: "warned", items: checksNow("warned") },
    { title: "New fields", tone: "skipped", items: fieldsThat("added") },
    { title: "Newly passing", tone: "passed", items: checksNow("passed") },
  ];
  return groups.filter(({ items }) => items.length > 0);
}
