// Collects one list: reads it, reads it again if there is doubt, and resolves what has left it.
import { counted, formatCount } from "@threat-intel/text/counts";
import { FindingsError } from "../errors.ts";
import { markListDone } from "../store/lists.ts";
import { type Absence, planResolution, resolveMissing } from "../store/resolve.ts";
import type { ListJob } from "./job.ts";
import { type Walk, walkList } from "./walk.ts";

export type ListResult = Pick<Walk, "fetched" | "repeated" | "error">;

const heldStill = (walk: Walk): boolean => !walk.error && !walk.movedTotal && !walk.pagesOverlap;

function needsSecondWalk(job: ListJob, first: Walk, absence: Absence | undefined): boolean {
  if (first.error) return false;
  if (first.movedTotal) return true;
  // If one record leaves and another joins, no total moves, yet a third slips from one page to the page before.
  const mayHaveSlipped = absence !== undefined && heldStill(first) && first.hasSeveralPages;
  return mayHaveSlipped && job.write(() => planResolution(job.store, absence)).resolvable > 0;
}

function resolve(job: ListJob, absence: Absence): void {
  const { resolvable, doubtful } = job.write(() =>
    resolveMissing(job.store, absence, job.run, new Date().toISOString()),
  );
  job.onRecorded({ events: { resolved: resolvable }, written: 0 });
  if (doubtful === 0) return;
  job.warn(
    `more than half of the list went at once (${formatCount(doubtful)} of ${formatCount(absence.wereOpen)}). Those findings stay open until the next run confirms it.`,
  );
}

/** A list that shrinks skips a record at each page. One that grows only repeats some. */
function shrinkError(first: Walk, last: Walk): Error | undefined {
  if (!first.movedTotal || !last.movedTotal) return undefined;
  const { from, to } = last.movedTotal;
  if (to >= from) return undefined;
  return new FindingsError(
    `The list changed while it was read, and again at a second reading, when it shrank from ${formatCount(from)} to ${formatCount(to)} records. Some may have been missed.`,
  );
}

function warnOfMovement(job: ListJob, { movedTotal, repeated, pagesOverlap }: Walk): void {
  const andResolves =
    job.resolution && (movedTotal || pagesOverlap) ? " This run resolves nothing in it." : "";
  if (movedTotal) {
    job.warn(
      `the list changed while it was read, so the next run may find records that this one missed.${andResolves}`,
    );
  } else if (repeated > 0 && job.scope.inputs.length === 1) {
    const records = counted(repeated, "record");
    job.warn(
      `${records} came more than once. If the list moved between pages, others were missed.${andResolves}`,
    );
  }
}

export async function collectList(job: ListJob): Promise<ListResult> {
  const { store, list, resolution } = job;
  const first = await walkList(job);
  const absence =
    resolution && first.wereOpen > 0
      ? { list, firstWalk: first.number, wereOpen: first.wereOpen, ...resolution }
      : undefined;
  const last = needsSecondWalk(job, first, absence) ? await walkList(job) : first;

  if (absence && heldStill(last)) resolve(job, absence);
  const error = last.error ?? shrinkError(first, last);
  if (!error) warnOfMovement(job, last);
  const wasStopped = error !== undefined && error === job.service.stop.cause?.error;
  if (!wasStopped) job.write(() => markListDone(store, list.number, job.run));
  const { fetched, repeated } = last.error ? first : last;
  return { fetched, repeated, ...(error && { error }) };
}
