// Creates, updates, lists and deletes the run's own records of one kind.
import type { Operation } from "@threat-intel/model";
import { stringsIn } from "@threat-intel/model";
import type { Id, Watchlist } from "../discovery/watchlist.ts";
import {
  type ApiRequest,
  type Exchange,
  isClientError,
  isServerFailure,
  isSuccess,
} from "../http/exchange.ts";
import { listOf } from "../http/expect.ts";
import { skip } from "../http/outcome.ts";
import type { Session } from "../http/session.ts";
import { Ownership } from "./ownership.ts";
import { holds, reservedValue } from "./reserved.ts";

export interface Write {
  /** The reserved value that identifies it. */
  value: string;
  groupId: string | undefined;
  exchange: Exchange;
}

export interface WriteOptions extends Pick<ApiRequest, "key" | "purpose" | "mayRepeat"> {
  /** Another group of the run's, in place of its first. */
  groupId?: string;
  /** Makes the body around a new reserved value. By default, the body follows the operation's dialect. */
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
  runId: string;
  /** The records that were there before the first write. */
  existing: unknown[];
  /** The run's group, which entries go in. */
  groupId?: string;
  /** Set for the other workspace's records. */
  key?: "other";
}

const LATE_CREATE_MS = 2000;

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
  readonly #runId: string;

  constructor(session: Session, watchlist: Watchlist, { runId, existing, groupId, key }: CollectionOptions) {
    this.session = session;
    this.watchlist = watchlist;
    this.ownership = new Ownership(watchlist, existing);
    this.groupId = groupId;
    this.key = key;
    this.#runId = runId;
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
    if (own.length > 0) this.mostHeld = Math.max(this.mostHeld, all.length);
    const ids = new Set(own.flatMap((record) => this.watchlist.idOf(record) ?? []));
    return { exchange, all, own, ids: [...ids] };
  }

  async isListed(value: string): Promise<boolean> {
    return (await this.list()).all.some((record) => holds(record, value));
  }

  async create(options: WriteOptions = {}): Promise<Write> {
    const { request, value, groupId } = this.#prepare(this.watchlist.operations.create, options);
    let isInDoubt = false;
    const noteDoubt = (): void => {
      isInDoubt = true;
      this.ownership.unremoved.set(value, undefined);
      this.expectLateCreate();
    };
    // The service has no idempotency keys: a repeated create could store the entry twice.
    const mayRepeat = async (): Promise<boolean> => {
      noteDoubt();
      return options.mayRepeat ? options.mayRepeat() : !(await this.isListed(value));
    };
    const exchange = await this.#send({ ...request, mayRepeat });
    if (isInDoubt || isServerFailure(exchange)) noteDoubt();
    if (isClientError(exchange) && !isInDoubt) return { value, groupId, exchange };
    this.ownership.unremoved.set(value, undefined);
    const id = isSuccess(exchange) ? this.watchlist.createdId(exchange.json) : undefined;
    if (id !== undefined) this.ownership.noteReturnedId(value, id);
    return { value, groupId, exchange };
  }

  async update(id: Id, options: WriteOptions = {}): Promise<Write> {
    const operation = this.watchlist.operations.update;
    const { request, value, groupId } = this.#prepare(operation, options);
    const params = { [operation.parameters[0]?.name ?? ""]: `${id}` };
    return { value, groupId, exchange: await this.#send({ ...request, params }) };
  }

  delete(ids: Id[], options?: Pick<ApiRequest, "key" | "purpose">): Promise<Exchange> {
    const { operations } = this.watchlist;
    return this.#send({ operation: operations.delete, body: this.watchlist.deleteBody(ids), ...options });
  }

  expectLateCreate(): void {
    this.settlesAt = Date.now() + LATE_CREATE_MS;
  }

  /** The other workspace is not under test, so only the check that asks judges its responses. */
  #send(request: ApiRequest): Promise<Exchange> {
    if (!this.key) return this.session.send(request);
    return this.session.send({ ...request, key: this.key, purpose: request.purpose ?? "aside" });
  }

  #prepare(operation: Operation, options: WriteOptions): Omit<Write, "exchange"> & { request: ApiRequest } {
    const { ownership, watchlist } = this;
    const { key, purpose, groupId = this.groupId } = options;
    const taken = [...stringsIn(ownership.existing), ...ownership.values];
    const value = reservedValue(watchlist.exampleValue, this.#runId, taken);
    ownership.values.push(value);
    if (groupId !== undefined) ownership.groupIds.add(groupId);
    const body = options.body ? options.body(value, groupId) : watchlist.writeBody(operation, value, groupId);
    const rawBody = options.rawBody?.(value, groupId);
    return { value, groupId, request: { operation, body, rawBody, key, purpose, ownGroupId: groupId } };
  }
}
