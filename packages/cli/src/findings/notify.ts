// Runs `threat-intel notify`.
import { type Channel, postAlerts, readStatus } from "@threat-intel/findings";
import { printableJson } from "@threat-intel/node-io/terminal";
import { counted } from "@threat-intel/text/counts";
import { hasWebhook, prepareWebhook } from "../connection/webhook.ts";
import type { Context } from "../context.ts";
import { describeError } from "../errors.ts";
import { datasetsNamed } from "./datasets.ts";

interface NotifyFlags extends Pick<Channel, "minSeverity" | "format"> {
  dataset?: string[];
  group?: string[];
  dryRun?: boolean;
}

/** With no URL, it shows what a new channel would get. */
const printing = (context: Context): Pick<Channel, "name" | "post"> => ({
  name: hasWebhook(context) ? prepareWebhook(context).name : "dry run",
  post: (message) => context.terminal.write(`${printableJson(JSON.stringify(message))}\n`),
});

/** Returns the exit code. */
export async function runNotify(folder: string, flags: NotifyFlags, context: Context): Promise<number> {
  const { terminal, model } = context;
  const { minSeverity, format, dataset, group: groups, dryRun } = flags;
  const datasets = dataset && datasetsNamed(dataset, model);
  const webhook = dryRun ? printing(context) : prepareWebhook(context);
  const { findings, messages, error } = await postAlerts(folder, {
    ...webhook,
    minSeverity,
    format,
    datasets,
    groups,
    dryRun,
  });
  for (const problem of readStatus(folder).problems) terminal.warn(`Warning: ${problem}`);

  const posted = `${counted(findings, "finding")} in ${counted(messages, "message")}.`;
  if (dryRun) terminal.warn(`Would post ${posted}`);
  else if (messages > 0) terminal.print(`Posted ${posted}`);
  else if (!error) terminal.print("No alert is due.");
  if (error)
    terminal.warn(`threat-intel: ${describeError(error)} The alerts that it did not take are still due.`);
  return error ? 1 : 0;
}
