// Takes one kind through create, update and delete, once, and decides every check that rests on those steps.
import type { Operation } from "@threat-intel/model";
import type { Id } from "../../discovery/watchlist.ts";
import { type Exchange, isClientError, isSuccess } from "../../http/exchange.ts";
import { bodyOf } from "../../http/expect.ts";
import type { KeyName } from "../../http/keys.ts";
import { fail, outcomeOf, skip } from "../../http/outcome.ts";
import type { Session } from "../../http/session.ts";
import type { Collection, Write } from "../../writes/collection.ts";
import { isAcceptedDelete, removeOwn } from "../../writes/removal.ts";
import { sandboxOf } from "../../writes/sandbox.ts";
import { judgeGroupFilter } from "../group-filter.ts";
import { BAD_KEYS, judgeKeyRefusal } from "../key-refusal.ts";
import { SharedOutcomes } from "../shared-outcomes.ts";
import { judgeAccepted, judgeNothingStored } from "./acceptance.ts";
import { judgeCreated } from "./create.ts";
import { judgeCount, judgeDeleted } from "./delete.ts";
import { judgeStatistic, type Tally, takeTally } from "./statistics.ts";
import { judgeByIds } from "./strictness.ts";
import { judgeUpdated } from "./update.ts";

/** By the name of the rule that sent each. */
type BadKeyProbes = Map<keyof typeof BAD_KEYS, Exchange>;

class Cycle {
  readonly #collection: Collection;
  readonly #outcomes: SharedOutcomes;
  #tallyAtStart: Tally | undefined;

  constructor(collection: Collection, outcomes: SharedOutcomes) {
    this.#collection = collection;
    this.#outcomes = outcomes;
  }

  async run(): Promise<void> {
    await this.#create();
    await this.#update();
    await this.#delete();
  }

  async #create(isFirstTry = true): Promise<void> {
    const collection = this.#collection;
    const { session, watchlist, groupId = "" } = collection;
    const operation = watchlist.operations.create;
    const writes: Write[] = [];
    const create = async (key?: KeyName): Promise<Write> => {
      const write = await collection.create({ key });
      writes.push(write);
      return write;
    };
    const judgeRefusals = (): Promise<void> =>
      this.#judge("refused", operation, () => judgeNothingStored(collection, writes));

    const { source } = collection.values;
    const probes = await this.#sendWithBadKeys(operation, async (key) => (await create(key)).exchange);
    await judgeRefusals();
    await removeOwn(collection);

    await outcomeOf(async () => {
      if (watchlist.isEntry) this.#tallyAtStart = await takeTally(collection);
    });
    const before = await collection.list();
    const first = await create();
    // The bad keys came with a value that the server refuses anyway, so they proved nothing.
    if (isFirstTry && collection.values.source !== source) return this.#create(false);
    const refusal = await this.#judgeResponses(probes, first.exchange);
    if (refusal !== undefined) {
      await judgeRefusals();
      skip(`no ${watchlist.kind} could be created: ${refusal}`);
    }
    await this.#judge("shown", operation, () => judgeCreated(collection, first, before));

    // Two more, if there is room, show whether an update or a delete touches only what it names.
    if ((await collection.list()).ids.length > 0 && isSuccess((await create()).exchange)) await create();
    if (writes.slice(-2).some(({ exchange }) => isClientError(exchange))) await judgeRefusals();
    await this.#judgeStatistic();
    if (!watchlist.isEntry) return;
    await this.#judge("filter", operation, () => judgeGroupFilter(session, watchlist, async () => [groupId]));
  }

  async #update(): Promise<void> {
    const collection = this.#collection;
    const operation = collection.watchlist.operations.update;
    const [first, middle = first] = await this.#ownIds();
    const probes = await this.#sendWithBadKeys(operation, async (key) => {
      const write = await collection.update(middle, { key });
      await this.#judge("refused", operation, () => judgeNothingStored(collection, [write]));
      return write.exchange;
    });

    const before = await collection.list();
    // A server that wrongly accepted a bad key may have given the record a new id.
    const id = before.ids.includes(middle) ? middle : (await this.#ownIds())[0];
    const write = await collection.update(id);
    const refusal = await this.#judgeResponses(probes, write.exchange);
    await this.#judge("shown", operation, () =>
      refusal === undefined ? judgeUpdated(collection, id, write, before) : skip(refusal),
    );
    await this.#judgeStatistic();
  }

  async #delete(): Promise<void> {
    const collection = this.#collection;
    const operation = collection.watchlist.operations.delete;
    const [target] = await this.#ownIds();
    const probes = await this.#sendWithBadKeys(operation, (key) => this.#deleteWithBadKey(target, key));

    if ((await collection.list()).ids.length === 0) await collection.create();
    const before = await this.#ownIds();
    // With two in the batch and one left out, a count of 1 and a delete of everything both show.
    const batch = before.slice(0, before.length > 2 ? 2 : 1);
    const exchange = await collection.delete(batch);
    await this.#judgeResponses(probes, exchange);
    await this.#judge("shown", operation, () => {
      bodyOf(exchange);
      return judgeDeleted(collection, exchange, batch, before);
    });
    await this.#judge("count", operation, () => {
      bodyOf(exchange);
      return judgeCount(collection, exchange, before);
    });
    await this.#judgeStatistic();

    // With an id that is gone, a count that only repeats the length of the batch shows.
    const { ids, all } = await collection.list();
    if (all.some((record) => collection.watchlist.idOf(record) === before[0])) return;
    const mixed = await collection.delete([before[0], ...ids], { purpose: "unstated" });
    if (isAcceptedDelete(mixed))
      await this.#judge("count", operation, () => judgeCount(collection, mixed, ids));
  }

  async #deleteWithBadKey(id: Id, key: KeyName): Promise<Exchange> {
    const collection = this.#collection;
    const isListed = async (): Promise<boolean> => (await collection.list()).ids.includes(id);
    const wasListed = await isListed();
    const probe = await collection.delete([id], { key });
    await this.#judge("refused", probe.request.operation, async () => {
      if (!isClientError(probe) || !wasListed) skip("no write was refused");
      if (!(await isListed()))
        fail(`the delete was refused with ${probe.status}, yet the record is gone`, probe);
    });
    return probe;
  }

  /** These writes are on the suite's own records, so they are harmless if accepted. */
  async #sendWithBadKeys(
    operation: Operation,
    send: (key: KeyName) => Promise<Exchange>,
  ): Promise<BadKeyProbes> {
    const probes: BadKeyProbes = new Map();
    for (const name of Object.keys(BAD_KEYS) as (keyof typeof BAD_KEYS)[]) {
      const isSkipped = this.#collection.session.settings.isSkipped(`${name}/${operation.id}`);
      if (!isSkipped) probes.set(name, await send(BAD_KEYS[name].key));
    }
    return probes;
  }

  /** Judges a valid write and its twins with bad keys. If the valid one was not accepted, it says why. */
  async #judgeResponses(probes: BadKeyProbes, valid: Exchange): Promise<string | undefined> {
    const { id } = valid.request.operation;
    for (const [name, probe] of probes) {
      const { label } = BAD_KEYS[name];
      await this.#outcomes.judge(`${name}/${id}`, () => judgeKeyRefusal(probe, label, async () => valid));
    }
    const { session, watchlist } = this.#collection;
    const judge = (): void => judgeAccepted(session.model, valid);
    const namesIds = valid.request.operation !== watchlist.operations.create;
    await this.#outcomes.judge(`route/answers/${id}`, namesIds ? () => judgeByIds(watchlist, judge) : judge);
    return (await outcomeOf(judge))?.message;
  }

  #judge(rule: string, operation: Operation, judge: () => unknown): Promise<void> {
    return this.#outcomes.judge(`writes/${rule}/${operation.id}`, () =>
      judgeByIds(this.#collection.watchlist, judge),
    );
  }

  async #judgeStatistic(): Promise<void> {
    const [collection, start] = [this.#collection, this.#tallyAtStart];
    if (start)
      await this.#judge("stats", collection.watchlist.operations.create, () =>
        judgeStatistic(collection, start),
      );
  }

  async #ownIds(): Promise<[Id, ...Id[]]> {
    const [first, ...rest] = (await this.#collection.list()).ids;
    return first === undefined ? skip("the suite's own record is not listed with an id") : [first, ...rest];
  }
}

/** Judges one rule on a write operation. It runs the kind's cycle first, unless another check has. */
export async function judgeWrite(session: Session, operation: Operation, rule: string): Promise<void> {
  const kind = operation.watchlist?.kind ?? skip("the contract does not say how to undo this write");
  const runCycle = (outcomes: SharedOutcomes): Promise<void> =>
    sandboxOf(session).alone(kind, (collection) => new Cycle(collection, outcomes).run());
  const outcomes = await session.once(`cycle ${kind}`, () => SharedOutcomes.of(runCycle));
  outcomes.throwUnlessPassed(`${rule}/${operation.id}`);
}
