// The report, as a summary for a terminal.

import type { ReportData } from "@threat-intel/findings";
import { counted, countOrUnknown, formatCount } from "@threat-intel/text/counts";
import type { Terminal } from "../output/terminal.ts";
import { timeText } from "./time-text.ts";

const MAX_ENTRIES = 10;
const MAX_ITEMS = 5;
const MAX_LINE_LENGTH = 200;

type Gap = ReportData["gaps" | "workListGaps"][number];

function firstFew(items: (string | number)[]): string {
  const more = items.length - MAX_ITEMS;
  return items.slice(0, MAX_ITEMS).join(", ") + (more > 0 ? ` and ${formatCount(more)} more` : "");
}

const clipped = (line: string): string =>
  line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line;

const tagged = (name: string, tags: string[]): string => [name, ...tags.map((tag) => `[${tag}]`)].join(" ");

const detail = (lead: string, items: (string | number)[]): string =>
  items.length > 0 ? lead + firstFew(items) : "";

function listLines<Entry>(
  title: string,
  entries: Entry[],
  gaps: Gap[],
  describe: (entry: Entry) => string,
  count = entries.length,
): string[] {
  const more = entries.length - MAX_ENTRIES;
  return [
    `${title}: ${entries.length === 0 && gaps.length > 0 ? "not known" : formatCount(count)}`,
    ...entries.slice(0, MAX_ENTRIES).map((entry) => `  ${clipped(describe(entry))}`),
    ...(more > 0 ? [`  And ${formatCount(more)} more. --json lists them all.`] : []),
    ...gaps.map(
      ({ reason, message }) =>
        `  ${reason === "no-inputs" ? "Not watched" : "Not fully checked"}. ${message}`,
    ),
  ];
}

function actionLines(data: ReportData): string[] {
  const gaps = (name: keyof ReportData): Gap[] => [
    ...data.gaps.filter(({ correlation }) => correlation === name),
    ...data.workListGaps.filter(({ list }) => list === name),
  ];
  const groups = data.watchedGroups.map(({ group, victims }) => `${group} ${formatCount(victims)}`);
  return [
    ...listLines(
      "Accounts to reset",
      data.leakedAccounts,
      gaps("leakedAccounts"),
      ({ account, sites, tags }) => tagged(account, tags) + detail(": ", sites),
    ),
    ...listLines(
      "Infected devices",
      data.infectedDevices,
      gaps("infectedDevices"),
      ({ device, accounts, tags }) => tagged(device, tags) + detail(": ", accounts),
    ),
    ...listLines(
      "Hosts to patch",
      data.patchList,
      gaps("patchList"),
      ({ host, severity, flaws, tags }) => `${tagged(host, tags)}: ${severity}; ${firstFew(flaws)}`,
    ),
    ...listLines(
      "Leaked cards",
      data.cardsByBin,
      gaps("cardsByBin"),
      ({ bin, cards }) => `BIN ${bin}: ${counted(cards, "card")}`,
      data.cardsByBin.reduce((sum, { cards }) => sum + cards, 0),
    ),
    ...listLines(
      "Ransomware matches",
      data.ransomwareMatches,
      gaps("ransomwareMatches"),
      ({ victim, matched }) => `${victim} (matches ${matched})`,
    ),
    ...(groups.length > 0 ? [`Victims of watched ransomware groups: ${firstFew(groups)}`] : []),
    ...listLines("Reused passwords", data.reusedPasswords, gaps("reusedPasswords"), ({ accounts }) =>
      accounts.length > 1 ? firstFew(accounts) : `${accounts[0]}, on several sites`,
    ),
    ...listLines(
      "Exposed hosts",
      data.exposedHosts,
      gaps("exposedHosts"),
      ({ host, severity, ports }) => `${host}: ${severity}, open on ${firstFew(ports)}`,
    ),
  ];
}

function totalLines({ since, counts, warnings, exploitedCatalogue: catalogue }: ReportData): string[] {
  const countsIn = (byName: Record<string, number>): string =>
    Object.entries(byName)
      .map(([name, count]) => `${countOrUnknown(count, warnings.length === 0)} ${name}`)
      .join(", ");
  const { newOrReopened, worse, resolved, marked } = counts.findings;
  return [
    `Open findings: ${countsIn(counts.bySeverity)}`,
    `Findings since ${since}: ${countsIn({ "new or reopened": newOrReopened, worse, resolved })}, ${formatCount(marked)} marked`,
    `Events since ${since}: ${countsIn(counts.byEvent)}`,
    `Known exploitation: ${catalogue ? `by CISA's catalogue of ${catalogue.date ?? "an unknown date"}` : "not checked (export --kev)"}`,
  ];
}

export function printReportSummary(data: ReportData, terminal: Terminal): void {
  const warnings = data.warnings.length > 0 ? [...data.warnings.map((text) => `Warning: ${text}`), ""] : [];
  for (const line of [...warnings, ...actionLines(data), "", ...totalLines(data), ""]) terminal.print(line);
  terminal.printTable([
    ["DATASET", "OPEN", "NEW EVENTS", "RESOLVED EVENTS", "LAST READ IN FULL"],
    ...data.datasets.map(({ dataset, open, events, readInFullAt, gap }) => [
      dataset,
      ...[open, events.new, events.resolved].map((count) => countOrUnknown(count, !gap)),
      timeText(readInFullAt),
    ]),
  ]);
  for (const { gap } of data.datasets) if (gap) terminal.print(gap.message);
}
