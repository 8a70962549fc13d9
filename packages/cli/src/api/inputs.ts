// An operation's ids, parameters and body, as the arguments and flags of its command.
import {
  exampleArguments,
  flatten,
  type JsonObject,
  type Operation,
  type Parameter,
} from "@threat-intel/model";
import { shellWord } from "@threat-intel/node-io/terminal";
import { wordsOf } from "@threat-intel/profiling";
import { type Command, Option, type OptionValues } from "commander";
import { CannotRunError } from "../errors.ts";
import { dayOption, wholeNumberOption } from "../flags.ts";
import { readBody, readIdsToDelete } from "./body.ts";

export interface Inputs {
  pathIds: string[];
  query: JsonObject;
  /** For a delete, the ids. */
  body: unknown;
}

function optionFor(flag: string, parameter: Parameter, { dialect }: Operation): Option {
  const { name, description, schema } = parameter;
  if (schema.format === "date") return dayOption(`${flag} <day>`, description);
  if (name === dialect.paging?.parameter) return wholeNumberOption(`${flag} <n>`, "The page to start from");
  // Anything else is sent as it was typed, so that a BIN keeps its leading zeros and an id all of its digits.
  return new Option(`${flag} <value>`, description);
}

/** It may follow the method, as an id in the path does. */
const idInQuery = ({ parameters, isRead }: Operation): Parameter | undefined =>
  isRead && parameters.every((each) => each.in !== "path")
    ? parameters.find(({ name, required }) => name === "id" && required)
    : undefined;

function readId(command: Command): string {
  const [id, other] = [...command.args, command.opts().id].filter((given) => given !== undefined);
  if (id && other === undefined) return id;
  throw new CannotRunError(`Give one id, as in: threat-intel api ${command.name()} ID`);
}

/** Returns the key of the flag's value. A parameter that is named like one of our own flags is left to --query. */
function addParameter(
  command: Command,
  parameter: Parameter,
  operation: Operation,
  ownFlags: string[],
): string | undefined {
  const isTaken = (flag: string): boolean => flag === "--body" || ownFlags.includes(flag);
  const flag = `--${parameter.name}`;
  const withDashes = `--${wordsOf(parameter.name).replaceAll(" ", "-")}`;
  if (isTaken(flag) || isTaken(withDashes) || !/^--\w[\w-]*$/.test(flag)) return undefined;

  const option = optionFor(flag, parameter, operation);
  if (parameter.required)
    option.makeOptionMandatory(parameter !== idInQuery(operation)).description += " (required)";
  command.addOption(option.helpGroup("Parameters:"));
  // --from-date, in the style of the other flags, is as good as the contract's --fromDate.
  const alias = optionFor(withDashes, parameter, operation).hideHelp();
  if (withDashes !== flag && alias.attributeName() === option.attributeName()) command.addOption(alias);
  return option.attributeName();
}

function readExtraQuery(pairs: string[] = []): JsonObject {
  const values = new Map<string, string[]>();
  for (const pair of pairs) {
    const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!name) throw new CannotRunError("--query takes NAME=VALUE, such as --query severity=high.");
    values.set(name, [...(values.get(name) ?? []), value]);
  }
  return Object.fromEntries([...values].map(([name, all]) => [name, all.length === 1 ? all[0] : all]));
}

/** Adds the arguments and flags, and returns the function that reads them once the line has been parsed. */
export function addInputs(command: Command, operation: Operation, ownFlags: string[]): () => Promise<Inputs> {
  const keys = new Map<string, string>();
  const isDelete = operation.envelope === "delete";
  if (operation.requestBody) {
    const body = new Option("--body <json>", "The request body: JSON, or @FILE, or @- for standard input");
    const hasRequiredField = flatten(operation.requestBody.schema).required.length > 0;
    command.addOption(body.makeOptionMandatory(hasRequiredField && !isDelete).helpGroup("Parameters:"));
  }
  for (const parameter of operation.parameters) {
    if (parameter.in === "path") command.argument(`<${parameter.name}>`, parameter.description);
    const key = parameter.in === "query" && addParameter(command, parameter, operation, ownFlags);
    if (key) keys.set(parameter.name, key);
  }
  const pathIdCount = command.registeredArguments.length;
  if (isDelete) command.argument("[ids...]", "The ids to delete, in place of --body");
  if (idInQuery(operation)) command.argument("[id]", "In place of --id");

  return async () => {
    const flags: OptionValues = { ...command.opts(), ...(idInQuery(operation) && { id: readId(command) }) };
    const given = [...keys]
      .filter(([, key]) => flags[key] !== undefined)
      .map(([name, key]) => [name, flags[key]]);
    const body = flags.body === undefined ? undefined : await readBody(flags.body);
    return {
      pathIds: command.args.slice(0, pathIdCount),
      query: { ...readExtraQuery(flags.query), ...Object.fromEntries(given) },
      body: isDelete ? readIdsToDelete(operation, command.args.slice(pathIdCount), body) : body,
    };
  };
}

/** A line for the help, from the contract's examples. */
export const exampleOf = (operation: Operation): string =>
  `api ${exampleArguments(operation).map(shellWord).join(" ")}`;
