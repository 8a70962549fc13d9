// The start of a run in an open folder: mends what the last run left, and notes what this one knows.
import { type Model, operationById } from "@threat-intel/model";
import { startNotifying } from "../alerts/notify.ts";
import { type Account, watchedValues } from "../collect/account.ts";
import type { Service } from "../collect/service.ts";
import { UnmatchedIgnores } from "../collect/unmatched-ignores.ts";
import { recoverOutputs } from "../outputs/dataset-outputs.ts";
import { redactorFor } from "../redact/redactor.ts";
import type { Database } from "../store/database.ts";
import { storedModel } from "../store/datasets.ts";
import type { Folder } from "../store/folder.ts";
import { startRun } from "../store/runs.ts";
import { formerWatchlists, saveWatchlist, storedWatchlists } from "../store/watchlists.ts";
import { Committer } from "./committer.ts";
import { withRememberedSecrets } from "./forgotten-profile.ts";
import { Progress } from "./progress.ts";
import type { Run } from "./run.ts";
import type { Settings } from "./settings.ts";

/** With the roles and the watchlists of the run that was cut off, so that its lines are rendered as it did. */
function recoverAll(settings: Settings, store: Database, currentModel: Model): void {
  const model = storedModel(store, currentModel);
  const watchlists = storedWatchlists(store);
  for (const { name, operationId } of model.datasets) {
    const operation = operationById(model, operationId);
    recoverOutputs({ ...settings, store }, { dataset: name, operation, model, watchlists });
  }
}

function saveWatchlists(store: Database, account: Account): void {
  for (const kind of account.keys()) {
    const values = watchedValues(account, kind);
    if (values) saveWatchlist(store, kind, values);
  }
}

/** Within a transaction. */
export function beginRun(
  settings: Settings,
  connected: Service,
  { store, state }: Folder,
  { account, groupIds }: Pick<Run, "account" | "groupIds">,
): Run {
  const service = { ...connected, model: withRememberedSecrets(settings, store, connected.model) };
  recoverAll(settings, store, connected.model);
  saveWatchlists(store, account);
  if (settings.notify) startNotifying(store);
  const watchlists = storedWatchlists(store);
  const redactor = redactorFor(service.model, {
    key: state.key,
    redactFields: [...settings.redactFields, ...state.redactFields],
    keepFields: settings.keepFields,
    watchedBins: [...(watchlists.bin ?? []), ...(formerWatchlists(store).bin ?? [])],
  });
  return {
    number: startRun(store, new Date().toISOString()),
    settings,
    service,
    account,
    groupIds,
    watchlists,
    store,
    state,
    redactor,
    unmatchedIgnores: new UnmatchedIgnores(settings.ignoreFields),
    committer: new Committer(store, service.stop),
    progress: new Progress(settings.onProgress),
  };
}
