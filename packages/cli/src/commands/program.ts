// Parses the command line, runs one command, and turns its outcome into an exit code.
import { describeUsageError, refuseMissingValues } from "@threat-intel/node-io/flags";
import { type Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import type { Context } from "../context.ts";
import { CannotRunError, describeError, isExpected } from "../errors.ts";
import { CliCommand } from "../flags.ts";
import { apiCommand } from "./api.ts";
import { exportCommand } from "./export.ts";
import { findingsCommand } from "./findings.ts";
import { forgetCommand } from "./forget.ts";
import { markCommand } from "./mark.ts";
import { notifyCommand } from "./notify.ts";
import { profileCommand } from "./profile.ts";
import { reportCommand } from "./report.ts";
import { showCommand } from "./show.ts";
import { statusCommand } from "./status.ts";
import { watchlistCommand } from "./watchlist.ts";

/** In the order of the help. Every run loads these files, so each one imports its heavy modules in its action. */
const COMMANDS: ((context: Context) => Command)[] = [
  statusCommand,
  watchlistCommand,
  exportCommand,
  findingsCommand,
  showCommand,
  markCommand,
  forgetCommand,
  reportCommand,
  notifyCommand,
  apiCommand,
  profileCommand,
];

const CONNECTION = `
Set THREAT_INTEL_BASE_URL and THREAT_INTEL_API_KEY, or give a command --base-url and --api-key-file.
For a server with a profile, set THREAT_INTEL_PROFILE or pass --profile.`;
const EXIT_CODES = "\nExit codes: 0 done, 1 ran and met a problem, 2 could not run.";

function configure(command: Command, path: string, context: Context): void {
  command.helpOption("-h, --help", "Show this help").helpCommand(false);
  command.configureOutput({
    writeOut: (text) => void context.terminal.write(text),
    // This is the help of a command that needs a subcommand.
    writeErr: (text) => {
      for (const line of text.trimEnd().split("\n")) context.terminal.warn(line);
    },
    outputError: () => {},
  });
  command.exitOverride((error) => {
    throw error.exitCode === 0
      ? error
      : new CannotRunError(`${describeUsageError(error, command)} See ${path} --help.`);
  });
  for (const subcommand of command.commands) configure(subcommand, `${path} ${subcommand.name()}`, context);
}

function createProgram(context: Context): Command {
  const program = new CliCommand("threat-intel")
    .description("The command line of the Threat Intelligence and Watchlist Service")
    .version(manifest.version, "--version", "Show the version")
    .enablePositionalOptions()
    .addHelpText("after", CONNECTION)
    .examples(
      "profile learn profile.json",
      "watchlist sync watchlist.csv",
      "export all --out findings",
      "help export",
    )
    .addHelpText("afterAll", EXIT_CODES);
  for (const create of COMMANDS) program.addCommand(create(context));
  configure(program, program.name(), context);
  return program;
}

/** `help COMMAND`, or --help anywhere, shows the command's help whatever else is on the line. */
function withHelpFirst(args: string[]): string[] {
  if (args[0] !== "help" && !args.includes("--help") && !args.includes("-h")) return args;
  const line = [...args.slice(args[0] === "help" ? 1 : 0), "--help"];
  const firstFlag = line.findIndex((arg) => arg.startsWith("-"));
  return [...line.slice(0, firstFlag), "--help"];
}

function pointToOtherPackage(word: string | undefined): void {
  if (word !== "mock" && word !== "conformance") return;
  throw new CannotRunError(
    `That is a command of its own, in @threat-intel/${word}. Run: threat-intel-${word}`,
  );
}

async function runCommand(args: string[], context: Context): Promise<number> {
  try {
    pointToOtherPackage(args[0] === "help" ? args[1] : args[0]);
    await createProgram(context)
      .hook("preAction", (_, command) => refuseMissingValues(command, args))
      .parseAsync(withHelpFirst(args), { from: "user" });
    return context.exitCode ?? 0;
  } catch (error) {
    // The help or the version was shown.
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    if (error instanceof CannotRunError) for (const line of error.details) context.terminal.warn(line);
    context.terminal.warn(
      `threat-intel: ${isExpected(error) ? "" : "could not go on: "}${describeError(error)}`,
    );
    return 2;
  }
}

export async function runProgram(args: string[], context: Context): Promise<number> {
  const exitCode = await runCommand(args, context);
  for (const connection of context.connections ?? []) connection.close();
  const problem = await context.terminal.finish();
  if (!problem) return exitCode;
  context.terminal.warn(`threat-intel: The output is incomplete: ${problem}.`);
  return Math.max(exitCode, 1);
}
