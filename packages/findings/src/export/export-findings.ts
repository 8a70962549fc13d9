import { createClient } from "@threat-intel/client";
import { applyProfile } from "@threat-intel/model";
import { contractModel } from "@threat-intel/model/contract";
import { Throttle } from "@threat-intel/throttle";
import { Stop } from "../collect/stop.ts";
import { waitBudget } from "../collect/wait-budget.ts";
import { runExport } from "./run-export.ts";
import { settingsOf } from "./settings.ts";
import type { ExportOptions, ExportSummary } from "./types.ts";

/**
 * Reads the datasets from the service, records what is new, changed, resolved or reopened, and writes it out.
 * What goes wrong during the run is in the summary's `failures`. If the run cannot start, it throws a
 * `FindingsError` or the client's error.
 */
export async function exportFindings(options: ExportOptions): Promise<ExportSummary> {
  const contract = contractModel();
  const settings = settingsOf(options, contract);
  const stop = new Stop();
  const throttle = new Throttle({ ...settings, mayWait: waitBudget(settings, stop) });
  const middleware = [...(options.client?.middleware ?? []), throttle.middleware];
  const client = createClient({ ...options.client, middleware });
  const model = applyProfile(contract, options.client?.profile);
  // A profile may have a dataset asked for each domain.
  const datasets = settings.datasets.flatMap(({ name }) =>
    model.datasets.filter((each) => each.name === name),
  );
  const stopListening = stop.onAbortOf(options.signal);
  try {
    return await runExport({ ...settings, datasets }, { client, model, stop });
  } finally {
    stopListening();
    throttle.close();
  }
}
