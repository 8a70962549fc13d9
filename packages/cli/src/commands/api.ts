// One subcommand for each operation of the model, so that a new endpoint needs no code here.
import { nearestName, type Operation } from "@threat-intel/model";
import { Command, Option } from "commander";
import { addInputs, exampleOf } from "../api/inputs.ts";
import { withConnectionOptions } from "../connection/options.ts";
import type { Context } from "../context.ts";
import { CannotRunError } from "../errors.ts";
import { CliCommand, repeatableOption, wholeNumberOption } from "../flags.ts";

function ownOptions({ isList, isRead }: Operation): Option[] {
  return [
    repeatableOption("--query <name=value>", "Send a parameter that the contract does not have"),
    wholeNumberOption("--limit <n>", "Stop after this many records", 1).hideHelp(!isList),
    new Option("--format <format>", "By default a table on a terminal, and ndjson in a pipe").choices([
      "table",
      "json",
      "ndjson",
      "csv",
    ]),
    repeatableOption("--redact <field>", "Treat this field as a secret too"),
    repeatableOption("--keep-field <field>", "Do not redact this field"),
    new Option("--reveal-secrets", "Print passwords and other secrets as the server sends them").conflicts(
      "redact",
    ),
    new Option("--yes", "Confirm this change to the account").hideHelp(isRead),
  ];
}

function methodCommand(operation: Operation, context: Context): Command {
  const command = new CliCommand(operation.clientMethod)
    .summary(operation.summary)
    .description(`${operation.description.trim()}\n\n${operation.method} ${operation.path}`)
    .examples(exampleOf(operation));
  const options = [...ownOptions(operation), ...withConnectionOptions(new Command()).options];
  const readInputs = addInputs(command, operation, ["--help", ...options.map(({ long = "" }) => long)]);
  for (const option of options) command.addOption(option);
  return command.action(async () => {
    const { callMethod } = await import("../api/call.ts");
    context.exitCode = await callMethod(operation, await readInputs(), command.optsWithGlobals(), context);
  });
}

function listMethods({ model, terminal }: Context): void {
  const rows = model.operations.map(({ clientMethod, isRead, summary }) => [
    clientMethod,
    isRead ? "read" : "write",
    summary,
  ]);
  terminal.printTable([["METHOD", "ACCESS", "SUMMARY"], ...rows]);
  terminal.print();
  terminal.print("For a method's parameters, run: threat-intel api METHOD --help");
}

/** The word itself is not repeated, since it may be a misplaced API key. */
function unknownMethod(word: string, { model }: Context): CannotRunError {
  if (word.startsWith("-"))
    return new CannotRunError("Name the method before its options. See threat-intel api.");
  const meant = model.operations.find(({ id }) => id === word)?.clientMethod;
  const names = model.operations.map(({ clientMethod }) => clientMethod);
  const nearest = meant ?? names.find((name) => name.endsWith(`.${word}`)) ?? nearestName(word, names, 5);
  const guess = nearest ? ` Did you mean ${nearest}?` : "";
  return new CannotRunError(`There is no such method.${guess} To list them, run: threat-intel api`);
}

export function apiCommand(context: Context): Command {
  const command = new CliCommand("api")
    .description("Call any operation of the service, or list them")
    .usage("[method] [id] [options]")
    .argument("[words...]")
    .enablePositionalOptions()
    .allowUnknownOption()
    .examples("api", "api dataleaks.credentialsByEmail --email bob@example.com", "api exposure.cves --help")
    .action(([word]: string[]) => {
      if (word !== undefined) throw unknownMethod(word, context);
      listMethods(context);
    });
  for (const operation of context.model.operations) command.addCommand(methodCommand(operation, context));
  return withConnectionOptions(command);
}
