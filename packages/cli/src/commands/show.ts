import { type Command, Option } from "commander";
import type { Context } from "../context.ts";
import { CliCommand } from "../flags.ts";

export const showCommand = (context: Context): Command =>
  new CliCommand("show")
    .description("Show all that an export folder knows of one thing, with its history")
    .argument("<dir>", "The export folder")
    .argument("<thing>", "An account, a host, an address, a device, a CVE or a finding's id")
    .addOption(new Option("--format <format>", "How to print it").choices(["text", "json"]).default("text"))
    .examples("show findings bob@example.com", "show findings CVE-2021-44228 --format json")
    .action(async (folder: string, thing: string, { format }) => {
      const { show } = await import("../findings/show.ts");
      await show(folder, thing, format, context.terminal);
    });
