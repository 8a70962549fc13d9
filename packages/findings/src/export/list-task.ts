// A dataset's lists in one run: collects each, and counts what came of it.
import type { Dataset } from "@threat-intel/model";
import { collectList, type ListResult } from "../collect/collect-list.ts";
import type { ListJob } from "../collect/job.ts";
import type { Scope } from "../collect/scopes.ts";
import type { DatasetOutputs } from "../outputs/dataset-outputs.ts";
import { markListDone, storedList } from "../store/lists.ts";
import { Breaker } from "./breaker.ts";
import { listProblem } from "./failures.ts";
import { incrementOf } from "./incremental.ts";
import { resolutionOf, windowOf } from "./policy.ts";
import type { ListProgress } from "./progress.ts";
import type { Run } from "./run.ts";
import type { Tally } from "./tally.ts";
import type { ScopeSummary } from "./types.ts";

export interface Task {
  /** The last run that was done with the list, or 0. */
  lastRun: number;
  collect(): Promise<void>;
  /** For a list that had a run to itself: if that was not enough, the next run starts with the others. */
  giveWayIfCutOff(): void;
}

interface Parent
  extends Pick<ListJob, "context" | "rules" | "volatileFields" | "unknownSeverities" | "withholder"> {
  run: Run;
  dataset: Dataset;
  outputs: DatasetOutputs | undefined;
  tally: Tally;
  onDoubt(doubt: string): void;
  onListDone(): void;
}

function jobMaker(parent: Parent): (scope: Scope, summary: ScopeSummary, progress: ListProgress) => ListJob {
  const { run, dataset, context, rules, volatileFields, unknownSeverities, withholder, outputs, tally } =
    parent;
  const { service, store, settings, committer } = run;
  const resolution = resolutionOf(run, dataset, context.operation);
  return (scope, summary, progress) => {
    const list = storedList(store, dataset.name, scope.name);
    return {
      service,
      store,
      context,
      rules,
      volatileFields,
      unknownSeverities,
      withholder,
      scope,
      run: run.number,
      list,
      increment: incrementOf(store, settings, context.operation, list),
      window: windowOf(settings, context.operation),
      concurrency: settings.concurrency,
      resolution: scope.isWhole ? resolution : undefined,
      revealedOutput: outputs?.revealed,
      write: (change) => committer.write(change, outputs),
      beforeCommit: (change) => committer.beforeCommit(change),
      onRecorded: (recorded) => committer.whenWritten(() => tally.addRecorded(summary, recorded)),
      onPage(records, fetched, total) {
        run.unmatchedIgnores.addPage(records);
        summary.fetched = fetched;
        progress.page(fetched, total);
      },
      warn: (message) => settings.warn(`${dataset.name} ${scope.name}: ${message}`),
    };
  };
}

async function collectUnlessStopped(job: ListJob): Promise<Partial<ListResult>> {
  const { stop } = job.service;
  try {
    stop.signal.throwIfAborted();
    return await collectList(job);
  } catch (error) {
    if (stop.cause) return { error: stop.cause.error };
    throw error;
  }
}

export function listTasks(parent: Parent, scopes: Scope[]): Task[] {
  const { run, dataset, context, tally } = parent;
  const jobFor = jobMaker(parent);
  const breaker = new Breaker();

  async function collectAndCount(job: ListJob, summary: ScopeSummary): Promise<void> {
    const { error, doubt, ...counts } = await collectUnlessStopped(job);
    Object.assign(summary, counts);
    if (doubt) parent.onDoubt(`${job.scope.name}: ${doubt}`);
    if (error && error === run.service.stop.cause?.error) tally.markStopped(summary);
    else if (error) tally.addFailure(listProblem(error, dataset, context.operation, job.scope), summary);
    const warning = breaker.add(error);
    if (warning) run.settings.warn(`${dataset.name}: ${warning}`);
  }

  return scopes.map((scope) => {
    const summary = tally.addScope(scope.name);
    const progress = run.progress.addList();
    const job = jobFor(scope, summary, progress);
    async function collect(): Promise<void> {
      if (breaker.hasTripped) tally.markStopped(summary);
      else await collectAndCount(job, summary);
      progress.done();
      parent.onListDone();
    }
    function giveWayIfCutOff(): void {
      if (!summary.error || summary.fetched === 0) return;
      run.committer.commit(() => markListDone(run.store, job.list.number, run.number));
      job.warn("the rate limit cut this list off, though it came first. Raise --max-wait to read it all.");
    }
    return { lastRun: job.list.lastRun, collect, giveWayIfCutOff };
  });
}
