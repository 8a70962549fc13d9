// The report for a terminal.

import { styleText } from "node:util";
import { groupBy } from "@threat-intel/model";
import { areaOf } from "../checks/check.ts";
import { type Cause, causesOf, onlyRefusing } from "./causes.ts";
import { describeBaseline, groupChanges } from "./drift/wording.ts";
import { readinessLines } from "./readiness.ts";
import type { CheckResult, CheckStatus, ConformanceReport } from "./report.ts";
import {
  aftermathLines,
  countByStatus,
  describeOptions,
  describeRun,
  describeTotals,
  evidenceLines,
  leftOutLines,
  MARKS,
  STATUSES,
  slowDownLines,
  toneOf,
  withStatus,
} from "./wording.ts";

type Paint = (status: CheckStatus, text: string) => string;

const COLOURS = { passed: "green", failed: "red", warned: "yellow", skipped: "gray" } as const;
const MAX_CHANGES_SHOWN = 20;

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

const headingOf = ({ status, id, operation }: CheckResult, paint: Paint): string =>
  `${paint(status, `${MARKS[status]} ${id}`)}  ${operation}`.trim();

function changeLines({ changes, target }: ConformanceReport, paint: Paint): string[] {
  if (!changes) return [];
  const lines = groupChanges(changes).flatMap(({ title, tone, items }) => {
    const shown = items.slice(0, MAX_CHANGES_SHOWN).map(({ subject, detail }) => `${subject}  ${detail}`);
    if (items.length > shown.length) shown.push(`and ${items.length - shown.length} more`);
    return [paint(tone, `${title} (${items.length})`), ...indented(shown)];
  });
  const since = describeBaseline(changes, target);
  const heading = lines.length > 0 ? `Changes since ${since}` : `No changes since ${since}.`;
  return [heading, ...indented(lines)];
}

/** Skips and warnings come in crowds with one cause, which is given once. */
function linesByCause(checks: CheckResult[], paint: Paint): string[] {
  return [...groupBy(checks, ({ message }) => message)].flatMap(([message, [first, ...rest]]) => {
    if (!first) return [];
    const crowd = paint(first.status, `${MARKS[first.status]} ${first.id} and ${rest.length} more`);
    return [rest.length > 0 ? crowd : headingOf(first, paint), `  ${message}`];
  });
}

function failureLines({ first, checks, operations, title }: Cause, paint: Paint): string[] {
  if (checks.length === 1) return [headingOf(first, paint), ...indented(evidenceLines(first))];
  const lines = [...operations, `For example, ${first.id}:`, ...evidenceLines(first)];
  return [paint("failed", `${MARKS.failed} ${title}`), ...indented(lines)];
}

/** One problem as the proxy finds it. */
export const problemLines = (check: CheckResult): string[] => [
  headingOf(check, (_, text) => text),
  ...indented([check.message, ...(check.curl?.split("\n") ?? [])]),
];

function areaTable(checks: CheckResult[], paint: Paint): string[] {
  const row = (name: string, cells: unknown[]): string =>
    name.padEnd(15) + cells.map((cell) => `${cell}`.padStart(9)).join("");
  const rows = [...groupBy(checks, areaOf)].map(([area, ofArea]) => {
    const counts = countByStatus(ofArea);
    const line = row(area, Object.values(counts));
    return counts.failed > 0 ? paint("failed", line) : line;
  });
  return [row("Area", [...STATUSES]), ...rows];
}

export function toText(report: ConformanceReport, inColour: boolean): string {
  const paint: Paint = (status, text) => (inColour ? styleText(COLOURS[status], text) : text);
  const { checks, target, leftOut, terms } = report;
  const isLeftOut = ({ message }: CheckResult): boolean => leftOut.some(({ reason }) => reason === message);
  const skipped = withStatus(checks, "skipped").filter((check) => !isLeftOut(check));
  const causes = causesOf(report);
  const failures = causes.filter(({ first }) => first.status === "failed");
  const warned = causes.filter((cause) => !failures.includes(cause)).flatMap((cause) => cause.checks);
  const refusing = onlyRefusing(report);
  const readiness = readinessLines(report.readiness);
  const blocks = [
    [
      `Conformance of ${target === "mock" ? "the mock" : target}`,
      `${describeRun(report)}. Options: ${describeOptions(report.options)}`,
    ],
    changeLines(report, paint),
    linesByCause(skipped, paint),
    linesByCause(warned, paint),
    ...failures.map((cause) => failureLines(cause, paint)),
    areaTable(checks, paint),
    refusing.length > 0 ? ["Not exercised: these never served a valid request", ...indented(refusing)] : [],
    leftOut.length > 0 ? ["Left out", ...indented(leftOutLines(report))] : [],
    Object.entries(terms).map(([term, meaning]) => paint("skipped", `${term}: ${meaning}`)),
    readiness.length > 0 ? ["Without a profile", ...indented(readiness)] : [],
    slowDownLines(report.limitedRequests),
    aftermathLines(report),
    [describeTotals(report), paint(toneOf(report), report.verdict)],
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n");
}
