// The group that a run writes in, and the removal of all that it made.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { confirmed, fail, findingOf, listOf, skip, skipIfHindered } from "../check.ts";
import { watchlistOperation } from "../contract.ts";
import { describeAnswer, isRefusal } from "../exchange.ts";
import { limiter, type Session } from "../session.ts";
import { Collection } from "./collection.ts";

class Sandbox {
  readonly #session: Session;
  readonly #run = randomBytes(4).toString("hex");
  readonly #inTurn = limiter(1);
  readonly #collections = new Map<string, Collection>();
  #home: Collection | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Runs one job at a time, so that a change in a list or a statistic can have only one cause. */
  alone<T>(kind: string, job: (collection: Collection) => Promise<T>): Promise<T> {
    return this.#inTurn(async () => {
      // One broken delete is a finding. With two, the key may not delete at all, and more would be a heap.
      if ([...this.#collections.values()].filter((each) => each.resistsRemoval).length >= 2)
        skip("the suite's own records could not be removed, so no more were made");
      const collection = await this.#session.once(`collection ${kind}`, async () => {
        const opened = await this.#open(kind, kind === "group" ? undefined : await this.groupId());
        this.#collections.set(kind, opened);
        return opened;
      });
      try {
        return await job(collection);
      } finally {
        await collection.removeOwn();
      }
    });
  }

  groupId(): Promise<string> {
    return this.#session.once("own group", async () => {
      const home = await this.#open("group");
      this.#home = home;
      const { exchange } = await home.create();
      skipIfHindered(exchange);
      let id: unknown;
      await findingOf(() =>
        confirmed(this.#session, async () => {
          id = (await home.list()).ids[0];
          if (id !== undefined || isRefusal(exchange)) return;
          home.expectLateCreate();
          fail("not listed");
        }),
      );
      return typeof id === "string"
        ? id
        : skip(`the suite's own group is not listed after its create; ${describeAnswer(exchange)}`);
    });
  }

  /** Entries go first, since nothing is promised about those of a deleted group. Gives what is left. */
  close(): Promise<string[]> {
    const remove = (collection: Collection): Promise<string[]> =>
      collection.removeOwn().catch(() => collection.unremoved());
    return this.#inTurn(async () => {
      const all = [this.#home, ...this.#collections.values()];
      const waitMs = Math.max(...all.map((each) => each?.settlesAt ?? 0)) - Date.now();
      if (waitMs > 0) await sleep(waitMs);
      const stubborn: Collection[] = [];
      for (const collection of this.#collections.values()) {
        if ((await remove(collection)).length > 0) stubborn.push(collection);
      }
      const groups = this.#home ? await remove(this.#home) : [];
      // The group may have taken with it what could not be deleted by id.
      return [...(await Promise.all(stubborn.map(remove))).flat(), ...groups];
    });
  }

  async #open(kind: string, group?: string): Promise<Collection> {
    const before = listOf(await this.#session.send({ operation: watchlistOperation(kind, "list") }));
    return new Collection(this.#session, kind, this.#run, before, group);
  }
}

export const sandboxOf = (session: Session): Sandbox => session.once("sandbox", () => new Sandbox(session));
