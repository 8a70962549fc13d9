import { resolve } from "node:path";
import { prepareOutputFile } from "@threat-intel/node-io/output-file";
import type { Command } from "commander";
import type { Context } from "../context.ts";
import { CannotRunError } from "../errors.ts";
import { printReportSummary } from "../findings/report-summary.ts";
import { CliCommand, dayOption, maxAgeOption } from "../flags.ts";

interface ReportFlags {
  html?: string;
  json?: string;
  since?: string;
  maxAge?: number;
}

async function runReport(
  folder: string,
  { html, json, since, maxAge }: ReportFlags,
  { terminal }: Context,
): Promise<void> {
  if (html && json && resolve(html) === resolve(json)) {
    throw new CannotRunError("--html and --json name the same file. Give each its own.");
  }
  const writeHtml = html ? prepareOutputFile(html, "--html") : undefined;
  const writeJson = json ? prepareOutputFile(json, "--json") : undefined;
  const { createReport } = await import("@threat-intel/findings");
  const report = createReport(folder, { since, maxAgeMs: maxAge });

  writeHtml?.(report.html());
  writeJson?.(`${JSON.stringify(report.data, null, 2)}\n`);
  if (!writeHtml && !writeJson) printReportSummary(report.data, terminal);
}

export const reportCommand = (context: Context): Command =>
  new CliCommand("report")
    .description("Correlate the findings of an export folder, and report what needs action")
    .argument("<dir>", "The export folder")
    .option("--html <file>", "Write the report as one page")
    .option("--json <file>", "Write the report as JSON")
    .addOption(dayOption("--since <day>", "The first day of the period (default: the last seven days)"))
    .addOption(maxAgeOption("What was last read longer ago is not shown as clear (default: 26h)"))
    .examples(
      "report findings",
      "report findings --html report.html",
      "report findings --since 2026-01-01 --json report.json",
    )
    .action((folder: string, flags: ReportFlags) => runReport(folder, flags, context));
