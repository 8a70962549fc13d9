// Which listed records this run created. Only those are ever updated or deleted.

import { stringsIn } from "@threat-intel/model";
import type { Id, Watchlist } from "../discovery/watchlist.ts";
import { holds, isMarked, isReservedNumber, resembles } from "./reserved.ts";

export const describeRecord = (kind: string, id: Id | undefined, value?: string): string =>
  [kind, id === undefined ? [] : `with id ${id}`, value ? `(${value})` : []].flat().join(" ");

export class Ownership {
  /** What was there before the first write. */
  readonly existing: unknown[];
  readonly existingIds: Set<Id>;
  /** Every value that the run has sent, and every group that it sent one to. */
  readonly values: string[] = [];
  readonly groupIds = new Set<string>();
  /** Creates that were or may have been applied, and whose removal has not been seen: the id, by value. */
  readonly unremoved = new Map<string, Id | undefined>();
  /** Records that a bad write may have stored, or someone else. They are reported, and never deleted. */
  suspectedIds: Id[] = [];
  readonly #watchlist: Watchlist;
  readonly #returnedIds = new Set<Id>();
  readonly #claimedIds = new Set<Id>();

  constructor(watchlist: Watchlist, existing: unknown[]) {
    this.#watchlist = watchlist;
    this.existing = existing;
    this.existingIds = new Set(existing.flatMap((record) => watchlist.idOf(record) ?? []));
  }

  /** It takes the marker, or two of three other signs, so that one wrong response cannot condemn a record. */
  isOwn(record: unknown): boolean {
    const id = this.#watchlist.idOf(record);
    if (id !== undefined && this.existingIds.has(id)) return false;
    if (id !== undefined && this.#claimedIds.has(id)) return true;
    const texts = stringsIn(record);
    if (texts.some(isMarked) && this.values.some((value) => isMarked(value) && holds(texts, value)))
      return true;
    const { isEntry } = this.#watchlist;
    const group = this.#watchlist.groupOf(record);
    const sent = this.values.find((value) => resembles(record, value));
    // A colleague could well add the same ransomware group or test BIN, so there a group that is not shown is no sign.
    const mayBeShared = sent !== undefined && !isMarked(sent) && !isReservedNumber(sent);
    const namesOwnGroup = texts.some((text) => this.groupIds.has(text));
    const signs = [
      sent !== undefined,
      id !== undefined && this.#returnedIds.has(id),
      isEntry && (group === undefined ? !mayBeShared || namesOwnGroup : this.groupIds.has(group)),
    ];
    return signs.filter(Boolean).length >= 2;
  }

  valueIn(record: unknown): string | undefined {
    return this.values.findLast((value) => holds(record, value));
  }

  noteReturnedId(value: string, id: Id): void {
    if (this.existingIds.has(id)) return;
    this.#returnedIds.add(id);
    this.unremoved.set(value, id);
  }

  /** Marks a record as the run's even if it loses its value, which bad input can do to it. */
  claim(id: Id): void {
    this.#claimedIds.add(id);
  }

  /** Notes that these are gone. The server may give their ids to someone else's records. */
  forget(ids: Id[]): void {
    for (const id of ids) {
      this.#returnedIds.delete(id);
      this.#claimedIds.delete(id);
    }
    for (const [value, id] of this.unremoved) {
      if (id !== undefined && ids.includes(id)) this.unremoved.delete(value);
    }
  }

  forgetAllBut(keptIds: Id[]): void {
    this.forget([...this.#returnedIds, ...this.#claimedIds].filter((id) => !keptIds.includes(id)));
  }

  describeSuspected(): string[] {
    const doubt = "which appeared just after a bad write, but may be someone else's";
    return this.suspectedIds.map((id) => `perhaps ${describeRecord(this.#watchlist.kind, id)}, ${doubt}`);
  }

  /** What may be left, as far as can be said without the server. */
  describeUnremoved(): string[] {
    return [...this.unremoved].map(
      ([value, id]) => `perhaps ${describeRecord(this.#watchlist.kind, id, value)}`,
    );
  }
}
