// Reads one list once, and says whether it held still.

import { ThreatIntelError } from "@threat-intel/client";
import type { JsonObject } from "@threat-intel/model";
import { counted } from "@threat-intel/text/counts";
import { FindingsError } from "../errors.ts";
import type { ListSize } from "../store/readings.ts";
import { checkOnlyPage, FirstResponse, placeOfNextPage } from "./early-end.ts";
import type { ListJob } from "./job.ts";
import { readingAhead } from "./read-ahead.ts";
import { Recorder, type Recording } from "./recorder.ts";
import { listRecords } from "./service.ts";

export interface Walk extends Recording {
  number: number;
  /** How many findings were open before it. */
  wereOpen: number;
  fetched: number;
  size: ListSize;
  /** No record can slip between pages if there is only one. */
  hasSeveralPages: boolean;
  /** The first and the last `totalRecords`, if it did not stay the same. */
  movedTotal?: { from: number; to: number };
  /** Why it may have ended too soon. */
  doubt?: string | undefined;
  /** Why it did not reach the end of the list. */
  error?: Error;
}

type WalkSoFar = Omit<Walk, keyof Recording>;

async function readPages(
  job: ListJob,
  input: JsonObject,
  recorder: Recorder,
  walk: WalkSoFar,
): Promise<void> {
  const { service, context } = job;
  const place = placeOfNextPage(context.operation);
  const first = new FirstResponse();
  const client = place ? service.clientWith(first.middleware) : service.client;
  const list = listRecords(
    { ...service, client },
    context.operation,
    { ...input, ...job.window },
    job.concurrency,
  );
  let total: number | undefined;
  let [records, pages] = [0, 0];

  for await (const { data, paging } of readingAhead(list.pages())) {
    job.write(() => recorder.addPage(data));
    records += data.length;
    walk.fetched += data.length;
    pages++;
    walk.hasSeveralPages ||= pages > 1;
    walk.size.records = Math.max(walk.size.records, records);
    walk.size.largestPage = Math.max(walk.size.largestPage, data.length);
    if (place && pages === 1 && !paging.hasMore)
      walk.doubt = checkOnlyPage(job, await first.asPage(data), place) ?? walk.doubt;
    const latestTotal = typeof paging.totalRecords === "number" ? paging.totalRecords : total;
    total ??= latestTotal;
    if (total !== undefined && latestTotal !== undefined && (latestTotal !== total || walk.movedTotal)) {
      walk.movedTotal = { from: total, to: latestTotal };
    }
    job.onPage(data, walk.fetched, total);
  }
  if (total !== undefined && total !== records && !walk.movedTotal) {
    throw new FindingsError(
      `The list ended after ${counted(records, "record")}, but its totalRecords is ${total}. If that persists, check the pagination with threat-intel-conformance.`,
    );
  }
}

export async function walkList(job: ListJob): Promise<Walk> {
  const { stop } = job.service;
  const recorder = job.write(() => new Recorder(job));
  const walk: WalkSoFar = {
    number: recorder.id.walk,
    wereOpen: recorder.before.open,
    fetched: 0,
    size: { records: 0, largestPage: 0 },
    hasSeveralPages: false,
  };
  for (const input of job.scope.inputs) {
    try {
      await readPages(job, input, recorder, walk);
    } catch (error) {
      stop.ifKeyRefused(error);
      const isExpected = error instanceof ThreatIntelError || error instanceof FindingsError;
      if (!isExpected && !stop.cause) throw error;
      walk.error = stop.cause?.error ?? (error as Error);
    }
  }
  const recording = job.write(() => recorder.end(!walk.error));
  // The lists of one value in two groups have the same records.
  return { ...walk, ...recording, pagesOverlap: recording.pagesOverlap && job.scope.inputs.length === 1 };
}
