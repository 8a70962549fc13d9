// The groups that a run writes in, and the removal of everything that it created.

import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { Watchlist } from "../discovery/watchlist.ts";
import type { Aftermath } from "../errors.ts";
import { describeRefusal, isClientError } from "../http/exchange.ts";
import { confirmed, listOf, skipIfBlocked } from "../http/expect.ts";
import { fail, outcomeOf, skip } from "../http/outcome.ts";
import { scrub } from "../http/scrub.ts";
import { RATE_LIMITED, type Session } from "../http/session.ts";
import { ACCOUNT_CHANGED, Collection, type CollectionOptions } from "./collection.ts";
import { removeOwn } from "./removal.ts";
import { holds } from "./reserved.ts";
import { TestValues } from "./test-values.ts";
import { WorkspaceWatch } from "./workspace-watch.ts";

/** One broken delete is a breach. With two, the key may not delete at all, and more writes would pile up. */
const MAX_RESISTING = 2;

class Sandbox {
  /** Runs a job while no other job writes. */
  readonly inTurn = pLimit(1);
  readonly #session: Session;
  readonly #runId = randomBytes(4).toString("hex");
  readonly #collections: Collection[] = [];
  /** The collections that the current job has asked for. */
  readonly #inUse = new Set<Collection>();
  readonly #resisting = new Set<Collection>();
  readonly #watches = new Map<CollectionOptions["key"], WorkspaceWatch>();
  /** The groups that hold the run's entries. They stay until the end. */
  #homes: Collection | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Runs one job at a time, so that a change in a list has only one cause. Then removes the job's records. */
  alone<Result>(kind: string, job: (collection: Collection) => Promise<Result>): Promise<Result> {
    return this.inTurn(async () => {
      if (this.#session.cutShort === "rate-limit") skip(RATE_LIMITED);
      if (this.#changedRecords().length > 0) skip(ACCOUNT_CHANGED);
      if (this.#resisting.size >= MAX_RESISTING) {
        skip("the suite's own records could not be removed, so it created no more");
      }
      try {
        return await job(await this.collection(kind));
      } finally {
        for (const collection of this.#inUse) await this.#remove(collection);
        this.#inUse.clear();
      }
    });
  }

  /** For use inside a job of `alone`: another kind, or the other workspace. */
  async collection(kind: string, key?: CollectionOptions["key"]): Promise<Collection> {
    const collection = await this.#session.once(`collection ${kind} ${key}`, async () => {
      const opened = await this.#open(kind, kind === "group" ? undefined : await this.groupId(), key);
      this.#collections.push(opened);
      return opened;
    });
    this.#inUse.add(collection);
    return collection;
  }

  /** The id of one of the run's groups, which is created on first use. Most checks need only the first. */
  groupId(index = 0): Promise<string> {
    return this.#session.once(`group ${index}`, () => this.#createGroup());
  }

  /** Entries go first, since nothing is promised about the entries of a deleted group. */
  close(): Promise<Aftermath> {
    const remove = async (collection: Collection): Promise<string[]> => {
      const left = await this.#remove(collection).catch(() => collection.ownership.describeUnremoved());
      return left.map((text) => (collection.key ? `${text}, in the other workspace` : text));
    };
    return this.inTurn(async () => {
      const settlesAt = Math.max(...[this.#homes, ...this.#collections].map((each) => each?.settlesAt ?? 0));
      if (settlesAt > Date.now()) await sleep(settlesAt - Date.now());
      const stubborn: Collection[] = [];
      for (const collection of this.#collections) {
        if ((await remove(collection)).length > 0) stubborn.push(collection);
      }
      const groups = this.#homes ? await remove(this.#homes) : [];
      // Deleting the group may have removed entries that could not be deleted by id.
      const entries = (await Promise.all(stubborn.map(remove))).flat();
      const suspected = this.#collections.flatMap(({ ownership }) => ownership.describeSuspected());
      await Promise.allSettled([...this.#watches.values()].map((watch) => watch.listAll("cleanup")));
      const safe = (texts: string[]): string[] => texts.map((text) => scrub(text, this.#session.settings));
      return {
        leftovers: safe([...entries, ...groups, ...suspected]),
        changedRecords: safe(this.#changedRecords()),
      };
    });
  }

  #changedRecords(): string[] {
    return [...this.#watches.values()].flatMap(({ changes }) => [...changes.values()]);
  }

  /** It reads the whole workspace first, so call it before any write there. */
  #watch(key: CollectionOptions["key"]): Promise<WorkspaceWatch> {
    const isOwn = (kind: string, record: unknown): boolean =>
      this.#collections.some(
        (each) => each.watchlist.kind === kind && each.key === key && each.ownership.isOwn(record),
      );
    return this.#session.once(`watch ${key}`, async () => {
      const watch = new WorkspaceWatch(this.#session, key, isOwn);
      const unread = (await watch.listAll("aside")).find(({ records }) => !records)?.watchlist.kind;
      if (unread) skip(`the ${unread} list could not be read, so nothing could be written safely`);
      this.#watches.set(key, watch);
      return watch;
    });
  }

  async #remove(collection: Collection): Promise<string[]> {
    const { leftovers, wasResisted } = await removeOwn(collection);
    if (wasResisted) this.#resisting.add(collection);
    else this.#resisting.delete(collection);
    return leftovers;
  }

  async #createGroup(): Promise<string> {
    const homes = await this.#session.once("home groups", () => this.#open("group"));
    this.#homes = homes;
    const { value, exchange } = await homes.create();
    skipIfBlocked(exchange);
    const { watchlist } = homes;
    const isTheGroup = (group: unknown): boolean =>
      holds(group, value) || watchlist.idOf(group) === watchlist.createdId(exchange.json);
    let id: unknown;
    const findId = async (): Promise<void> => {
      id = watchlist.idOf((await homes.list()).own.find(isTheGroup));
      if (id !== undefined || isClientError(exchange)) return;
      homes.expectLateCreate();
      fail("the new group is not listed");
    };
    await outcomeOf(() => confirmed(this.#session, findId));
    if (typeof id === "string") return id;
    return skip(`the suite's own group is not listed after its create; ${describeRefusal(exchange)}`);
  }

  async #open(kind: string, groupId?: string, key?: CollectionOptions["key"]): Promise<Collection> {
    const session = this.#session;
    const watchlist = new Watchlist(session.model, kind);
    const watch = await this.#watch(key);
    const request = { operation: watchlist.operations.list, key, purpose: key && ("aside" as const) };
    const existing = listOf(await session.send(request));
    const values = session.once(`values ${kind}`, () => new TestValues(session, watchlist, this.#runId));
    return new Collection(session, watchlist, { values, watch, existing, groupId, key });
  }
}

export const sandboxOf = (session: Session): Sandbox => session.once("sandbox", () => new Sandbox(session));
