// A sloppy server may store a bad write without its value or its group. This finds such records, to remove them.
import type { Id } from "../../discovery/watchlist.ts";
import { isClientError } from "../../http/exchange.ts";
import type { Collection, Listing, Write } from "../../writes/collection.ts";
import { isJunk } from "./cases.ts";

export class Arrivals {
  readonly #collection: Collection;
  /** The ids of other people's records. */
  readonly #othersIds = new Set<Id | undefined>();
  /** Only if the suite knows which field holds the value does a blank one mean anything. */
  readonly #knowsValueField: boolean;
  readonly #strangers: unknown[] = [];

  constructor(collection: Collection, { all, own }: Listing, knowsValueField: boolean) {
    this.#collection = collection;
    this.#knowsValueField = knowsValueField;
    for (const record of all)
      if (!own.includes(record)) this.#othersIds.add(collection.watchlist.idOf(record));
  }

  /** Lists the records, and claims each new one that the write explains. It works even after the run was stopped. */
  async claim(write?: Write): Promise<Listing> {
    const { watchlist, ownership } = this.#collection;
    const listing = await this.#collection.list("cleanup");
    for (const record of listing.all) {
      const id = watchlist.idOf(record);
      if (id === undefined || this.#othersIds.has(id)) continue;
      if (ownership.isOwn(record) || this.#isExplainedBy(record, write)) {
        ownership.claim(id);
      } else {
        this.#othersIds.add(id);
        this.#strangers.push(record);
      }
    }
    return this.#collection.listingOf(listing.exchange);
  }

  get hasStrangers(): boolean {
    return this.#strangers.length > 0;
  }

  /** The new records that no write explains, since this was last called. */
  takeStrangers(): unknown[] {
    return this.#strangers.splice(0);
  }

  /** Being new is not enough: a colleague may have added a record in the same moment, even to the suite's group. */
  #isExplainedBy(record: unknown, write?: Write): boolean {
    const { watchlist, groupId } = this.#collection;
    if (this.#knowsValueField && isJunk(watchlist.listedValue(record))) return true;
    const hasSentValue = write !== undefined && JSON.stringify(record).includes(write.value);
    if (hasSentValue && watchlist.groupOf(record) === groupId) return true;
    if (!write || isClientError(write.exchange)) return false;
    return watchlist.createdId(write.exchange.json) === watchlist.idOf(record);
  }
}
