// Takes one kind through create, update and delete, once, and keeps a verdict for each check that rests on it.
import { bodyOf, type Finding, fail, findingOf, skip } from "../check.ts";
import type { Operation } from "../contract.ts";
import { type Exchange, isRefusal, isSuccess, type KeyUse } from "../exchange.ts";
import { judgeGroupFilter } from "../filter.ts";
import { fieldOf } from "../json.ts";
import { judgeKeyRefusal, keyRules } from "../refusal.ts";
import type { Session } from "../session.ts";
import { type Collection, type Id, idOf, type Write } from "./collection.ts";
import { sandboxOf } from "./sandbox.ts";
import {
  judgeAnswer,
  judgeCount,
  judgeCreated,
  judgeDeleted,
  judgeNothingStored,
  judgeStatistic,
  judgeUpdated,
  type Tally,
  tally,
} from "./steps.ts";

const severity = (finding?: Finding): number =>
  ["skipped", undefined, "warned", "failed"].indexOf(finding?.status);

class Cycle {
  readonly verdicts = new Map<string, Finding | undefined>();
  readonly #session: Session;
  readonly #collection: Collection;
  #start: Tally | undefined;

  constructor(session: Session, collection: Collection) {
    this.#session = session;
    this.#collection = collection;
  }

  async run(): Promise<void> {
    await this.#create();
    await this.#update();
    await this.#delete();
  }

  /** A check may be judged at several points, and keeps its gravest verdict. */
  async #judge(name: string, operation: Operation, judge: () => unknown): Promise<void> {
    const id = `${name}/${operation.id}`;
    const finding = await findingOf(judge);
    if (!this.verdicts.has(id) || severity(finding) > severity(this.verdicts.get(id)))
      this.verdicts.set(id, finding);
  }

  /** Sends a write without a valid key. It is on the suite's own data, so it is harmless if accepted. */
  async #probeKeys(
    operation: Operation,
    send: (key: KeyUse) => Promise<Exchange>,
  ): Promise<(withKey: Exchange) => Promise<void>> {
    const probes: { name: string; label: string; probe: Exchange }[] = [];
    for (const [name, { key, label }] of Object.entries(keyRules)) {
      if (!this.#session.settings.isSkipped(`${name}/${operation.id}`))
        probes.push({ name, label, probe: await send(key) });
    }
    return async (withKey) => {
      for (const { name, label, probe } of probes) {
        await this.#judge(name, operation, () => judgeKeyRefusal(probe, label, async () => withKey));
      }
      await this.#judge("route/answers", operation, () => judgeAnswer(withKey));
    };
  }

  async #ownIds(): Promise<[Id, ...Id[]]> {
    const [first, ...rest] = (await this.#collection.list()).ids;
    return first === undefined ? skip("the suite's own record is not listed with an id") : [first, ...rest];
  }

  async #judgeStatistic(): Promise<void> {
    const [collection, start] = [this.#collection, this.#start];
    if (!start) return;
    await this.#judge("writes/stats", collection.operations.create, () =>
      judgeStatistic(this.#session, collection, start),
    );
  }

  async #create(): Promise<void> {
    const [session, collection] = [this.#session, this.#collection];
    const { create, list } = collection.operations;
    const isEntry = collection.kind !== "group";
    const writes: Write[] = [];
    const send = async (key?: KeyUse): Promise<Write> => {
      const write = await collection.create(key);
      writes.push(write);
      return write;
    };
    const judgeKeys = await this.#probeKeys(create, async (key) => (await send(key)).exchange);
    const judgeRefusals = () =>
      this.#judge("writes/refused", create, () => judgeNothingStored(collection, writes));
    await judgeRefusals();
    await collection.removeOwn();

    await findingOf(async () => {
      if (isEntry) this.#start = await tally(session, collection);
    });
    const before = await collection.list();
    const first = await send();
    await judgeKeys(first.exchange);
    if (!isSuccess(first.exchange)) {
      await judgeRefusals();
      const finding = await findingOf(() => judgeAnswer(first.exchange));
      skip(`no ${collection.kind} could be created: ${finding?.message}`);
    }
    await this.#judge("writes/shown", create, () => judgeCreated(session, collection, first, before));
    // Two more, where there is room, show whether an update or a delete touches only what it names.
    if ((await collection.list()).ids.length > 0 && isSuccess((await send()).exchange)) await send();
    if (writes.slice(-2).some(({ exchange }) => isRefusal(exchange))) await judgeRefusals();
    await this.#judgeStatistic();
    if (!isEntry) return;
    const group = await sandboxOf(session).groupId();
    await this.#judge("writes/filter", create, () => judgeGroupFilter(session, list, async () => [group]));
  }

  async #update(): Promise<void> {
    const collection = this.#collection;
    const { update } = collection.operations;
    const ids = await this.#ownIds();
    const id = ids[1] ?? ids[0];
    const judgeKeys = await this.#probeKeys(update, async (key) => {
      const write = await collection.update(id, key);
      await this.#judge("writes/refused", update, () => judgeNothingStored(collection, [write]));
      return write.exchange;
    });
    const before = await collection.list();
    // A server that wrongly took a probe may have given the record a new id.
    const write = await collection.update(before.ids.includes(id) ? id : (await this.#ownIds())[0]);
    await judgeKeys(write.exchange);
    await this.#judge("writes/shown", update, async () => {
      if (!isSuccess(write.exchange))
        skip((await findingOf(() => judgeAnswer(write.exchange)))?.message ?? "");
      await judgeUpdated(this.#session, collection, write, before);
    });
  }

  async #delete(): Promise<void> {
    const [session, collection] = [this.#session, this.#collection];
    const operation = collection.operations.delete;
    const [target] = await this.#ownIds();
    const judgeKeys = await this.#probeKeys(operation, async (key) => {
      const wasThere = (await collection.list()).ids.includes(target);
      const probe = await collection.delete([target], { key });
      await this.#judge("writes/refused", operation, async () => {
        if (!isRefusal(probe) || !wasThere) skip("no write was refused");
        if (!(await collection.list()).ids.includes(target))
          fail(`the delete was refused with ${probe.status}, yet the record is gone`, probe);
      });
      return probe;
    });
    const remove = async (asked: Id[], before: Id[], purpose?: "unstated"): Promise<Exchange> => {
      const exchange = await collection.delete(asked, { purpose });
      const isDeclined = purpose && (!isSuccess(exchange) || fieldOf(exchange.json, "success") === false);
      if (isDeclined) return exchange;
      await this.#judge("writes/shown", operation, () => {
        bodyOf(exchange);
        // What becomes of a batch with an unknown id is not shown, but its count must be true.
        return purpose ?? judgeDeleted(session, collection, exchange, asked, before);
      });
      await this.#judge("writes/count", operation, () => {
        bodyOf(exchange);
        return judgeCount(session, collection, exchange, before);
      });
      return exchange;
    };

    if ((await collection.list()).ids.length === 0) await collection.create();
    const [gone, ...others] = await this.#ownIds();
    // With two in the batch and one left out, a count of 1 and a delete of everything both show.
    const batch = others.length > 1 ? [gone, ...others.slice(0, 1)] : [gone];
    await judgeKeys(await remove(batch, [gone, ...others]));
    await this.#judgeStatistic();
    // With an id that is gone, a count that only repeats the length of the batch shows.
    const { ids, all } = await collection.list();
    if (all.some((record) => idOf(collection.kind, record) === gone)) return;
    await remove([gone, ...ids], ids, "unstated");
    const left = (await collection.list()).ids;
    collection.forget(ids.filter((id) => !left.includes(id)));
  }
}

/** Gives the verdict of one check on a write operation, running its kind's cycle if no check has yet. */
export async function judgeWrite(session: Session, operation: Operation, name: string): Promise<void> {
  const kind = operation.watchlist?.kind ?? skip("the contract does not say how to undo this write");
  const { verdicts, halt } = await session.once(`cycle ${kind}`, async () => {
    let cycle: Cycle | undefined;
    const halt = await findingOf(() =>
      sandboxOf(session).alone(kind, (collection) => {
        cycle = new Cycle(session, collection);
        return cycle.run();
      }),
    );
    return { verdicts: cycle?.verdicts, halt };
  });
  const id = `${name}/${operation.id}`;
  if (!verdicts?.has(id)) skip(halt?.message ?? "what it needs could not be read");
  const finding = verdicts.get(id);
  if (finding) throw finding;
}
