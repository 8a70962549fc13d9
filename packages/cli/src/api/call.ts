// Calls one method of the client, and prints what it returns.

import { type Client, type ErrorReason, type PagedList, ThreatIntelError } from "@threat-intel/client";
import { createRedactor, type Redactor } from "@threat-intel/findings";
import { type Model, type Operation, operationById, requiredParameters, valueAt } from "@threat-intel/model";
import { counted } from "@threat-intel/text/counts";
import { connect } from "../connection/connect.ts";
import type { ConnectionFlags } from "../connection/options.ts";
import type { Context } from "../context.ts";
import { CannotRunError, describeError } from "../errors.ts";
import { printRecords, printResource, type RecordFormat } from "../output/records.ts";
import type { Terminal } from "../output/terminal.ts";
import type { Inputs } from "./inputs.ts";

interface ApiFlags extends ConnectionFlags {
  limit?: number;
  format?: RecordFormat;
  redact?: string[];
  keepField?: string[];
  revealSecrets?: boolean;
  yes?: boolean;
}

/** These exit 2, unless records were printed or a write may have been applied. */
const COULD_NOT_RUN: ErrorReason[] = [
  "invalid_argument",
  "key_refused",
  "connection_failed",
  "untrusted_certificate",
  "timeout",
];

function invoke(client: Client, operation: Operation, { pathIds, query, body }: Inputs): unknown {
  const method = valueAt(client, operation.clientMethod) as (...args: unknown[]) => unknown;
  return method(...pathIds, body ?? {}, { query });
}

/** A card number under the BIN that was asked for is masked even if its issuer is unknown. */
function redactorFor(model: Model, operation: Operation, { query }: Inputs, flags: ApiFlags): Redactor {
  const binParameters = operation.parameters.filter(({ scope }) => scope === "bin");
  return createRedactor({
    profile: model.profile,
    redactFields: flags.redact,
    keepFields: flags.keepField,
    watchedBins: binParameters.map(({ name }) => String(query[name])),
  });
}

/** The client leaves such dates out, and the whole list must not pass for those days' records. */
function warnOfIgnoredDates(
  { dialect, dateParameters }: Operation,
  { query }: Inputs,
  terminal: Terminal,
): void {
  const hasDate = Object.values(dateParameters ?? {}).some((name) => name in query);
  if (hasDate && dialect.ignoresDates) {
    terminal.warn("Warning: the profile says that this list ignores dates, so it has records of every date.");
  }
}

/** The command's flags come from the contract, so it has none for a parameter that only the profile requires. */
function refuseMissingQuery(operation: Operation, { query }: Inputs): void {
  const missing = requiredParameters(operation).find(
    (parameter) => parameter.in === "query" && parameter.constant === undefined && !(parameter.name in query),
  );
  if (!missing) return;
  throw new CannotRunError(
    `This server requires --query ${missing.name}=ID, the id of a domain entry. See: threat-intel api watchlists.domains.list`,
  );
}

/** Returns the exit code. */
export async function callMethod(
  operation: Operation,
  inputs: Inputs,
  flags: ApiFlags,
  context: Context,
): Promise<number> {
  if (!operation.isRead && !flags.yes) {
    throw new CannotRunError(
      `${operation.clientMethod} changes the account. Nothing was sent: add --yes to send it.`,
    );
  }
  const { terminal } = context;
  const { client, model } = await connect(flags, context);
  const fitted = operationById(model, operation.id);
  refuseMissingQuery(fitted, inputs);
  warnOfIgnoredDates(fitted, inputs, terminal);
  const format = flags.format ?? (terminal.isInteractive ? "table" : "ndjson");
  const redactor = flags.revealSecrets ? undefined : redactorFor(model, operation, inputs, flags);
  const shown = (record: unknown): unknown => (redactor ? redactor.redact(record, operation.id) : record);
  let count = 0;

  async function* shownRecords(list: PagedList<unknown> | unknown[]): AsyncGenerator<unknown> {
    for await (const record of list) {
      terminal.showProgress(() => counted(count, "record"));
      count++;
      yield shown(record);
      if (count === flags.limit) return;
    }
  }

  try {
    const result = await invoke(client, operation, inputs);
    if (operation.isList) await printRecords(terminal, shownRecords(result as unknown[]), { format });
    else await printResource(terminal, shown(result), format);
    if (operation.isList && count === 0 && format === "table") terminal.warn("No records.");
    return 0;
  } catch (error) {
    if (!(error instanceof ThreatIntelError)) throw error;
    terminal.warn(`threat-intel: ${describeError(error)}`);
    if (count > 0) terminal.warn(`The list is incomplete: it stopped after ${counted(count, "record")}.`);
    return COULD_NOT_RUN.includes(error.reason) && count === 0 && !error.mayHaveApplied ? 2 : 1;
  } finally {
    for (const { message } of redactor?.warnings() ?? []) terminal.warn(`Warning: ${message}`);
  }
}
