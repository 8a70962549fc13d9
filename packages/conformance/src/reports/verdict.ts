// The verdict and the exit code. A PASSED must be safe to gate a release on.

import { counted, formatCount } from "@threat-intel/text/counts";
import type { CutShort } from "../http/session.ts";
import type { CheckResult, ConformanceReport, TrafficSummary } from "./report.ts";
import { withStatus } from "./wording.ts";

interface Evidence extends Pick<ConformanceReport, "checks" | "traffic"> {
  cutShort: CutShort | undefined;
  /** The results of the checks that the options allowed. */
  attempted: CheckResult[];
  /** No operation that needs a key served a valid request. */
  servedNothing: boolean;
  /** `--only` and `--skip` as they were given, and how many checks they left out. */
  filter: { flags: string; leftOut: number };
}

export const CUT_SHORT: Record<CutShort, { cause: string; remedy: string }> = {
  "rate-limit": {
    cause: "a rate limit cut the run short",
    remedy: "Run it again later, or narrow it with --only or --max-pages.",
  },
  maintenance: {
    cause: "the server answered 503 for longer than the suite waits",
    remedy: "Run it again later.",
  },
  "key-refused": {
    cause: "the server stopped accepting the API key during the run",
    remedy: "Check the key. If the server locks out clients that send bad keys, pass --skip auth.",
  },
  "other-key-refused": {
    cause: "the server refused the other workspace's key, so isolation was not checked",
    remedy: "Check THREAT_INTEL_OTHER_API_KEY.",
  },
  "account-changed": {
    cause: "one of the account's own records vanished or changed, so nothing more was written",
    remedy: "If no colleague did that, restore it, and tell the provider before you allow writes again.",
  },
};

const isMostlySkipped = (results: CheckResult[]): boolean =>
  withStatus(results, "skipped").length > results.length / 2;

function describeFailures(failed: CheckResult[]): string {
  const drifted = failed.filter(({ id }) => id.startsWith("drift/")).length;
  const parts = [
    failed.length > drifted && `${counted(failed.length - drifted, "MUST check")} failed`,
    drifted > 0 && `fields were lost or changed type in ${counted(drifted, "operation")}`,
  ];
  return parts.filter(Boolean).join(", and ");
}

function judge(evidence: Evidence): Pick<ConformanceReport, "verdict" | "exitCode"> {
  const { checks, attempted, cutShort, traffic, servedNothing } = evidence;
  const failed = withStatus(checks, "failed");
  const stop = cutShort && CUT_SHORT[cutShort];
  if (failed.length > 0) {
    return {
      exitCode: 1,
      verdict: `FAILED: ${describeFailures(failed)}.${stop ? ` Also, ${stop.cause}.` : ""}`,
    };
  }
  if (stop) return { exitCode: 2, verdict: `INCONCLUSIVE: ${stop.cause}. ${stop.remedy}` };

  const skipped = withStatus(checks, "skipped").length;
  // In someone else's traffic an outage or a refusal only warns, so nothing would fail if that was all there was.
  const isThin = skipped === checks.length || isMostlySkipped(attempted) || (traffic && servedNothing);
  if (isThin || isMostlySkipped(attempted.filter(({ id }) => id.startsWith("schema/records/")))) {
    const what = isThin ? "almost nothing" : "almost nothing of the records";
    return { exitCode: 0, verdict: `INCONCLUSIVE: no MUST check failed, but ${what} could be checked.` };
  }
  const caveat = skipped > 0 ? `, of those that ran; ${skipped} of ${checks.length} were skipped` : "";
  return { exitCode: 0, verdict: `PASSED: no MUST check failed${caveat}.` };
}

/** The sentences that say what a recording or the proxy had, and the checks did not see. */
export function describeUnjudged({ skipped, notJudged }: TrafficSummary): string[] {
  const parts = notJudged.map(({ what, exchanges }) => `${what} (${formatCount(exchanges)})`);
  return [
    ...(skipped > 0 ? [`Skipped ${counted(skipped, "exchange")} of other traffic.`] : []),
    ...(parts.length > 0 ? [`Not judged: ${parts.join("; ")}.`] : []),
  ];
}

function describeTraffic(traffic: TrafficSummary): string[] {
  const { judged, operations } = traffic;
  const seen = `Saw ${counted(operations.length, "operation")} in ${counted(judged, "exchange")}`;
  return [`${seen}: ${operations.join(", ")}.`, ...describeUnjudged(traffic)];
}

export function verdictOf(evidence: Evidence): Pick<ConformanceReport, "verdict" | "exitCode"> {
  const { verdict, exitCode } = judge(evidence);
  const { flags, leftOut } = evidence.filter;
  const scope = leftOut > 0 ? ` This is a partial run: ${flags} left out ${counted(leftOut, "check")}.` : "";
  const traffic = evidence.traffic ? describeTraffic(evidence.traffic) : [];
  return { verdict: [verdict + scope, ...traffic].join(" "), exitCode };
}
