// The report as JUnit XML, with a test suite for each area.

import { groupBy } from "@threat-intel/model";
import { escapeMarkup } from "@threat-intel/text/html";
import { areaOf } from "../checks/check.ts";
import type { CheckResult, ConformanceReport } from "./report.ts";
import { countByStatus, describeOptions, evidenceLines, leftOutLines } from "./wording.ts";

const seconds = (ms: number): string => (ms / 1000).toFixed(3);

function countsOf(checks: CheckResult[], errors = 0): string {
  const { failed, skipped } = countByStatus(checks);
  return `tests="${checks.length + errors}" failures="${failed}" errors="${errors}" skipped="${skipped}"`;
}

function testCase(check: CheckResult, durationMs: number): string {
  const message = escapeMarkup(check.message);
  const evidence = escapeMarkup(evidenceLines(check).join("\n"));
  const content = {
    passed: "",
    failed: `<failure message="${message}">${evidence}</failure>`,
    // JUnit has no warnings.
    warned: `<system-out>Warning\n${evidence}</system-out>`,
    skipped: `<skipped message="${message}"/>`,
  }[check.status];
  const attributes = `classname="${areaOf(check)}" name="${escapeMarkup(check.id)}" time="${seconds(durationMs)}"`;
  return `    <testcase ${attributes}>${content}</testcase>`;
}

function propertiesOf(report: ConformanceReport): string[] {
  const properties = {
    target: report.target,
    verdict: report.verdict,
    options: describeOptions(report.options),
    "left out": leftOutLines(report).join("; ") || "nothing",
    ...report.terms,
  };
  const lines = Object.entries(properties).map(
    ([name, value]) => `      <property name="${name}" value="${escapeMarkup(value)}"/>`,
  );
  return ["    <properties>", ...lines, "    </properties>"];
}

/** `durations` has the milliseconds of each check, by id. Checks run side by side, so their times overlap. */
export function toJunit(report: ConformanceReport, durations: Map<string, number>): string {
  const durationOf = ({ id }: CheckResult): number => durations.get(id) ?? 0;
  const timestamp = report.startedAt.slice(0, 19);
  const suite = (name: string, counts: string, durationMs: number, cases: string[]): string[] => [
    `  <testsuite name="${name}" ${counts} time="${seconds(durationMs)}" timestamp="${timestamp}">`,
    ...propertiesOf(report),
    ...cases,
    "  </testsuite>",
  ];
  const suites = [...groupBy(report.checks, areaOf)].flatMap(([area, checks]) => {
    const cases = checks.map((check) => testCase(check, durationOf(check)));
    return suite(area, countsOf(checks), Math.max(...checks.map(durationOf)), cases);
  });
  // Skips alone would look green to a CI server.
  const errors = report.cutShort ? 1 : 0;
  if (errors > 0) {
    const error = `<error message="${escapeMarkup(report.verdict)}"/>`;
    const completed = `    <testcase classname="run" name="run/completed" time="0">${error}</testcase>`;
    suites.push(...suite("run", countsOf([], errors), 0, [completed]));
  }
  const totals = `${countsOf(report.checks, errors)} time="${seconds(report.durationMs)}" timestamp="${timestamp}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="threat-intel-conformance" ${totals}>`,
    ...suites,
    "</testsuites>\n",
  ].join("\n");
}
