// Groups the failures and warnings that have one cause, so that a report gives each cause once.
import { groupBy } from "@threat-intel/model";
import { counted } from "@threat-intel/text/counts";
import type { CheckResult, ConformanceReport } from "./report.ts";
import { withStatus } from "./wording.ts";

export interface Cause {
  /** The check that stands for the others: a failure, if there is one. */
  first: CheckResult;
  checks: CheckResult[];
  operations: string[];
  title: string;
}

const ruleOf = ({ id }: CheckResult): string => id.replace(/\/[^/]*$/, "");

function titleOf(first: CheckResult, checks: CheckResult[], operations: string[]): string {
  if (checks.length === 1) return first.id;
  const where = counted(operations.length, "operation");
  return first.outage
    ? `${first.outage} from ${where}, in ${checks.length} checks`
    : `${ruleOf(first)} on ${where}`;
}

/** Those with a failure come first. */
export function causesOf({ checks: all }: ConformanceReport): Cause[] {
  const problems = [...withStatus(all, "failed"), ...withStatus(all, "warned")];
  const keyOf = (check: CheckResult): string =>
    check.outage ?? `${check.status} ${ruleOf(check)} ${check.message}`;
  return [...groupBy(problems, keyOf).values()].flatMap((checks) => {
    const [first] = checks;
    const operations = [...new Set(checks.map(({ operation }) => operation))];
    return first ? { first, checks, operations, title: titleOf(first, checks, operations) } : [];
  });
}

/** Operations whose refusals passed some checks, though they never served a valid request. */
export const onlyRefusing = ({ checks, operations }: ConformanceReport): string[] =>
  (operations.notExercised ?? []).filter((name) => {
    const statuses = checks.filter(({ operation }) => operation === name).map(({ status }) => status);
    return statuses.includes("passed") && !statuses.includes("failed");
  });
