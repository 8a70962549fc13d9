// The start of a run in an open folder: mends what the last run left, and notes what this one knows.

import { type Model, operationById } from "@threat-intel/model";
import { counted, formatCount } from "@threat-intel/text/counts";
import { type Account, type Groups, watchedValues } from "../collect/account.ts";
import type { Service } from "../collect/service.ts";
import { UnmatchedIgnores } from "../collect/unmatched-ignores.ts";
import { recoverOutputs } from "../outputs/dataset-outputs.ts";
import { Forgotten } from "../records/forgotten.ts";
import { redactorFor } from "../redact/redactor.ts";
import { saveCatalogue, storedCatalogue } from "../store/catalogue.ts";
import type { Database } from "../store/database.ts";
import { storedModel } from "../store/datasets.ts";
import type { Folder } from "../store/folder.ts";
import { forgottenHashes } from "../store/forgotten.ts";
import { savePosition, storedPosition } from "../store/positions.ts";
import { saveWatchlistAttempt } from "../store/readings.ts";
import { startRun } from "../store/runs.ts";
import { formerWatchlists, saveGroupEntries, saveWatchlist, storedWatchlists } from "../store/watchlists.ts";
import { Committer } from "./committer.ts";
import { failureText } from "./failure-text.ts";
import { withRememberedSecrets } from "./forgotten-profile.ts";
import { startFeeds } from "./posts.ts";
import { Progress } from "./progress.ts";
import type { Run } from "./run.ts";
import type { Settings } from "./settings.ts";
import { checkWorkspace } from "./workspace.ts";

/** With the roles and the watchlists of the run that was cut off, so that its lines are rendered as it did. */
function recoverAll(settings: Settings, store: Database, currentModel: Model): void {
  const model = storedModel(store, currentModel);
  const watchlists = storedWatchlists(store);
  for (const { name, operationId } of model.datasets) {
    const operation = operationById(model, operationId);
    recoverOutputs({ ...settings, store }, { dataset: name, operation, model, watchlists });
  }
}

/** An executive's entry may be an address. */
const withoutForgotten = (account: Account, { isNamedIn }: Forgotten): Account =>
  new Map(
    [...account].map(([kind, entries]) => [
      kind,
      Array.isArray(entries) ? entries.filter(({ value = "" }) => !isNamedIn(value)) : entries,
    ]),
  );

function saveWatchlists(store: Database, account: Account, run: number): void {
  for (const [kind, entries] of account) {
    const values = watchedValues(account, kind);
    if (values) saveWatchlist(store, kind, values);
    const problem = Array.isArray(entries) ? "some entries have no value." : failureText(entries);
    saveWatchlistAttempt(store, kind, {
      run,
      time: new Date().toISOString(),
      failure: values ? null : problem,
    });
  }
}

const GROUP_NAMES = "names of groups";

/** What could not be read stays as it was. A new entry still needs its group, or that group's channel would miss it. */
function saveGroups(store: Database, account: Account, groups: Groups): void {
  if (groups.namesById.size > 0) savePosition(store, GROUP_NAMES, [...groups.namesById]);
  const namesById = new Map(storedPosition<[id: string, name: string][]>(store, GROUP_NAMES));
  for (const [kind, entries] of account) {
    if (namesById.size === 0 || !Array.isArray(entries) || !watchedValues(account, kind)) continue;
    const named = entries.flatMap(({ value = "", group = "" }) => {
      const name = namesById.get(group);
      return name ? { value, name } : [];
    });
    saveGroupEntries(store, kind, named);
  }
}

function adoptCatalogue({ catalogue, warn }: Settings, store: Database): void {
  if (!catalogue) return;
  const [before, now] = [storedCatalogue(store)?.cves.length ?? 0, catalogue.cves.length];
  if (now < before) {
    warn(
      `The catalogue given to --kev lists ${counted(now, "CVE")}, and the one before it ${formatCount(before)}. Check that it is whole and recent.`,
    );
  }
  if (!catalogue.date) {
    warn("The catalogue given to --kev has no date as YYYY-MM-DD, so the report cannot say how old it is.");
  }
  saveCatalogue(store, catalogue);
}

/** Within a transaction. */
export function beginRun(
  settings: Settings,
  connected: Service,
  { store, state }: Folder,
  { account, groups }: { account: Account; groups: Groups },
): Run {
  checkWorkspace(store, settings, groups.workspaces);
  const service = { ...connected, model: withRememberedSecrets(settings, store, connected.model) };
  recoverAll(settings, store, connected.model);
  const number = startRun(
    store,
    new Date().toISOString(),
    settings.datasets.map(({ name }) => name),
  );
  const forgotten = new Forgotten(state.key, forgottenHashes(store));
  const storable = withoutForgotten(account, forgotten);
  saveWatchlists(store, storable, number);
  saveGroups(store, storable, groups);
  adoptCatalogue(settings, store);
  const watchlists = storedWatchlists(store);
  const redactor = redactorFor(service.model, {
    key: state.key,
    redactFields: [...settings.redactFields, ...state.redactFields],
    keepFields: settings.keepFields,
    watchedBins: [...(watchlists.bin ?? []), ...(formerWatchlists(store).bin ?? [])],
  });
  return {
    number,
    settings,
    service,
    account,
    groupIds: groups.chosenIds,
    feeds: startFeeds(store, state.key, settings, groups.chosenNames),
    watchlists,
    store,
    state,
    redactor,
    forgotten,
    unmatchedIgnores: new UnmatchedIgnores(settings.ignoreFields),
    committer: new Committer(store, service.stop),
    progress: new Progress(settings.onProgress),
  };
}
