import { type Command, Option } from "commander";
import type { Context } from "../context.ts";
import { withFilterOptions } from "../findings/filter-flags.ts";
import { CliCommand, repeatableOption } from "../flags.ts";

export const findingsCommand = (context: Context): Command =>
  withFilterOptions(new CliCommand("findings"))
    .description("List the findings in an export folder, with no network")
    .argument("<dir>", "The export folder")
    .addOption(
      new Option("--format <format>", "How to print them")
        .choices(["table", "json", "ndjson", "csv"])
        .default("table"),
    )
    .addOption(
      new Option("--sort <order>", "By default priority in a table, and otherwise time").choices([
        "priority",
        "time",
      ]),
    )
    .addOption(
      repeatableOption("--columns <names>", "Only these fields of the finding or of its record, with commas"),
    )
    .examples(
      "findings findings --status open --triage none",
      "findings findings --since 7d --event new --tag executive",
      "findings findings --dataset cards --columns scope,cardnumber --format csv",
    )
    .action(async (folder: string, flags) => {
      const { listFindings } = await import("../findings/list.ts");
      await listFindings(folder, flags, context);
    });
