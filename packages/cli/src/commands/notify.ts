import { SEVERITIES } from "@threat-intel/findings";
import { type Command, Option } from "commander";
import type { Context } from "../context.ts";
import { CliCommand, repeatableOption } from "../flags.ts";

export const MESSAGE_FORMATS = ["slack", "teams", "json"];

export const notifyCommand = (context: Context): Command =>
  new CliCommand("notify")
    .description("Post an export folder's alerts to THREAT_INTEL_WEBHOOK_URL")
    .argument("<dir>", "The export folder")
    .addOption(
      new Option("--min-severity <severity>", "Only findings at least this severe (required)")
        .choices(SEVERITIES)
        .makeOptionMandatory(),
    )
    .addOption(repeatableOption("--dataset <name>", "Only this dataset"))
    .addOption(repeatableOption("--group <name>", "Only findings that this group covers"))
    .addOption(
      new Option("--format <format>", "The kind of webhook").choices(MESSAGE_FORMATS).default("slack"),
    )
    .option("--dry-run", "Print the messages, post nothing, and leave the alerts due")
    .examples(
      "notify findings --min-severity high --dataset cards --format teams",
      "notify findings --min-severity critical --format json --dry-run",
    )
    .action(async (folder, flags) => {
      const { runNotify } = await import("../findings/notify.ts");
      context.exitCode = await runNotify(folder, flags, context);
    });
