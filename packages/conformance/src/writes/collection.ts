// Creates, updates, lists and deletes the run's own records of one kind.

import type { Operation } from "@threat-intel/model";
import { type Model, stringsIn } from "@threat-intel/model";
import type { Id, Watchlist } from "../discovery/watchlist.ts";
import {
  type ApiRequest,
  type Exchange,
  isBillingRefusal,
  isClientError,
  isServerFailure,
  isSuccess,
  quotaCodeOf,
} from "../http/exchange.ts";
import { listOf } from "../http/expect.ts";
import { outcomeOf, skip } from "../http/outcome.ts";
import type { Session } from "../http/session.ts";
import type { HttpResponse } from "../http/transport.ts";
import { Ownership } from "./ownership.ts";
import { holds, resembles } from "./reserved.ts";
import type { TestValues } from "./test-values.ts";
import type { WorkspaceWatch } from "./workspace-watch.ts";

export interface Write {
  /** The test value that identifies it. */
  value: string;
  groupId: string | undefined;
  exchange: Exchange;
}

export interface WriteOptions extends Pick<ApiRequest, "key" | "purpose" | "mayRepeat"> {
  /** Another group of the run's, in place of its first. */
  groupId?: string;
  /** Makes the body around a new test value. By default, the body follows the operation's dialect. */
  body?: (value: string, groupId: string | undefined) => unknown;
  /** The same for text that is sent as it is. */
  rawBody?: (value: string, groupId: string | undefined) => string;
}

export interface Listing {
  exchange: Exchange;
  all: unknown[];
  /** The records that this run created, and their ids. */
  own: unknown[];
  ids: Id[];
}

export interface CollectionOptions {
  values: TestValues;
  /** That of the collection's workspace. */
  watch: WorkspaceWatch;
  /** The records that were there before the first write. */
  existing: unknown[];
  /** The run's group, which entries go in. */
  groupId?: string;
  /** Set for the other workspace's records. */
  key?: "other";
}

export const ACCOUNT_CHANGED = "one of the account's own records changed, so the suite wrote no more";
const NO_VALUE = "every test value that the server takes is in use";
const LATE_CREATE_MS = 2000;

const mayObjectToValue = (model: Model, exchange: Exchange): boolean =>
  [400, 403, 404, 409, 422].includes(exchange.status) &&
  !quotaCodeOf(model, exchange) &&
  !isBillingRefusal(exchange);

export class Collection {
  readonly session: Session;
  readonly watchlist: Watchlist;
  readonly ownership: Ownership;
  readonly groupId: string | undefined;
  readonly key: CollectionOptions["key"];
  /** Until when a create may still land: one whose response was lost, or that was accepted but not listed. */
  settlesAt = 0;
  /** The most records that the list has held with one of the run's among them. A quota has room for so many. */
  mostHeld = 0;
  readonly values: TestValues;
  /** The run's groups that must stay, with the reason for each. */
  readonly kept = new Map<Id, string>();
  readonly #watch: WorkspaceWatch;
  /** The texts of other people's records and of the run's, as last listed or sent. */
  #othersTexts: string[];
  #ownTexts: string[] = [];
  /** A write may have been applied since the list was last read. */
  #isUnread = false;
  #lookingBack: Promise<unknown> | undefined;

  constructor(
    session: Session,
    watchlist: Watchlist,
    { existing, groupId, key, values, watch }: CollectionOptions,
  ) {
    this.session = session;
    this.watchlist = watchlist;
    this.ownership = new Ownership(watchlist, existing);
    this.groupId = groupId;
    this.key = key;
    this.values = values;
    this.#othersTexts = stringsIn(existing);
    this.#watch = watch;
    if (existing.length > 0 && this.ownership.existingIds.size === 0) {
      skip(`${watchlist.kind} entries are listed without ids, so a new one could not be removed`);
    }
  }

  async list(purpose?: ApiRequest["purpose"]): Promise<Listing> {
    return this.listingOf(await this.#send({ operation: this.watchlist.operations.list, purpose }));
  }

  listingOf(exchange: Exchange): Listing {
    const all = listOf(exchange);
    const own = all.filter((record) => this.ownership.isOwn(record));
    this.#watch.see(this.watchlist, all);
    this.#ownTexts = stringsIn(own);
    this.#othersTexts = stringsIn(all.filter((record) => !own.includes(record)));
    this.#isUnread = false;
    if (own.length > 0) this.mostHeld = Math.max(this.mostHeld, all.length);
    const ids = new Set(own.flatMap((record) => this.watchlist.idOf(record) ?? []));
    return { exchange, all, own, ids: [...ids] };
  }

  async isListed(value: string): Promise<boolean> {
    return (await this.list()).all.some((record) => holds(record, value));
  }

  /** If the server refuses a plain create, values of other sorts are tried, since it may be the value that it objects to. */
  async create(options: WriteOptions = {}): Promise<Write> {
    const { values } = this;
    const isPlain = !options.key && !this.key && !options.rawBody;
    const refused: Write[] = [];
    await this.#beforeWrite();
    for (const source of values.sourcesToTry) {
      const value = await this.#draw(source);
      if (value === undefined) continue;
      const write = await this.#create(value, options);
      if (!isPlain) return write;
      if (isSuccess(write.exchange)) {
        values.noteAccepted(source);
        for (const { exchange } of refused) exchange.request.hadRefusedValue = true;
      }
      if (!mayObjectToValue(this.session.model, write.exchange)) return write;
      refused.push(write);
    }
    return refused[0] ?? skip(NO_VALUE);
  }

  async update(id: Id, options: WriteOptions = {}): Promise<Write> {
    const operation = this.watchlist.operations.update;
    await this.#beforeWrite();
    const value = (await this.#draw(this.values.source)) ?? skip(NO_VALUE);
    const { request, groupId } = this.#prepare(operation, value, options);
    const params = { [operation.parameters[0]?.name ?? ""]: `${id}` };
    return { value, groupId, exchange: await this.#write({ ...request, params }) };
  }

  async delete(ids: Id[], options?: Pick<ApiRequest, "key" | "purpose">): Promise<Exchange> {
    const { operations } = this.watchlist;
    if (options?.purpose !== "cleanup") {
      await this.noteGroupsToKeep(ids);
      await this.#beforeWrite();
    }
    return this.#write({ operation: operations.delete, body: this.watchlist.deleteBody(ids), ...options });
  }

  /** Puts in `kept` those that would take someone else's entry with them. That stops every write but the cleanup. */
  async noteGroupsToKeep(ids: Id[]): Promise<void> {
    if (this.watchlist.isEntry || ids.length === 0) return;
    const reasons = await this.#watch.reasonsToKeep(ids);
    for (const id of ids) this.kept.delete(id);
    for (const [id, reason] of reasons) this.kept.set(id, reason);
  }

  /** Each write waits for a look at what the last one did, so that one that does harm is not repeated. */
  async #beforeWrite(): Promise<void> {
    if (this.#isUnread) {
      this.#lookingBack ??= outcomeOf(() => this.list("aside")).finally(() => {
        this.#lookingBack = undefined;
      });
      await this.#lookingBack;
    }
    if (this.#watch.changes.size > 0) skip(ACCOUNT_CHANGED);
    const [reasonToKeep] = this.kept.values();
    if (reasonToKeep) skip(`a group of the suite's ${reasonToKeep}`);
  }

  async #write(request: ApiRequest): Promise<Exchange> {
    const exchange = await this.#send(request);
    this.#isUnread ||= !isClientError(exchange);
    return exchange;
  }

  async #create(value: string, options: WriteOptions): Promise<Write> {
    const { request, groupId } = this.#prepare(this.watchlist.operations.create, value, options);
    let isInDoubt = false;
    const noteDoubt = (): void => {
      isInDoubt = true;
      this.ownership.unremoved.set(value, undefined);
      this.expectLateCreate();
    };
    // The service has no idempotency keys: a repeated create could store the entry twice.
    const mayRepeat = async (failed: HttpResponse): Promise<boolean> => {
      noteDoubt();
      if (options.mayRepeat && !(await options.mayRepeat(failed))) return false;
      return !(await this.list()).all.some((record) => resembles(record, value));
    };
    const exchange = await this.#write({ ...request, mayRepeat });
    if (isInDoubt || isServerFailure(exchange)) noteDoubt();
    if (isClientError(exchange) && !isInDoubt) return { value, groupId, exchange };
    this.ownership.unremoved.set(value, undefined);
    const id = isSuccess(exchange) ? this.watchlist.createdId(exchange.json) : undefined;
    if (id !== undefined) this.ownership.noteReturnedId(value, id);
    return { value, groupId, exchange };
  }

  expectLateCreate(): void {
    this.settlesAt = Date.now() + LATE_CREATE_MS;
  }

  /** The other workspace is not under test, so only the check that asks judges its responses. */
  #send(request: ApiRequest): Promise<Exchange> {
    if (!this.key) return this.session.send(request);
    return this.session.send({ ...request, key: this.key, purpose: request.purpose ?? "aside" });
  }

  #draw(source: number): Promise<string | undefined> {
    return this.values.draw(source, { others: this.#othersTexts, own: this.#ownTexts });
  }

  #prepare(
    operation: Operation,
    value: string,
    options: WriteOptions,
  ): { request: ApiRequest; groupId?: string } {
    const { ownership, watchlist } = this;
    const { key, purpose, groupId = this.groupId } = options;
    this.#ownTexts.push(value);
    ownership.values.push(value);
    if (groupId !== undefined) ownership.groupIds.add(groupId);
    const body = options.body ? options.body(value, groupId) : watchlist.writeBody(operation, value, groupId);
    const rawBody = options.rawBody?.(value, groupId);
    return { groupId, request: { operation, body, rawBody, key, purpose, ownGroupId: groupId } };
  }
}
