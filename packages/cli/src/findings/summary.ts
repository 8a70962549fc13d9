// An export's summary: as lines for a log, and as the JSON of --json.

import type { DatasetSummary, ExportCounts, ExportFailure, ExportSummary } from "@threat-intel/findings";
import { counted, formatCount } from "@threat-intel/text/counts";
import { describeError } from "../errors.ts";
import { safeJson, type Terminal } from "../output/terminal.ts";

const countsText = ({ fetched, written }: ExportCounts): string =>
  `${counted(fetched, "record")}, ${formatCount(written)} new`;

export function datasetLine(summary: DatasetSummary): string {
  const { dataset, status, events } = summary;
  if (status === "no-inputs") return `${dataset}: no inputs on the watchlists`;
  const resolved = events.resolved > 0 ? `, ${formatCount(events.resolved)} resolved` : "";
  const withheld = summary.withheld ? `, ${formatCount(summary.withheld)} withheld` : "";
  return `${dataset}: ${countsText(summary)}${resolved}${withheld}${status === "failed" ? ", failed" : ""}`;
}

function failureLine({ dataset, scope, error }: ExportFailure): string {
  const place = [dataset, scope].filter(Boolean).join(" ");
  return `Failed: ${place && `${place}: `}${describeError(error)}`;
}

function closingLine(summary: ExportSummary): string {
  const { failures } = summary;
  if (failures.length === 0) return `Done: ${countsText(summary)}.`;
  const advice = failures.every(({ isTemporary }) => isTemporary)
    ? " Run the same command again to finish."
    : "";
  return `Done: ${countsText(summary)}, ${counted(failures.length, "failure")}.${advice}`;
}

export function printSummary(summary: ExportSummary, terminal: Terminal): void {
  const idle = summary.datasets.filter(({ status }) => status === "no-inputs").map(({ dataset }) => dataset);
  if (idle.length > 0) terminal.print(`No inputs on the watchlists for: ${idle.join(", ")}.`);
  if (summary.withheld !== undefined) {
    terminal.print(
      `Withheld ${counted(summary.withheld, "record")} of forgotten accounts, in whole or in part.`,
    );
  }
  for (const failure of summary.failures) terminal.print(failureLine(failure));
  terminal.print(closingLine(summary));
}

export function summaryJson({
  finishedAt,
  fetched,
  written,
  withheld,
  datasets,
  failures,
}: ExportSummary): string {
  return safeJson({
    version: 1,
    finishedAt,
    fetched,
    written,
    withheld,
    datasets: datasets.map(({ events: _, ...dataset }) => dataset),
    failures: failures.map(({ dataset, scope, error }) => ({ dataset, scope, error: describeError(error) })),
  });
}

export const summaryOfNoRun = (error: unknown): ExportSummary => ({
  finishedAt: new Date().toISOString(),
  fetched: 0,
  written: 0,
  datasets: [],
  failures: [{ dataset: null, scope: null, error: new Error(describeError(error)), isTemporary: false }],
});
