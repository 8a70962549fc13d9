import { type Command, Option } from "commander";
import type { Context } from "../context.ts";
import { MARKS, withFilterOptions } from "../findings/filter-flags.ts";
import { CliCommand, dayOption } from "../flags.ts";

export const markCommand = (context: Context): Command =>
  withFilterOptions(
    new CliCommand("mark")
      .description("Close findings that are dealt with, or open them again")
      .argument("<dir>", "The export folder")
      .argument("[id...]", "A finding's id, or the start of it. Filters can stand in for ids")
      .addOption(
        new Option("--as <mark>", "The mark (required)").choices([...MARKS, "open"]).makeOptionMandatory(),
      )
      .addOption(dayOption("--until <day>", "The day on which the mark lapses, as YYYY-MM-DD"))
      .option("--note <text>", "Why, for the history")
      .option("--yes", "Mark all that the filters select"),
  )
    .examples(
      'mark findings 3fa85f6457 --as handled --note "Password reset"',
      "mark findings --dataset ports --match vpn.example.com --as accepted --yes",
    )
    .action(async (folder: string, ids: string[], flags) => {
      const { mark } = await import("../findings/mark.ts");
      await mark(folder, ids, flags, context);
    });
