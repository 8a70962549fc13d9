// Counts what happens to one dataset in a run.
import { FindingsError } from "../errors.ts";
import type { EventType } from "../finding.ts";
import type { Recorded } from "../store/pending.ts";
import type { Problem } from "./failures.ts";
import type { DatasetSummary, ExportCounts, ExportFailure, ScopeSummary } from "./types.ts";

export const totalOf = (parts: ExportCounts[]): ExportCounts => ({
  fetched: parts.reduce((sum, { fetched }) => sum + fetched, 0),
  written: parts.reduce((sum, { written }) => sum + written, 0),
});

export class Tally {
  readonly #failures: ExportFailure[] = [];
  readonly #dataset: string;
  readonly #backlog: Map<string, number>;
  readonly #scopes: ScopeSummary[] = [];
  readonly #events = { new: 0, changed: 0, resolved: 0, reopened: 0 };
  #wasStopped = false;

  /** `backlog` counts, by scope, the records that an earlier run stored and this one writes. */
  constructor(dataset: string, backlog: Map<string, number>) {
    this.#dataset = dataset;
    this.#backlog = backlog;
  }

  /** In the order of the scopes, whichever failed first. */
  get failures(): ExportFailure[] {
    const order = new Map(this.#scopes.map(({ scope }, index) => [scope, index]));
    const placeOf = ({ scope }: ExportFailure): number => order.get(scope ?? "") ?? order.size;
    return this.#failures.toSorted((a, b) => placeOf(a) - placeOf(b));
  }

  addScope(scope: string): ScopeSummary {
    const summary = { scope, fetched: 0, written: this.#backlog.get(scope) ?? 0, repeated: 0, error: null };
    this.#scopes.push(summary);
    return summary;
  }

  addRecorded(scope: ScopeSummary, { events, written }: Recorded): void {
    scope.written += written;
    for (const [type, count] of Object.entries(events)) this.#events[type as EventType] += count;
  }

  addReassessed(count: number): void {
    this.#events.changed += count;
  }

  /** With no scope, it went wrong outside any one of them. */
  addFailure({ error, isTemporary }: Problem, scope?: ScopeSummary): void {
    if (scope) scope.error = error;
    this.#failures.push({ dataset: this.#dataset, scope: scope?.scope ?? null, error, isTemporary });
  }

  /** Whatever stopped the run is one failure of the run, and none of each scope. */
  markStopped(scope?: ScopeSummary): void {
    if (scope) scope.error = new FindingsError("The run stopped before it had read this list to its end.");
    this.#wasStopped = true;
  }

  summary(): DatasetSummary {
    const scopes = this.#scopes;
    const hasFailed = this.#wasStopped || this.#failures.length > 0;
    const statusIfSound = scopes.length === 0 ? "no-inputs" : "ok";
    const status = hasFailed ? "failed" : statusIfSound;
    return { dataset: this.#dataset, status, ...totalOf(scopes), events: { ...this.#events }, scopes };
  }
}
