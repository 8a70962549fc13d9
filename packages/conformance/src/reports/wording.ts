// The words and groupings that the console, HTML and JUnit reports share.

import { counted } from "@threat-intel/text/counts";
import type { Aftermath } from "../errors.ts";
import { LIMITS } from "../http/settings.ts";
import type { CheckResult, CheckStatus, ConformanceReport, ReportedOptions } from "./report.ts";

export const STATUSES = ["passed", "failed", "warned", "skipped"] as const;
export const MARKS: Record<CheckStatus, string> = { passed: "✓", failed: "✗", warned: "!", skipped: "–" };

export const TERMS = {
  MUST: "The specification states it, or it follows directly. A breach fails the run.",
  SHOULD: "The specification leaves it open, and the toolkit assumes it. A difference only warns.",
  Part: "A numbered part of the service's interface specification. Part 4, for example, lists the endpoints.",
};

export const withStatus = (checks: CheckResult[], status: CheckStatus): CheckResult[] =>
  checks.filter((check) => check.status === status);

export function countByStatus(checks: CheckResult[]): ConformanceReport["summary"] {
  const summary = { passed: 0, failed: 0, warned: 0, skipped: 0 };
  for (const { status } of checks) summary[status]++;
  return summary;
}

export const describeFilter = ({ only, skip }: ReportedOptions): string =>
  [only.length > 0 && `--only ${only.join(",")}`, skip.length > 0 && `--skip ${skip.join(",")}`]
    .filter(Boolean)
    .join(" ");

/** Green is only for a pass that no filter narrowed. */
export function toneOf({ exitCode, verdict, options }: ConformanceReport): CheckStatus {
  if (exitCode === 1) return "failed";
  return verdict.startsWith("PASSED") && !describeFilter(options) ? "passed" : "warned";
}

const SOURCE_FLAGS = { recording: "--har", proxy: "--listen" };

/** The options that differ from a default run, as flags. */
export function describeOptions(options: ReportedOptions): string {
  const limits = Object.entries(LIMITS).map(([name, { flag, preset }]) => {
    const value = options[name as keyof typeof LIMITS];
    return value !== preset && `${flag} ${name.endsWith("Ms") ? value / 1000 : value}`;
  });
  const parts = [
    options.source ? SOURCE_FLAGS[options.source] : options.allowWrites ? "--allow-writes" : "read-only",
    options.exhaustQuota && "--exhaust-quota",
    options.badInput && "--bad-input",
    describeFilter(options),
    options.knownFailures && `--known-failures ${options.knownFailures}`,
    options.baseline && `--baseline ${options.baseline}`,
    options.failOnDrift && "--fail-on-drift",
    ...limits,
    options.maxRate && `--max-rate ${options.maxRate}`,
    options.hasOtherApiKey && "a second workspace",
    options.hasProfile && "a profile",
    options.inputs.length > 0 && `inputs supplied: ${options.inputs.join(" ")}`,
  ];
  return parts.filter(Boolean).join(", ");
}

export const describeTime = (isoTime: string): string => isoTime.replace(/T(\d\d:\d\d):.*Z$/, " $1 UTC");

export const describeRun = ({ startedAt, durationMs }: ConformanceReport): string =>
  `${describeTime(startedAt)}, ${(durationMs / 1000).toFixed(1)} s`;

export const describeTotals = ({ summary, operations }: ConformanceReport): string =>
  `${STATUSES.map((status) => `${summary[status]} ${status}`).join(", ")}. ` +
  `${operations.exercised} of ${operations.total} operations exercised.`;

export const leftOutLines = ({ leftOut }: ConformanceReport): string[] =>
  leftOut.map(({ reason, checks }) => `${counted(checks, "check")}: ${reason}`);

export const evidenceLines = ({ expected, message, spec, curl }: CheckResult): string[] => [
  `Expected: ${expected}`,
  `Seen:     ${message}`,
  `Source:   ${spec}`,
  ...(curl?.split("\n") ?? []),
];

export function slowDownLines(limitedRequests = 0): string[] {
  const refused = `The server refused ${counted(limitedRequests, "request")} with 429 or 503. The run took that for a rate limit, slowed down and tried again.`;
  return limitedRequests > 0 ? [`${refused} If you know the limit, pass --max-rate.`] : [];
}

/** The headings that have something under them. */
export function aftermathSections({
  leftovers = [],
  changedRecords = [],
}: Partial<Aftermath>): [string, string[]][] {
  const sections: [string, string[]][] = [
    ["These were in the account before the run, and changed while it wrote. Check them:", changedRecords],
    ["Could not remove these. Run threat-intel-conformance --cleanup, or delete them by hand:", leftovers],
  ];
  return sections.filter(([, items]) => items.length > 0);
}

export const aftermathLines = (aftermath: Partial<Aftermath>): string[] =>
  aftermathSections(aftermath).flatMap(([heading, items]) => [heading, ...items.map((item) => `  ${item}`)]);
