import { type Command, Option } from "commander";
import { withConnectionOptions } from "../connection/options.ts";
import type { Context } from "../context.ts";
import { CliCommand, wholeNumberOption } from "../flags.ts";

function syncCommand(context: Context): Command {
  const kinds = context.model.entryKinds.map(({ name }) => name).join(", ");
  const command = new CliCommand("sync")
    .description("Make the account's watchlists match a file")
    .argument("<file>", "An .xlsx workbook, a CSV file or a plain list. - is standard input")
    .option("--dry-run", "Only print the plan")
    .option("--prune", "Also delete or move what the file lacks, within the groups that it names")
    .addOption(
      wholeNumberOption("--max-deletes <n>", "Refuse a plan with more deletes than this").default(10),
    )
    .option("--group <name>", "The group, for a file with no group column")
    .option("--kind <kind>", `The kind, for a plain list: ${kinds}`)
    .option("--sheet <name>", "The sheet, for a workbook with several tables")
    .option("--encoding <name>", "The encoding of a text file that is not Unicode, such as windows-1250")
    .option("--json <file>", "Write the plan and its outcome as JSON")
    .examples(
      "watchlist sync watchlist.csv",
      "watchlist sync brands.xlsx --group Retail --prune --dry-run --json plan.json",
      "watchlist sync domains.txt --kind domain --group Retail",
    )
    .action(async (file, flags) => {
      const { syncWatchlists } = await import("../watchlist/sync.ts");
      context.exitCode = await syncWatchlists(file, flags, context);
    });
  return withConnectionOptions(command);
}

function listCommand(context: Context): Command {
  const format = new Option("--format <format>", "By default a table, or what --out ends in");
  const command = new CliCommand("list")
    .description("Print the account's entries, or save them as a file to edit and sync")
    .addOption(format.choices(["table", "csv", "json", "xlsx"]))
    .option("--out <file>", "Write to this file")
    .examples("watchlist list", "watchlist list --format xlsx --out watchlist.xlsx")
    .action(async (flags) => {
      const { listWatchlists } = await import("../watchlist/list.ts");
      context.exitCode = await listWatchlists(flags, context);
    });
  return withConnectionOptions(command);
}

export const watchlistCommand = (context: Context): Command =>
  new CliCommand("watchlist")
    .description("Sync the watchlists from a file, or list them")
    .addCommand(syncCommand(context))
    .addCommand(listCommand(context));
