// Collects one list: reads it, reads it again if there is doubt, and resolves what has left it.
import { counted, formatCount } from "@threat-intel/text/counts";
import { FindingsError } from "../errors.ts";
import { markListDone } from "../store/lists.ts";
import { markListReadInFull, markWindowRead } from "../store/readings.ts";
import { type Absence, noteIfEmptied, planResolution, resolveMissing } from "../store/resolve.ts";
import type { ListJob } from "./job.ts";
import { type Walk, walkList } from "./walk.ts";

export type ListResult = Pick<Walk, "fetched" | "repeated" | "error" | "doubt">;

type Reading = ListResult & Pick<Walk, "added" | "needsWholeList" | "size">;

const heldStill = (walk: Walk): boolean =>
  !walk.error && !walk.doubt && !walk.movedTotal && !walk.pagesOverlap;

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

/** Whether they left the list, or say that they are closed. */
function warnIfEmptied(job: ListJob, wereOpen: number): void {
  if (!job.write(() => noteIfEmptied(job.store, job.list.number, wereOpen))) return;
  job.warn(
    `every open finding of the list is now resolved (${formatCount(wereOpen)}). Check that the service still reports it.`,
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

async function readList(job: ListJob): Promise<Reading> {
  const { list, resolution } = job;
  const first = await walkList(job);
  const absence =
    resolution && first.wereOpen > 0
      ? { list, firstWalk: first.number, wereOpen: first.wereOpen, ...resolution }
      : undefined;
  const last = needsSecondWalk(job, first, absence) ? await walkList(job) : first;

  if (absence && heldStill(last)) resolve(job, absence);
  if (first.wereOpen > 0) warnIfEmptied(job, first.wereOpen);
  if (last.doubt) job.warn(last.doubt);
  const error = last.error ?? shrinkError(first, last);
  if (!error) warnOfMovement(job, last);
  const { fetched, repeated, size, needsWholeList } = last.error ? first : last;
  const added = first.added + (last === first ? 0 : last.added);
  return { fetched, repeated, size, needsWholeList, added, doubt: last.doubt, ...(error && { error }) };
}

/** Reads what the run asks for, and records how far the list is known. */
async function readAndRecord(job: ListJob): Promise<Reading> {
  const { store, list, increment } = job;
  const startedAt = new Date().toISOString();
  const window = increment && (await readList({ ...job, window: increment.window }));
  if (window && !increment.isFullDue && (window.error || !window.needsWholeList)) {
    if (!window.error && !window.doubt) job.write(() => markWindowRead(store, list.number, startedAt));
    return window;
  }

  const reading = await readList({ ...job, increment: undefined });
  if (reading.error || reading.doubt || job.window || !job.scope.isWhole) return reading;
  job.write(() => markListReadInFull(store, list.number, startedAt, reading.size));
  if (window && !window.error && !window.needsWholeList && reading.added > 0) {
    job.warn(
      `the full reading found ${counted(reading.added, "record")} that the date windows had missed. To find such records sooner, lower --full-every.`,
    );
  }
  return reading;
}

export async function collectList(job: ListJob): Promise<ListResult> {
  const { fetched, repeated, doubt, error } = await readAndRecord(job);
  const wasStopped = error !== undefined && error === job.service.stop.cause?.error;
  if (!wasStopped) job.write(() => markListDone(job.store, job.list.number, job.run));
  return { fetched, repeated, doubt, ...(error && { error }) };
}
