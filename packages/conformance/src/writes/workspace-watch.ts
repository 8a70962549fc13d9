// Keeps an eye on the records that are not the run's: whether one is harmed, and whether one is in a group of the run's.

import { isDeepStrictEqual } from "node:util";
import { stringsIn, valuesOf } from "@threat-intel/model";
import { signalOfMore } from "@threat-intel/profiling";
import { type Id, Watchlist } from "../discovery/watchlist.ts";
import { type ApiRequest, type Exchange, isSuccess } from "../http/exchange.ts";
import type { Session } from "../http/session.ts";
import { describeRecord } from "./ownership.ts";
import { isMarked } from "./reserved.ts";

/** The route is not there, or is closed to the account, so it can have no entries. */
const NO_SUCH_LIST = [403, 404, 405, 410];
const NO_SUCH_GROUP = "2147483647";

interface Place {
  value: unknown;
  group: string | undefined;
}

interface Listed {
  watchlist: Watchlist;
  /** Undefined if the list could not be read. */
  records: unknown[] | undefined;
}

/** A list in an envelope is a breach, but still shows what is there, unless it has more pages. */
function wholeListIn(exchange: Exchange): unknown[] | undefined {
  const { json } = exchange;
  const [records, ...rivals] = Array.isArray(json) ? [json] : valuesOf(json).filter(Array.isArray);
  const isWhole = records && rivals.length === 0 && !signalOfMore({ exchange, records, index: 0, offset: 0 });
  return isSuccess(exchange) && isWhole ? records : undefined;
}

type IsOwn = (kind: string, record: unknown) => boolean;

export class WorkspaceWatch {
  /** What became of each record that was there before the first write, and is no longer as it was. */
  readonly changes = new Map<Place, string>();
  readonly #session: Session;
  readonly #key: "other" | undefined;
  readonly #isOwn: IsOwn;
  /** By kind. */
  readonly #before = new Map<string, Map<Id, Place>>();
  #listing: Promise<Listed[]> | undefined;

  constructor(session: Session, key: "other" | undefined, isOwn: IsOwn) {
    this.#session = session;
    this.#key = key;
    this.#isOwn = isOwn;
  }

  /** Give it every whole list. The first of a kind is what the later ones are compared with. */
  see(watchlist: Watchlist, records: unknown[]): void {
    const now = new Map<Id, Place>();
    for (const record of records) {
      const id = watchlist.idOf(record);
      const place = { value: watchlist.listedValue(record), group: watchlist.groupOf(record) };
      if (id !== undefined) now.set(id, place);
    }
    const before = this.#before.get(watchlist.kind) ?? this.#withoutTestRecords(watchlist, records, now);
    this.#before.set(watchlist.kind, before);
    for (const [id, place] of before) {
      const change = describeChange(place, now.get(id));
      if (!change || this.changes.has(place)) continue;
      const record = describeRecord(watchlist.kind, id, stringsIn(place.value)[0]?.slice(0, 100));
      const where = place.group === undefined ? "" : ` in the group ${place.group}`;
      this.changes.set(place, `${record}${where}${this.#key ? " of the other workspace" : ""} ${change}`);
      this.#session.cutShort ??= "account-changed";
    }
  }

  /** Lists the groups and every kind of entry. Callers that ask at once share the requests. */
  listAll(purpose: ApiRequest["purpose"]): Promise<Listed[]> {
    const { model } = this.#session;
    const list = async (kind: string): Promise<Listed> => {
      const watchlist = new Watchlist(model, kind);
      const exchange = await this.#session.send({
        operation: watchlist.operations.list,
        key: this.#key,
        purpose,
      });
      const records = wholeListIn(exchange);
      if (records) this.see(watchlist, records);
      const isAbsent = NO_SUCH_LIST.includes(exchange.status) && !this.#before.has(kind);
      return { watchlist, records: isAbsent ? [] : records };
    };
    this.#listing ??= Promise.all(["group", ...model.entryKinds.map(({ name }) => name)].map(list)).finally(
      () => {
        this.#listing = undefined;
      },
    );
    return this.#listing;
  }

  /** Why each of these groups must not be deleted, for those that must not. A server may delete a group's entries. */
  async reasonsToKeep(groupIds: Id[]): Promise<Map<Id, string>> {
    const reasons = new Map<Id, string>();
    for (const { watchlist, records: entries } of await this.listAll("cleanup")) {
      const { kind, isEntry } = watchlist;
      if (!isEntry) continue;
      for (const id of groupIds) {
        const strangers = entries && (await this.#strangersIn(`${id}`, watchlist, entries));
        const entry = describeRecord(`${kind} entry`, watchlist.idOf(strangers?.[0]));
        if (strangers?.length) reasons.set(id, `holds the ${entry}, which the suite did not make`);
        if (!strangers)
          reasons.set(id, `may hold someone's entries, since the ${kind} list could not be read`);
      }
    }
    return reasons;
  }

  /** Undefined if that could not be found out. */
  async #strangersIn(
    groupId: string,
    watchlist: Watchlist,
    entries: unknown[],
  ): Promise<unknown[] | undefined> {
    const isStranger = (entry: unknown): boolean => !this.#isOwn(watchlist.kind, entry);
    const strangers = entries.filter(isStranger);
    if (strangers.every((entry) => watchlist.groupOf(entry) !== undefined))
      return strangers.filter((entry) => watchlist.groupOf(entry) === groupId);
    const filtered = await this.#listGroup(watchlist, groupId);
    const hasAll = (listed: unknown[] | undefined): boolean => (listed?.length ?? 0) >= entries.length;
    const isFilterIgnored = hasAll(filtered) && hasAll(await this.#listGroup(watchlist, NO_SUCH_GROUP));
    // Then only an entry that came during the run can be in the run's group.
    if (isFilterIgnored) return strangers.filter((entry) => !this.#wasThere(watchlist, entry));
    return filtered?.filter(isStranger);
  }

  async #listGroup({ operations, groupField }: Watchlist, groupId: string): Promise<unknown[] | undefined> {
    const params = { [groupField]: groupId };
    const exchange = await this.#session.send({
      operation: operations.list,
      params,
      key: this.#key,
      purpose: "cleanup",
    });
    return exchange.status === 404 ? [] : wholeListIn(exchange);
  }

  #wasThere(watchlist: Watchlist, entry: unknown): boolean {
    const id = watchlist.idOf(entry);
    return id === undefined || (this.#before.get(watchlist.kind)?.has(id) ?? false);
  }

  /** Another run may be at work, and its records come and go. */
  #withoutTestRecords(watchlist: Watchlist, records: unknown[], places: Map<Id, Place>): Map<Id, Place> {
    const isTest = (record: unknown): boolean => stringsIn(record).some(isMarked);
    const testIds = new Set(records.filter(isTest).map((record) => watchlist.idOf(record)));
    return new Map([...places].filter(([id]) => !testIds.has(id)));
  }
}

function describeChange(before: Place, now: Place | undefined): string | undefined {
  if (!now) return "is gone";
  if (!isDeepStrictEqual(now.value, before.value)) return "has another value";
  return now.group === before.group ? undefined : `has moved to the group ${now.group}`;
}
