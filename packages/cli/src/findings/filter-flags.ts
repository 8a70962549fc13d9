// The flags with which `findings` and `mark` choose findings.
import { type FindingsFilter, SEVERITIES } from "@threat-intel/findings";
import { isDay } from "@threat-intel/model";
import { type Command, Option } from "commander";
import type { Context } from "../context.ts";
import { CannotRunError } from "../errors.ts";
import { repeatableOption } from "../flags.ts";
import { datasetsNamed } from "./datasets.ts";

export const MARKS = ["handled", "false-positive", "accepted"];

export interface FilterFlags
  extends Pick<FindingsFilter, "status" | "since" | "minSeverity" | "match" | "triage"> {
  dataset?: string[];
  scope?: string[];
  group?: string[];
  tag?: FindingsFilter["tags"];
  event?: FindingsFilter["events"];
}

function readSince(text: string): string {
  if (/^(last-run|[1-9]\d{0,3}d)$/.test(text) || isDay(text)) return text;
  throw new CannotRunError(
    "--since takes last-run, or a day as YYYY-MM-DD, such as 2025-01-31, or a number of days, such as 7d.",
  );
}

function readMatch(text: string): string {
  // An unset variable of the shell would otherwise match everything.
  if (text.trim() === "") throw new CannotRunError("--match needs some text.");
  return text;
}

function choicesOption(flags: string, description: string, choices: string[]): Option {
  const option = repeatableOption(flags, `${description}: ${choices.join(", ")}`);
  return option.argParser((text, earlier: string[] = []) => {
    const values = text.split(",");
    if (values.every((value) => choices.includes(value))) return [...earlier, ...values];
    throw new CannotRunError(`${option.long} takes one of ${choices.join(", ")}.`);
  });
}

const filterOptions = (): Option[] => [
  repeatableOption("--dataset <name>", "Only this dataset"),
  new Option("--status <status>", "Only those with this status").choices(["open", "resolved"]),
  new Option("--triage <mark>", "Only those with this mark").choices(["none", ...MARKS]),
  new Option("--min-severity <severity>", "Only those at least this severe").choices(SEVERITIES),
  choicesOption("--tag <tag>", "Only those with this tag", ["executive", "known-exploited"]),
  new Option("--match <text>", "Only those with this text in the title or the record").argParser(readMatch),
  repeatableOption("--scope <scope>", "Only those of this domain or BIN"),
  repeatableOption("--group <name>", "Only those that this watchlist group covers"),
  new Option(
    "--since <day>",
    "Only those with an event since YYYY-MM-DD, in the last 7d, or in the last-run",
  ).argParser(readSince),
  choicesOption("--event <event>", "Their latest event, or with --since any since then", [
    "new",
    "changed",
    "resolved",
    "reopened",
  ]),
];

export function withFilterOptions<Own extends Command>(command: Own): Own {
  for (const option of filterOptions()) command.addOption(option.helpGroup("Filters:"));
  return command;
}

export function filterOf(flags: FilterFlags, { model }: Context): FindingsFilter {
  const { dataset, status, since, minSeverity, match, triage, scope, group, tag, event } = flags;
  const datasets = dataset && datasetsNamed(dataset, model);
  return {
    datasets,
    status,
    since,
    minSeverity,
    match,
    triage,
    scopes: scope,
    groups: group,
    tags: tag,
    events: event,
  };
}
