// The worst result of each check so far.
import { formatCount } from "@threat-intel/text/counts";
import { type Outcome, severityOf } from "../http/outcome.ts";
import type { CheckResult } from "../reports/report.ts";

export class Tallies {
  /** `count` is how many exchanges gave a result as bad. */
  readonly #byCheck = new Map<string, { result: CheckResult; severity: number; count: number }>();

  /** Most exchanges change no result, so `describe` is called only for one that does. */
  add(checkId: string, outcome: Pick<Outcome, "status"> | undefined, describe: () => CheckResult): void {
    const [tally, severity] = [this.#byCheck.get(checkId), severityOf(outcome)];
    if (!tally || severity > tally.severity)
      this.#byCheck.set(checkId, { result: describe(), severity, count: 1 });
    else if (severity === tally.severity) tally.count++;
  }

  resultOf(checkId: string): CheckResult | undefined {
    const { result, count = 0 } = this.#byCheck.get(checkId) ?? {};
    if (!result?.curl || count < 2) return result;
    return { ...result, curl: `# The first of ${formatCount(count)} such exchanges.\n${result.curl}` };
  }
}
