import type { Command } from "commander";
import type { Context } from "../context.ts";
import { CliCommand } from "../flags.ts";

export const forgetCommand = (context: Context): Command =>
  new CliCommand("forget")
    .description("Erase a person from an export folder, and keep them out of it")
    .argument("<dir>", "The export folder")
    .argument("<account>", "Their email address or user name")
    .option("--yes", "Do it. Without this, it only says what it would do")
    .option("--outputs", "Also rewrite the output files, which a log shipper may then send again")
    .option("--undo", "Let the next export bring the account back")
    .examples("forget findings bob@example.com", "forget findings bob@example.com --outputs --yes")
    .action(async (folder: string, account: string, flags) => {
      const { forget } = await import("../findings/forget.ts");
      context.exitCode = forget(folder, account, flags, context.terminal);
    });
