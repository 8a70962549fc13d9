// Bad bodies for creates and updates, one at a time, on the suite's own records. Whatever one stores is removed at once.

import { isClientError, isSuccess } from "../../http/exchange.ts";
import { asOutcome, fail, skip, warn } from "../../http/outcome.ts";
import type { HttpResponse } from "../../http/transport.ts";
import type { Collection, Listing, Write } from "../../writes/collection.ts";
import { removeOwn } from "../../writes/removal.ts";
import { holds } from "../../writes/reserved.ts";
import type { SharedOutcomes } from "../shared-outcomes.ts";
import { citationFor, problemsOf, summarize } from "../validate.ts";
import { createListed, createOwn, type OwnRecord } from "../writes/create.ts";
import { Arrivals } from "./arrivals.ts";
import { type BodyCase, bodyCases, isJunk } from "./cases.ts";
import { judgeBadInputResponse } from "./response.ts";
import { judgeStrangers } from "./strangers.ts";

/** How long an accepted write gets to show in the list. */
const SETTLE_MS = 100;

/** A server that merges equal values could take a case's junk for someone's record with the same junk. */
function safeCases(
  collection: Collection,
  action: "create" | "update",
  knowsValueField: boolean,
): BodyCase[] {
  const { watchlist, ownership } = collection;
  const cases = bodyCases(watchlist, watchlist.operations[action]);
  const hasJunk =
    knowsValueField && ownership.existing.some((record) => isJunk(watchlist.listedValue(record)));
  return hasJunk ? cases.filter(({ text }) => text("<value>", "").includes("<value>")) : cases;
}

class BadWrites {
  readonly #collection: Collection;
  readonly #outcomes: SharedOutcomes;
  readonly #arrivals: Arrivals;

  constructor(collection: Collection, outcomes: SharedOutcomes, arrivals: Arrivals) {
    this.#collection = collection;
    this.#outcomes = outcomes;
    this.#arrivals = arrivals;
  }

  /** Sends one case and judges it. If it changed anything, the suite's records are removed and it returns true. */
  async try(
    badCase: BodyCase,
    send: () => Promise<Write>,
    hasChanged: (listing: Listing) => boolean,
  ): Promise<boolean> {
    const { session } = this.#collection;
    const { label } = badCase;
    const write = await this.#send(send);
    const { exchange } = write;
    await this.#outcomes.judge("body", () => judgeBadInputResponse(session.model, label, exchange));
    let listing = await this.#listAfter(label, write);
    if (isSuccess(exchange) && !hasChanged(listing)) {
      await session.wait(SETTLE_MS, listing.exchange.request);
      listing = await this.#listAfter(label, write);
    }

    const strangers = this.#arrivals.takeStrangers();
    const isChanged = hasChanged(listing);
    await this.#outcomes.judge("stores-nothing", () => {
      if (!isClientError(exchange) || exchange.isRetry) skip("no write was refused");
      if (isChanged)
        fail(`for ${label}, the write was refused with ${exchange.status}, yet the list shows it`, exchange);
    });
    if (strangers.length > 0) {
      const suspicion = { label, write, strangers, sendAgain: () => this.#send(send) };
      await this.#outcomes.judge("stores-nothing", () =>
        judgeStrangers(this.#collection, this.#arrivals, suspicion),
      );
      skip("the list grew after a bad write");
    }
    if (!isChanged) return false;
    await this.#outcomes.judge("body", () => this.#judgeStored(badCase, write, listing));
    if ((await removeOwn(this.#collection)).wasResisted) skip("what a bad write stored could not be removed");
    this.#collection.ownership.unremoved.delete(write.value);
    return true;
  }

  /** Only a 503 may be a throttle's. A bad body may be stored without its value, so the whole list must be as it was. */
  async mayRepeat({ status }: HttpResponse): Promise<boolean> {
    return status === 503 && (await this.#arrivals.claim()).own.length === 0 && !this.#arrivals.hasStrangers;
  }

  #send(send: () => Promise<Write>): Promise<Write> {
    return send().catch(async (error: unknown) => {
      await this.#arrivals.claim();
      throw error;
    });
  }

  #listAfter(label: string, write: Write): Promise<Listing> {
    return this.#arrivals.claim(write).catch(async (error: unknown) => {
      const { message } = asOutcome(error);
      await this.#outcomes.judge("body", () => warn(`after ${label}, ${message}`, write.exchange));
      throw error;
    });
  }

  #judgeStored({ label, length = 0 }: BodyCase, { exchange }: Write, { own }: Listing): void {
    const { watchlist } = this.#collection;
    const { statedRecord } = watchlist.operations.list.success;
    const problems = own.flatMap((record) => problemsOf(statedRecord, record));
    if (problems.length > 0)
      fail(`${label} was stored, and in the list ${summarize(problems)}`, exchange, citationFor(problems));
    for (const value of own.map((record) => watchlist.listedValue(record))) {
      if (isSuccess(exchange) && typeof value === "string" && value.length < length)
        warn(`for ${label}, the write was accepted, but the list shows only ${value.length}`, exchange);
    }
  }
}

async function prepare(
  collection: Collection,
  outcomes: SharedOutcomes,
  sample: OwnRecord,
): Promise<{ writes: BadWrites; knowsValueField: boolean }> {
  const knowsValueField = holds(collection.watchlist.listedValue(sample.record), sample.value);
  const arrivals = new Arrivals(collection, await collection.list(), knowsValueField);
  return { writes: new BadWrites(collection, outcomes, arrivals), knowsValueField };
}

export async function sendBadCreates(collection: Collection, outcomes: SharedOutcomes): Promise<void> {
  const { writes, knowsValueField } = await prepare(collection, outcomes, await createOwn(collection));
  await removeOwn(collection);
  for (const badCase of safeCases(collection, "create", knowsValueField)) {
    const send = (): Promise<Write> =>
      collection.create({
        rawBody: badCase.text,
        purpose: "aside",
        mayRepeat: (failed) => writes.mayRepeat(failed),
      });
    await writes.try(badCase, send, ({ own }) => own.length > 0);
  }
}

export async function sendBadUpdates(collection: Collection, outcomes: SharedOutcomes): Promise<void> {
  const { watchlist, ownership } = collection;
  let target: OwnRecord | undefined = await createListed(collection);
  const { writes, knowsValueField } = await prepare(collection, outcomes, target);
  for (const badCase of safeCases(collection, "update", knowsValueField)) {
    target ??= await createListed(collection);
    const { id, value, record } = target;
    ownership.claim(id);
    const isIntact = (listed: unknown): boolean =>
      holds(listed, value) && watchlist.groupOf(listed) === watchlist.groupOf(record);
    const send = (): Promise<Write> => collection.update(id, { rawBody: badCase.text, purpose: "aside" });
    if (await writes.try(badCase, send, ({ own }) => own.length !== 1 || !own.every(isIntact)))
      target = undefined;
  }
}
