import { areaOf } from "../checks/index.ts";
import { type CheckResult, type ConformanceReport, countByStatus } from "../result.ts";
import { escapeMarkup } from "./markup.ts";
import { evidenceOf, groupBy } from "./text.ts";

function counts(checks: CheckResult[]): string {
  const { failed, skipped } = countByStatus(checks);
  return `tests="${checks.length}" failures="${failed}" errors="0" skipped="${skipped}"`;
}

function testCase(check: CheckResult): string {
  const message = escapeMarkup(check.message);
  const evidence = escapeMarkup(evidenceOf(check).join("\n"));
  const content = {
    passed: "",
    failed: `<failure message="${message}">${evidence}</failure>`,
    // JUnit has no warnings.
    warned: `<system-out>Warning\n${evidence}</system-out>`,
    skipped: `<skipped message="${message}"/>`,
  }[check.status];
  return `    <testcase classname="${areaOf(check)}" name="${escapeMarkup(check.id)}">${content}</testcase>`;
}

export const toJunit = ({ checks }: ConformanceReport): string =>
  [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="threat-intel-conformance" ${counts(checks)}>`,
    ...groupBy(checks, areaOf).flatMap(([area, own]) => [
      `  <testsuite name="${area}" ${counts(own)}>`,
      ...own.map(testCase),
      "  </testsuite>",
    ]),
    "</testsuites>\n",
  ].join("\n");
