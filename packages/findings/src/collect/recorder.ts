// Records one walk of a list in the store.
//
// A record whose digest the list has is unchanged. Any other is pending: it is new, or a change to a finding that
// the walk has not seen. That can be told only at the end of the walk, when it is known which keys are unique.

import type { JsonObject } from "@threat-intel/model";
import type { RecordFacts } from "../reading/facts.ts";
import type { RecordHashes } from "../records/hashes.ts";
import { lastEvent } from "../store/events.ts";
import { exportedAmong, hasExported } from "../store/exported.ts";
import { countFindings, type FindingCounts, markWalkEnd, startWalk, type WalkId } from "../store/lists.ts";
import { dropMatches, matchPending, sampleRecords, unmarkChangesBack } from "../store/match.ts";
import { addPending, recordPending } from "../store/pending.ts";
import { lastOutdatedWalk, refreshFinding } from "../store/rework.ts";
import { lookUp, markSeen, replaceEstimate, type Sighting } from "../store/sightings.ts";
import { followMarks } from "./follow-marks.ts";
import type { ListJob } from "./job.ts";
import { Revealer } from "./revealer.ts";

/** Of JSON: about a thousand credentials. The store is much faster with many pages at once than with one. */
const BATCH_CHARACTERS = 250_000;

interface Fetched extends RecordHashes {
  record: unknown;
  redacted: JsonObject;
  /** Only exposure is read even when it is unchanged, since it may say that it is closed. */
  facts: RecordFacts | undefined;
  /** The number of its page in this walk. */
  page: number;
  sighting: Sighting | undefined;
}

export interface Recording {
  /** How many findings were new. */
  added: number;
  /** It read an increment, and left out records that only the whole list can tell from changes. */
  needsWholeList: boolean;
  repeated: number;
  /** A record came on two pages, so another may have come on none. */
  pagesOverlap: boolean;
}

/** A record that says that it is closed turns an open finding, and leaves a resolved one as it is. */
function asClosed(sighting: Sighting | undefined): Sighting | undefined {
  if (!sighting || sighting.kind === "repeated") return sighting;
  return { ...sighting, kind: sighting.kind === "turned" ? "unchanged" : "turned" };
}

export class Recorder {
  readonly id: WalkId;
  /** The list's findings before the walk. */
  readonly before: FindingCounts;
  readonly #job: ListJob;
  readonly #hasExported: boolean;
  readonly #lastOutdatedWalk: number;
  readonly #revealer: Revealer | undefined;
  readonly #recording: Recording = { added: 0, needsWholeList: false, repeated: 0, pagesOverlap: false };
  /** The records that the store has not been given yet, by digest. */
  readonly #batch = new Map<string, Fetched>();
  #batchCharacters = 0;
  #pages = 0;
  #seen = 0;
  #pending = 0;

  constructor(job: ListJob) {
    this.#job = job;
    this.id = startWalk(job.store, job.list.number);
    this.before = countFindings(job.store, job.list.number);
    this.#hasExported = hasExported(job.store, job.list.dataset);
    this.#lastOutdatedWalk = lastOutdatedWalk(job.store, job.list.number);
    this.#revealer = job.revealedOutput && new Revealer(job, job.revealedOutput);
  }

  /** Unchanged records are redacted too, so that the redactor's warnings rest on the whole list. */
  addPage(records: unknown[]): void {
    const { rules, list, context, unknownSeverities, withholder } = this.#job;
    const hashesOf = rules.hasherIn(list.scope);
    const page = ++this.#pages;
    for (const whole of records) {
      // Of the whole record, so that forgetting one of its people is no change to it.
      const { contentId, digest, length } = hashesOf(whole);
      const record = withholder ? withholder.whatIsLeftOf(whole, digest) : whole;
      if (record === undefined) continue;
      const earlier = this.#batch.get(digest);
      if (earlier) {
        this.#countRepeat(earlier.page !== page);
      } else {
        // Before they are taken out, since their login shows what else in the record is a password.
        const redactedWhole = rules.redact(whole);
        const redacted = record === whole ? redactedWhole : withholder?.whatIsLeftOf(redactedWhole, digest);
        if (redacted === undefined) continue;
        const facts = context.operation.category === "exposure" ? rules.read(redacted) : undefined;
        if (facts) unknownSeverities.add(facts);
        this.#batch.set(digest, { contentId, digest, record, redacted, facts, page, sighting: undefined });
        this.#batchCharacters += length;
      }
    }
    if (this.#batchCharacters >= BATCH_CHARACTERS) this.#recordBatch();
    else this.#job.beforeCommit(this.#recordBatch);
  }

  end(isComplete: boolean): Recording {
    const { store, rules, list, increment, volatileFields } = this.#job;
    this.#recordBatch();
    if (this.#pending > 0 && this.#hasUnseenFindings) {
      matchPending(store, this.id, rules.identity, { isIncrement: increment !== undefined });
      // The key's true owner may be on a page that was not read. But a list that keeps failing cannot wait.
      if (!isComplete && !rules.identity.isDeclared && !list.hasFailed) dropMatches(store, this.id);
      // Or outside the window.
      else if (increment && !rules.identity.isDeclared)
        this.#recording.needsWholeList = dropMatches(store, this.id) > 0;
      const changesBack = unmarkChangesBack(store, this.id);
      this.#revealer?.writeChangesBack(changesBack);
    }
    const replaced = increment ? 0 : Math.min(this.#pending, this.before.all - this.#seen);
    volatileFields.add(this.#seen, replaced, () => sampleRecords(store, this.id));
    this.#recordPending();
    markWalkEnd(store, list.number, isComplete);
    return this.#recording;
  }

  /** While it has, a pending record may be a change to one of them. */
  get #hasUnseenFindings(): boolean {
    return this.#seen < this.before.all;
  }

  #countRepeat(isFromEarlierPage: boolean): void {
    this.#recording.repeated++;
    this.#recording.pagesOverlap ||= isFromEarlierPage;
  }

  readonly #recordBatch = (): void => {
    if (this.#batch.size === 0) return;
    const time = new Date().toISOString();
    const batch = [...this.#batch.values()];
    this.#batch.clear();
    this.#batchCharacters = 0;
    this.#lookUp(batch);

    const seen: number[] = [];
    for (const { sighting } of batch) {
      if (sighting?.kind === "repeated") this.#countRepeat(true);
      else if (sighting) seen.push(sighting.finding);
    }
    this.#refresh(batch);
    markSeen(this.#job.store, this.id, seen, time);
    this.#seen += seen.length;
    const causingEvents = batch.filter(({ sighting }) => !sighting || sighting.kind === "turned");
    this.#hold(causingEvents, time);
    if (!this.#hasUnseenFindings) this.#recordPending();
  };

  #lookUp(batch: Fetched[]): void {
    const { store, rules, list } = this.#job;
    const digests = batch.map(({ digest }) => digest);
    let sightings = lookUp(store, this.id, digests);
    if (this.before.estimated > 0 && sightings.size < batch.length) {
      for (const { redacted, digest } of batch.filter((_, index) => !sightings.has(index))) {
        replaceEstimate(store, list.number, rules.estimatedDigest(redacted), digest);
      }
      sightings = lookUp(store, this.id, digests);
    }
    for (const [index, fetched] of batch.entries()) {
      const sighting = sightings.get(index);
      fetched.sighting = fetched.facts?.isClosed ? asClosed(sighting) : sighting;
    }
  }

  #refresh(batch: Fetched[]): void {
    const { store, rules, list } = this.#job;
    for (const { sighting, redacted } of batch) {
      if (sighting?.kind !== "unchanged" || sighting.lastWalk > this.#lastOutdatedWalk) continue;
      refreshFinding(store, sighting.finding, rules.describe(redacted, list.scope));
    }
  }

  #hold(records: Fetched[], time: string): void {
    if (records.length === 0) return;
    const { store, rules, list } = this.#job;
    const contentIds = records.map(({ contentId }) => contentId);
    const exported = this.#hasExported ? exportedAmong(store, list.dataset, contentIds) : new Map();
    const pending = records.map(({ contentId, digest, redacted, facts, sighting }) => ({
      contentId,
      digest,
      finding: sighting?.kind === "turned" ? sighting.finding : null,
      wasExported: exported.get(contentId) === "version 1",
      isClosed: facts?.isClosed ?? false,
      description: rules.describe(redacted, list.scope, facts),
    }));
    addPending(store, list.number, time, pending);
    this.#pending += pending.length;
    this.#revealer?.add(records, exported, { time, mayBeChanges: this.#hasUnseenFindings });
  }

  #recordPending(): void {
    if (this.#pending === 0) return;
    const { store, run, rules, list, onRecorded } = this.#job;
    const before = lastEvent(store);
    const recorded = recordPending(store, this.id, run, { dataset: list.dataset, isLeak: rules.isLeak });
    followMarks(store, rules, before);
    this.#recording.added += recorded.events.new ?? 0;
    onRecorded(recorded);
    this.#pending = 0;
  }
}
