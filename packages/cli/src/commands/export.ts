import { OUTPUT_FORMATS, SEVERITIES } from "@threat-intel/findings";
import { type Command, Option } from "commander";
import { withConnectionOptions } from "../connection/options.ts";
import type { Context } from "../context.ts";
import { CannotRunError } from "../errors.ts";
import { CliCommand, dayOption, repeatableOption, wholeNumberOption } from "../flags.ts";
import { MESSAGE_FORMATS } from "./notify.ts";

function readFormats(text: string, earlier: string[] = []): string[] {
  const formats = text.split(",");
  if (formats.every((format) => OUTPUT_FORMATS.some((known) => known === format)))
    return [...earlier, ...formats];
  const hint = formats.includes("csv") ? " For a CSV file, add --csv." : "";
  throw new CannotRunError(`--format takes one of ${OUTPUT_FORMATS.join(", ")}.${hint}`);
}

function readFileMode(text: string): number {
  if (/^0?[0-7]{3}$/.test(text)) return Number.parseInt(text, 8);
  throw new CannotRunError("--file-mode takes an octal mode, such as 640.");
}

const optionGroups = (): Record<string, Option[]> => ({
  "Output:": [
    new Option("--out <dir>", "The export folder (required)"),
    repeatableOption("--format <format>", `One of ${OUTPUT_FORMATS.join(", ")} (default: raw)`).argParser(
      readFormats,
    ),
    wholeNumberOption("--max-line-bytes <n>", "Cut ECS and OCSF lines to a log shipper's limit"),
    new Option("--csv", "Also rebuild DIR/<dataset>.csv"),
    new Option("--json <file>", "Write the summary as JSON"),
    new Option("--file-mode <mode>", "The mode of new output files (default: 600)").argParser(readFileMode),
    dayOption("--replay <day>", "Append every event since this day to the outputs again"),
    new Option(
      "--notify <severity>",
      "Post alerts at least this severe, and failures, to THREAT_INTEL_WEBHOOK_URL",
    ).choices(SEVERITIES),
    new Option("--notify-format <format>", "The kind of webhook (default: slack)").choices(MESSAGE_FORMATS),
  ],
  "Records:": [
    repeatableOption("--group <name>", "Take domains and BINs from this group only"),
    dayOption("--since <day>", "Ask for records from this day on, as YYYY-MM-DD"),
    dayOption("--until <day>", "Ask for records before this day"),
    repeatableOption("--ignore-field <name>", "A change to this field is no change"),
    new Option("--allow-workspace-change", "Let the folder move to the workspace of this API key"),
    new Option("--kev <file>", "Tag the CVEs in CISA's catalogue of known exploited ones, as JSON or CSV"),
  ],
  "Secrets:": [
    repeatableOption("--redact <field>", "Treat this field as a secret too"),
    repeatableOption("--keep-field <name>", "Do not redact this field"),
    new Option("--reveal-secrets", "Write passwords, tokens and card numbers as they come"),
  ],
  "Speed:": [
    new Option("--incremental", "Ask only for leaks and victims that are new since the last run"),
    wholeNumberOption("--full-every <days>", "With --incremental: how often to read in full (default: 7)", 1),
    wholeNumberOption("--concurrency <n>", "The most requests at once (default: 8)", 1),
    wholeNumberOption("--max-wait <seconds>", "The longest that a run waits for a rate limit (default: 900)"),
  ],
});

export function exportCommand(context: Context): Command {
  const names = context.model.datasets.map(({ name }) => name);
  const command = new CliCommand("export")
    .description("Track findings in a folder, and append what is new or changed to its files")
    .argument("[dataset...]", `${names.join(", ")}, or all`)
    .examples(
      "export all --out findings --json findings/summary.json",
      "export cves vulnerabilities --out findings --format ecs --ignore-field last_seen",
      "export all --out findings --incremental --notify high",
      "export all --out findings --replay 2025-01-31",
    )
    .action(async (datasets, flags) => {
      const { runExport } = await import("../findings/export.ts");
      context.exitCode = await runExport(datasets, flags, context);
    });
  for (const [heading, options] of Object.entries(optionGroups())) {
    for (const option of options) command.addOption(option.helpGroup(heading));
  }
  return withConnectionOptions(command);
}
