import { styleText } from "node:util";
import { areaOf } from "../checks/index.ts";
import { type CheckResult, type ConformanceReport, countByStatus } from "../result.ts";

export const statuses = ["passed", "failed", "warned", "skipped"] as const;
export const marks = { passed: "✓", failed: "✗", warned: "!", skipped: "–" };
const colours = { passed: "green", failed: "red", warned: "yellow", skipped: "gray" } as const;

export function groupBy(
  checks: CheckResult[],
  keyOf: (check: CheckResult) => string,
): [string, CheckResult[]][] {
  return [...new Set(checks.map(keyOf))].map((key) => [key, checks.filter((check) => keyOf(check) === key)]);
}

export const evidenceOf = ({ expected, message, spec, curl }: CheckResult): string[] => [
  `Expected: ${expected}`,
  `Seen:     ${message}`,
  `Source:   ${spec}`,
  ...(curl ? [curl] : []),
];

export const totalsOf = ({ summary, operations }: ConformanceReport): string =>
  `${statuses.map((status) => `${summary[status]} ${status}`).join(", ")}. ` +
  `${operations.exercised} of ${operations.total} operations exercised.`;

export const leftoverLines = (leftovers: string[]): string[] =>
  leftovers.length > 0
    ? [
        "Could not remove these. Run again with --cleanup, or delete them by hand:",
        ...leftovers.map((text) => `  ${text}`),
      ]
    : [];

export function toText(report: ConformanceReport, inColour: boolean): string {
  const paint = (status: CheckResult["status"], text: string): string =>
    inColour ? styleText(colours[status], text) : text;
  const having = (status: CheckResult["status"]): CheckResult[] =>
    report.checks.filter((check) => check.status === status);
  const heading = ({ status, id, operation }: CheckResult): string =>
    `${paint(status, `${marks[status]} ${id}`)}  ${operation}`.trim();
  // Skips and warnings come in crowds with one cause, which is told once.
  const byCause = (status: CheckResult["status"]): string[] =>
    groupBy(having(status), ({ message }) => message).flatMap(([message, [first, ...rest]]) =>
      first
        ? [
            rest.length > 0
              ? paint(status, `${marks[status]} ${first.id} and ${rest.length} more`)
              : heading(first),
            `  ${message}`,
          ]
        : [],
    );
  const row = (name: string, cells: unknown[]): string =>
    name.padEnd(15) + cells.map((cell) => `${cell}`.padStart(9)).join("");
  const areas = groupBy(report.checks, areaOf).map(([area, checks]) => {
    const counts = countByStatus(checks);
    const line = row(
      area,
      statuses.map((status) => counts[status]),
    );
    return counts.failed > 0 ? paint("failed", line) : line;
  });
  const tone =
    report.summary.failed > 0 ? "failed" : report.verdict.startsWith("PASSED") ? "passed" : "warned";
  const blocks = [
    [`Conformance of ${report.target === "mock" ? "the mock" : report.target}`],
    byCause("skipped"),
    byCause("warned"),
    ...having("failed").map((check) => [heading(check), ...evidenceOf(check).map((line) => `  ${line}`)]),
    [row("Area", [...statuses]), ...areas],
    leftoverLines(report.leftovers),
    [totalsOf(report), paint(tone, report.verdict)],
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n");
}
