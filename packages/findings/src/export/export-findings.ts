import { type Client, createClient } from "@threat-intel/client";
import { applyProfile } from "@threat-intel/model";
import { contractModel } from "@threat-intel/model/contract";
import { Throttle } from "@threat-intel/throttle";
import type { Middleware } from "../collect/service.ts";
import { Stop } from "../collect/stop.ts";
import { waitBudget } from "../collect/wait-budget.ts";
import { recordFailedExport } from "./failed-start.ts";
import { runExport } from "./run-export.ts";
import { type Settings, settingsOf } from "./settings.ts";
import type { ExportOptions, ExportSummary } from "./types.ts";

/**
 * Reads the datasets from the service, records what is new, changed, resolved or reopened, and writes it out.
 * What goes wrong during the run is in the summary's `failures`. If the run cannot start, it throws a
 * `FindingsError` or the client's error.
 */
export async function exportFindings(options: ExportOptions): Promise<ExportSummary> {
  try {
    return await connectAndRun(settingsOf(options, contractModel()), options);
  } catch (error) {
    await recordFailedExport(options, error);
    throw error;
  }
}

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
