// What every command adds to commander. No message repeats a value, since a misplaced one may be an API key.
import { type Command, CommanderError, type OptionValues } from "commander";
import { InputError } from "./errors.ts";

/** Commander repeats a word that it does not know, and that word may be an API key. */
export function describeUsageError({ code, message }: CommanderError, command: Command): string {
  const problem = message.replace(/^error: /, "");
  const flag = /--[\w-]*|-\w/.exec(problem)?.[0] ?? "";
  const guess = /\n(\(Did you mean .*\))$/.exec(problem)?.[1];
  const choices = /Allowed choices are (.*)$/.exec(problem)?.[1];
  const withGuess = (sentence: string): string => (guess ? `${sentence} ${guess}` : sentence);
  if (code === "commander.help") return "Name a command.";
  if (code === "commander.unknownCommand") return withGuess("There is no such command.");
  if (code === "commander.unknownOption" && command.commands.length > 0 && !guess)
    return `Put ${flag} after the command's name.`;
  if (code === "commander.unknownOption") return withGuess(`Unknown option ${flag}.`);
  if (code === "commander.excessArguments")
    return command.parent ? "There are too many arguments." : "An argument has no flag before it.";
  if (choices) return `${flag} takes one of ${choices}`;
  return `${problem.charAt(0).toUpperCase()}${problem.slice(1).replace(/\.$/, "")}.`;
}

/**
 * An unset shell variable leaves a flag with an empty value, or with none. Commander would accept the first, and in
 * `--group $UNSET --dry-run` it would take the next flag for the value.
 */
export function refuseMissingValues(command: Command, args: string[], { allowEmpty = false } = {}): void {
  const takesValue = new Set(command.options.filter(({ required }) => required).map(({ long }) => long));
  for (const [index, arg] of args.entries()) {
    if (arg === "--") return;
    const flag = arg.replace(/=$/, "");
    if (!takesValue.has(flag)) continue;
    const value = flag === arg ? (args[index + 1] ?? "") : "";
    if (value === "" && !allowEmpty)
      throw new InputError(`${flag} is empty. Give it a value, or leave it out.`);
    if (/^-./.test(value))
      throw new InputError(`${flag} needs a value. For one that starts with a dash, write ${flag}=VALUE.`);
  }
}

/** The flags of a command that has no subcommands. Undefined if it has printed its help or its version. */
export function parseFlags<Flags extends OptionValues>(command: Command, args: string[]): Flags | undefined {
  refuseMissingValues(command, args, { allowEmpty: true });
  command.configureOutput({ outputError: () => {} });
  try {
    return command.exitOverride().parse(args, { from: "user" }).opts<Flags>();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return undefined;
    throw new InputError(`${describeUsageError(error, command)} See --help.`);
  }
}
