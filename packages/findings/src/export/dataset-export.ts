// One dataset in one run: its outputs, its lists and its summary.

import { type Dataset, operationById } from "@threat-intel/model";
import { reassess } from "../collect/reassess.ts";
import { adoptRules, rulesFor } from "../collect/rules.ts";
import { scopesOf } from "../collect/scopes.ts";
import { VolatileFields } from "../collect/volatile.ts";
import { Withholder } from "../collect/withholder.ts";
import { UnknownSeverities } from "../describe/severity.ts";
import { describeDiskFailure, FindingsError } from "../errors.ts";
import { rebuildCsv } from "../outputs/csv.ts";
import { backlogOf, DatasetOutputs } from "../outputs/dataset-outputs.ts";
import type { DatasetContext } from "../reading/context.ts";
import { forgetExported } from "../store/exported.ts";
import { saveLabelledBy, storedLabelSources } from "../store/labels.ts";
import {
  type DatasetOutcome,
  listReadings,
  saveDatasetAttempt,
  saveListFailures,
} from "../store/readings.ts";
import { failuresText, failureText } from "./failure-text.ts";
import { problemOf } from "./failures.ts";
import { listTasks, type Task } from "./list-task.ts";
import { canResolve, hasWindow } from "./policy.ts";
import type { Run } from "./run.ts";
import { Tally } from "./tally.ts";
import type { DatasetSummary, ExportFailure } from "./types.ts";

export class DatasetExport {
  readonly tasks: Task[];
  readonly #run: Run;
  readonly #context: DatasetContext;
  readonly #tally: Tally;
  readonly #outputs: DatasetOutputs | undefined;
  readonly #volatileFields: VolatileFields;
  readonly #unknownSeverities = new UnknownSeverities();
  readonly #withholder: Withholder | undefined;
  readonly #coversEveryScope: boolean;
  /** Why the first list that may have ended too soon is doubted. */
  #doubt: string | undefined;
  #listsLeft: number;

  /** Within a transaction. */
  constructor(run: Run, dataset: Dataset) {
    const { service, store, settings, state, watchlists } = run;
    const operation = operationById(service.model, dataset.operationId);
    const context = { dataset: dataset.name, operation, model: service.model, watchlists };
    const rules = rulesFor(context, state, run.redactor, storedLabelSources(store));
    const reassessed = reassess(store, dataset.name, rules, run.number);
    adoptRules(store, context, rules, { redact: state.redactFields, keep: settings.keepFields });
    saveLabelledBy(store, dataset.name, rules.labelledBy);
    const { scopes, areAll, error } = scopesOf(dataset, service.model, run.account, run.groupIds);
    const backlog = backlogOf({ ...settings, store }, dataset.name);

    this.#run = run;
    this.#context = context;
    this.#coversEveryScope = areAll;
    this.#volatileFields = new VolatileFields(operation, rules.ignored);
    this.#withholder = run.forgotten.isEmpty ? undefined : new Withholder(operation, run.forgotten);
    this.#tally = new Tally(dataset.name, backlog);
    this.#tally.addReassessed(reassessed);
    if (service.stop.cause) this.#tally.markStopped();
    if (error) this.#tally.addFailure(problemOf(error));
    this.#outputs = this.#tryFile(() => new DatasetOutputs({ ...settings, store }, context));

    const parent = {
      run,
      dataset,
      context,
      rules,
      outputs: this.#outputs,
      tally: this.#tally,
      volatileFields: this.#volatileFields,
      unknownSeverities: this.#unknownSeverities,
      withholder: this.#withholder,
      onDoubt: (doubt: string) => {
        this.#doubt ??= doubt;
      },
      onListDone: () => this.#onListDone(),
    };
    this.tasks = this.#outputs ? listTasks(parent, scopes) : [];
    this.#listsLeft = this.tasks.length;
  }

  get failures(): ExportFailure[] {
    return this.#tally.failures;
  }

  /** Writes what the outputs lack: a backlog, a replay, or the open findings for a new format. */
  start(): void {
    if (this.#listsLeft === 0) this.#finish();
    else this.#run.committer.commit(() => this.#outputs?.afterCommit());
  }

  rebuildCsv(): void {
    const { out, fileMode } = this.#run.settings;
    if (this.#outputs) this.#tryFile(() => rebuildCsv(out, this.#context.dataset, fileMode));
  }

  summary(): DatasetSummary {
    return { ...this.#tally.summary(), ...(this.#withholder && { withheld: this.#withholder.count }) };
  }

  close(): void {
    this.#outputs?.close();
  }

  /** A file that cannot be used fails its own dataset only. */
  #tryFile<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.#tally.addFailure(problemOf(new FindingsError(describeDiskFailure(error), { cause: error })));
      return undefined;
    }
  }

  #onListDone(): void {
    this.#listsLeft--;
    if (this.#listsLeft === 0) this.#finish();
  }

  #outcome(): DatasetOutcome {
    const { status } = this.summary();
    if (status === "failed") return status;
    if (!this.#coversEveryScope || this.#doubt) return "partial";
    if (status === "no-inputs") {
      return listReadings(this.#run.store, this.#context.dataset).length > 0 ? "lost-inputs" : status;
    }
    return hasWindow(this.#run.settings) ? "partial" : "read";
  }

  #saveAttempt(): void {
    const { store, number, service } = this.#run;
    const { dataset, operation } = this.#context;
    const outcome = this.#outcome();
    const stopped = outcome === "failed" && service.stop.cause ? failureText(service.stop.cause.error) : null;
    const failure =
      failuresText(this.failures.map((own) => ({ ...own, dataset: null }))) ?? stopped ?? this.#doubt ?? null;
    store.begin();
    saveDatasetAttempt(store, dataset, outcome, { run: number, time: new Date().toISOString(), failure });
    saveListFailures(
      store,
      dataset,
      this.summary().scopes.map(({ scope, error }) => [scope, error && failureText(error)]),
    );
    // From now on, a record that an earlier release had written and that reappears is a reopening.
    if (outcome === "read" && canResolve(operation)) forgetExported(store, dataset);
    store.commit();
  }

  #finish(): void {
    const { settings, committer } = this.#run;
    const name = this.#context.dataset;
    committer.commit(() => this.#saveAttempt());
    committer.commit(() => this.#outputs?.finish());
    if (committer.failure) this.#tally.markStopped();
    this.close();
    for (const warning of [this.#volatileFields.warning(name), this.#unknownSeverities.warning(name)]) {
      if (warning) settings.warn(warning);
    }
    settings.onDataset?.(this.summary());
  }
}
