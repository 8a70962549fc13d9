import type { FindingsFilter, Severity } from "@threat-intel/findings";
import { isDay } from "@threat-intel/model";
import { type Command, Option } from "commander";
import type { Context } from "../context.ts";
import { CannotRunError } from "../errors.ts";
import { datasetsNamed } from "../findings/datasets.ts";
import { CliCommand, repeatableOption } from "../flags.ts";

export const SEVERITY_CHOICES: Severity[] = ["critical", "high", "medium", "low", "info", "unknown"];

const TABLE_COLUMNS = ["severity", "status", "event", "dataset", "scope", "lastSeen", "title"];
const CSV_COLUMNS = [
  "id",
  "dataset",
  "scope",
  "status",
  "event",
  "severity",
  "title",
  "firstSeen",
  "lastSeen",
  "record",
];

interface FindingsFlags extends Omit<FindingsFilter, "datasets"> {
  dataset?: string[];
  format: "table" | "ndjson" | "csv";
}

function readSince(text: string): string {
  if (text === "last-run" || isDay(text)) return text;
  throw new CannotRunError("--since takes last-run, or a day as YYYY-MM-DD, such as 2025-01-31.");
}

async function listFindings(folder: string, flags: FindingsFlags, context: Context): Promise<void> {
  const { dataset, format, ...filter } = flags;
  const datasets = dataset && datasetsNamed(dataset, context.model);
  const { readFindings } = await import("@threat-intel/findings");
  const { printRecords } = await import("../output/records.ts");
  const columns = format === "table" ? TABLE_COLUMNS : CSV_COLUMNS;
  await printRecords(context.terminal, readFindings(folder, { ...filter, datasets }), { format, columns });
}

export const findingsCommand = (context: Context): Command =>
  new CliCommand("findings")
    .description("List the findings in an export folder, with no network")
    .argument("<dir>", "The export folder")
    .addOption(repeatableOption("--dataset <name>", "Only this dataset"))
    .addOption(new Option("--status <status>", "Only those with this status").choices(["open", "resolved"]))
    .addOption(
      new Option("--since <day>", "Only those with an event since YYYY-MM-DD, or in the last-run").argParser(
        readSince,
      ),
    )
    .addOption(
      new Option("--min-severity <severity>", "Only those at least this severe").choices(SEVERITY_CHOICES),
    )
    .addOption(
      new Option("--format <format>", "How to print them")
        .choices(["table", "ndjson", "csv"])
        .default("table"),
    )
    .examples(
      "findings findings --since last-run",
      "findings findings --status open --min-severity high",
      "findings findings --dataset cves --format ndjson",
    )
    .action((folder: string, flags: FindingsFlags) => listFindings(folder, flags, context));
