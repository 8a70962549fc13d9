import { type Client, createClient } from "@threat-intel/client";
import { applyProfile } from "@threat-intel/model";
import { contractModel } from "@threat-intel/model/contract";
import { Throttle } from "@threat-intel/throttle";
import type { Middleware } from "../collect/service.ts";
import { Stop } from "../collect/stop.ts";
import { waitBudget } from "../collect/wait-budget.ts";
import { announceFailedStart } from "./failed-start.ts";
import { runExport } from "./run-export.ts";
import { type Settings, settingsOf } from "./settings.ts";
import type { ExportOptions, ExportSummary } from "./types.ts";

/**
 * Reads the datasets from the service, records what is new, changed, resolved or reopened, and writes it out.
 * What goes wrong during the run is in the summary's `failures`. If the run cannot start, it throws a
 * `FindingsError` or the client's error.
 */
export async function exportFindings(options: ExportOptions): Promise<ExportSummary> {
  const settings = settingsOf(options, contractModel());
  try {
    return await connectAndRun(settings, options);
  } catch (error) {
    await announceFailedStart(settings, error);
    throw error;
  }
}

/**
 * For an error that comes before `exportFindings` can be called, as when the API key cannot be read.
 * It records a run that could not start, and posts that if the options have a channel.
 */
export const recordFailedExport = async (options: ExportOptions, error: unknown): Promise<void> =>
  announceFailedStart(settingsOf(options, contractModel()), error);

async function connectAndRun(settings: Settings, options: ExportOptions): Promise<ExportSummary> {
  const contract = contractModel();
  const stop = new Stop();
  const throttle = new Throttle({ ...settings, mayWait: waitBudget(settings, stop) });
  const middleware = [...(options.client?.middleware ?? []), throttle.middleware];
  const clientWith = (...more: Middleware[]): Client =>
    createClient({ ...options.client, middleware: [...middleware, ...more] });
  const client = clientWith();
  const model = applyProfile(contract, options.client?.profile);
  // A profile may have a dataset asked for each domain.
  const datasets = settings.datasets.flatMap(({ name }) =>
    model.datasets.filter((each) => each.name === name),
  );
  const stopListening = stop.onAbortOf(options.signal);
  try {
    return await runExport({ ...settings, datasets }, { client, clientWith, model, stop });
  } finally {
    stopListening();
    throttle.close();
  }
}
