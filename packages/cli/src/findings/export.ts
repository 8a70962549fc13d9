// Runs `threat-intel export`: flags in, a log and a summary out.

import {
  type Channel,
  type ExportOptions,
  type ExportSummary,
  exportFindings,
  type OutputFormat,
  recordFailedExport,
  type Severity,
} from "@threat-intel/findings";
import { MEBIBYTE, readTextFile } from "@threat-intel/node-io/files";
import { prepareOutputFile } from "@threat-intel/node-io/output-file";
import { exitCodeAfter } from "@threat-intel/node-io/signals";
import { counted } from "@threat-intel/text/counts";
import { connect } from "../connection/connect.ts";
import type { ConnectionFlags } from "../connection/options.ts";
import { prepareWebhook } from "../connection/webhook.ts";
import type { Context } from "../context.ts";
import { CannotRunError, describeError } from "../errors.ts";
import { progressBar, type Terminal } from "../output/terminal.ts";
import { datasetsNamed } from "./datasets.ts";
import { datasetLine, printSummary, summaryJson, summaryOfNoRun } from "./summary.ts";

/** These flags are passed on as they are. */
type SameName = "csv" | "fileMode" | "replay" | "since" | "until" | "revealSecrets" | "concurrency";

export interface ExportFlags extends ConnectionFlags, Pick<ExportOptions, SameName> {
  out?: string;
  format?: OutputFormat[];
  maxLineBytes?: number;
  kev?: string;
  json?: string;
  notify?: Severity;
  notifyFormat?: Channel["format"];
  incremental?: boolean;
  fullEvery?: number;
  allowWorkspaceChange?: boolean;
  group?: string[];
  ignoreField?: string[];
  redact?: string[];
  keepField?: string[];
  maxWait?: number;
}

/** CISA's is under 2 MiB. */
const MAX_CATALOGUE_BYTES = 32 * MEBIBYTE;

const readCatalogue = (path: string | undefined): Promise<string> | undefined =>
  path === undefined ? undefined : readTextFile(path, { maxBytes: MAX_CATALOGUE_BYTES });

const fieldsIn = (lists: string[] = []): string[] =>
  lists.flatMap((list) => list.split(",").map((field) => field.trim())).filter(Boolean);

function channelOf({ notify, notifyFormat }: ExportFlags, context: Context): Channel | undefined {
  if (notify) return { ...prepareWebhook(context), minSeverity: notify, format: notifyFormat ?? "slack" };
  if (notifyFormat) throw new CannotRunError("--notify-format needs --notify SEVERITY.");
  return undefined;
}

function optionsOf(words: string[], flags: ExportFlags, context: Context): ExportOptions {
  const datasets = datasetsNamed(words, context.model);
  const { out, csv, fileMode, replay, since, until, revealSecrets, concurrency } = flags;
  if (!out) throw new CannotRunError("Name the export folder with --out DIR.");
  if (out === "-") {
    throw new CannotRunError(
      "--out names a folder, not standard output. To print what was exported: threat-intel findings DIR --format ndjson",
    );
  }
  return {
    datasets,
    out,
    csv,
    fileMode,
    replay,
    since,
    until,
    revealSecrets,
    concurrency,
    formats: flags.format,
    maxLineBytes: flags.maxLineBytes,
    groups: flags.group,
    ignoreFields: fieldsIn(flags.ignoreField),
    redactFields: fieldsIn(flags.redact),
    keepFields: fieldsIn(flags.keepField),
    maxRate: flags.maxRate,
    maxWaitSeconds: flags.maxWait,
    incremental: flags.incremental,
    fullEveryDays: flags.fullEvery,
    allowWorkspaceChange: flags.allowWorkspaceChange,
  };
}

const logTo = (terminal: Terminal): Pick<ExportOptions, "onWarning" | "onDataset" | "onProgress"> => ({
  onWarning: (message) => terminal.warn(`Warning: ${message}`),
  onDataset: (summary) => terminal.print(datasetLine(summary)),
  onProgress: ({ listsDone, lists, fetched }) =>
    terminal.showProgress(() => progressBar(listsDone, lists, counted(fetched, "record"))),
});

/** The reason of the signal that it returns is an error that names the process's signal. */
function stopOn(processSignal: AbortSignal | undefined): AbortSignal {
  const controller = new AbortController();
  const stop = (): void =>
    controller.abort(new CannotRunError(`The run was stopped by ${processSignal?.reason}.`));
  processSignal?.addEventListener("abort", stop);
  return controller.signal;
}

/** The function that it returns says whether it could write. */
function summaryWriter(path: string | undefined, terminal: Terminal): (summary: ExportSummary) => boolean {
  const write = path === undefined ? undefined : prepareOutputFile(path, "--json");
  return (summary) => {
    try {
      write?.(summaryJson(summary));
      return true;
    } catch (error) {
      terminal.warn(`threat-intel: ${describeError(error)}`);
      return false;
    }
  };
}

/** Returns the exit code. */
export async function runExport(words: string[], flags: ExportFlags, context: Context): Promise<number> {
  const { terminal } = context;
  const options: ExportOptions = { ...optionsOf(words, flags, context), ...logTo(terminal) };
  /** For the steps before the export, whose own failures it records itself. */
  async function prepared<Result>(step: () => Result): Promise<Awaited<Result>> {
    try {
      return await step();
    } catch (error) {
      await recordFailedExport(options, error);
      throw error;
    }
  }
  options.channel = await prepared(() => channelOf(flags, context));
  const writeSummary = await prepared(() => summaryWriter(flags.json, terminal));
  const processSignal = context.catchSignals?.();
  const signal = stopOn(processSignal);
  try {
    const kevCatalogue = await prepared(() => readCatalogue(flags.kev));
    const { clientOptions } = await prepared(() => connect(flags, context));
    const summary = await exportFindings({ ...options, client: clientOptions, kevCatalogue, signal });
    if (flags.replay && summary.failures.length === 0)
      terminal.print(`Replayed the events since ${flags.replay}.`);
    printSummary(summary, terminal);
    const isWritten = writeSummary(summary);
    return exitCodeAfter(processSignal) ?? (isWritten && summary.failures.length === 0 ? 0 : 1);
  } catch (error) {
    // Otherwise last night's summary would stand, and say that all is well.
    writeSummary(summaryOfNoRun(error));
    throw error;
  }
}
