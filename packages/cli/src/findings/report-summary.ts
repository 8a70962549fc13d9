// The report, as a summary for a terminal.

import type { ReportData } from "@threat-intel/findings";
import { formatCount } from "@threat-intel/text/counts";
import type { Terminal } from "../output/terminal.ts";

const MAX_ENTRIES = 10;
const MAX_ITEMS = 5;
const MAX_LINE_LENGTH = 200;

type Correlation = ReportData["gaps"][number]["correlation"];

function firstFew(items: (string | number)[]): string {
  const more = items.length - MAX_ITEMS;
  return items.slice(0, MAX_ITEMS).join(", ") + (more > 0 ? ` and ${formatCount(more)} more` : "");
}

const countsIn = (counts: Record<string, number>): string =>
  Object.entries(counts)
    .map(([name, count]) => `${formatCount(count)} ${name}`)
    .join(", ");

function correlationLines(data: ReportData, name: Correlation, title: string, entries: string[]): string[] {
  const gaps = data.gaps.filter(({ correlation }) => correlation === name);
  const more = entries.length - MAX_ENTRIES;
  const shown = entries
    .slice(0, MAX_ENTRIES)
    .map((entry) => (entry.length > MAX_LINE_LENGTH ? `${entry.slice(0, MAX_LINE_LENGTH)}…` : entry));
  return [
    `${title}: ${entries.length === 0 && gaps.length > 0 ? "not known" : formatCount(entries.length)}`,
    ...shown.map((entry) => `  ${entry}`),
    ...(more > 0 ? [`  And ${formatCount(more)} more. --json lists them all.`] : []),
    ...gaps.map(({ message }) => `  Not fully checked. ${message}`),
  ];
}

function actionLines(data: ReportData): string[] {
  const passwords = data.reusedPasswords.map(({ accounts }) =>
    accounts.length > 1 ? firstFew(accounts) : `${accounts[0]}, on several sites`,
  );
  const hosts = data.exposedHosts.map(
    ({ host, severity, ports }) => `${host}: ${severity}, open on ${firstFew(ports)}`,
  );
  const victims = data.ransomwareMatches.map(({ victim, matched }) => `${victim} (matches ${matched})`);
  const groups = data.watchedGroups.map(({ group, victims }) => `${group} ${formatCount(victims)}`);
  return [
    ...correlationLines(data, "reusedPasswords", "Reused passwords", passwords),
    ...correlationLines(data, "exposedHosts", "Exposed hosts", hosts),
    ...correlationLines(data, "ransomwareMatches", "Ransomware matches", victims),
    ...(groups.length > 0 ? [`Victims of watched ransomware groups: ${firstFew(groups)}`] : []),
  ];
}

export function printReportSummary(data: ReportData, terminal: Terminal): void {
  const { since, counts, datasets } = data;
  const totals = [
    `Open findings: ${countsIn(counts.bySeverity)}`,
    `Since ${since}: ${countsIn(counts.byEvent)}`,
  ];
  for (const line of [...actionLines(data), "", ...totals, ""]) terminal.print(line);
  terminal.printTable([
    ["DATASET", "OPEN", "NEW", "RESOLVED", "LAST READ IN FULL"],
    ...datasets.map(({ dataset, open, events, readInFullAt }) => [
      dataset,
      ...[open, events.new, events.resolved].map(formatCount),
      readInFullAt ? `${readInFullAt.slice(0, 16).replace("T", " ")} UTC` : "never",
    ]),
  ]);
}
