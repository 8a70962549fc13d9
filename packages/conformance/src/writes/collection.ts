// The groups, or the entries of one kind, with a record of which of them this run made.
import { findingOf, listOf, skip } from "../check.ts";
import { type Operation, watchlistOperation } from "../contract.ts";
import { type Call, type Exchange, isInDoubt, isSuccess, type KeyUse } from "../exchange.ts";
import { groupField, groupOf } from "../filter.ts";
import { asParameter, fieldOf, isObject, stringsIn } from "../json.ts";
import type { Session } from "../session.ts";
import { isMarked, reservedValue, valueFieldOf } from "./reserved.ts";

export type Id = string | number;
export interface Write {
  value: string;
  exchange: Exchange;
}

export interface Listing {
  exchange: Exchange;
  all: unknown[];
  /** Those that this run made, and their ids. */
  own: unknown[];
  ids: Id[];
}

const batchSize = 50;
const lateCreateMs = 2000;

/** The id that a delete takes. A near name is accepted only where it cannot be another thing's id. */
export function idOf(kind: string, record: unknown): Id | undefined {
  if (kind === "group") return asParameter(fieldOf(record, "id"));
  const names = isObject(record) ? Object.keys(record) : [];
  const name = names.includes("id")
    ? "id"
    : names.find((each) => new RegExp(`^(entry|${kind})?_?id$`, "i").test(each));
  const id = asParameter(fieldOf(record, name ?? "id"));
  return id && /^\d{1,15}$/.test(id) ? Number(id) : undefined;
}

export const holds = (record: unknown, value: string): boolean =>
  stringsIn(record).some((text) => (isMarked(value) ? text.toLowerCase().includes(value) : text === value));

export const describeItem = (kind: string, id: Id | undefined, value?: string): string =>
  [kind, id === undefined ? [] : `with id ${id}`, value ? `(${value})` : []].flat().join(" ");

/** In small batches and then one by one, since a server may limit a batch or refuse it whole. */
export async function deleteAll(session: Session, kind: string, ids: Id[]): Promise<void> {
  const operation = watchlistOperation(kind, "delete");
  const remove = async (batch: Id[]): Promise<boolean> => {
    const answer = await session.send({ operation, body: { ids: batch }, purpose: "cleanup" });
    return isSuccess(answer) && fieldOf(answer.json, "success") !== false;
  };
  for (let start = 0; start < ids.length; start += batchSize) {
    const batch = ids.slice(start, start + batchSize);
    if ((await remove(batch)) || batch.length === 1) continue;
    const refusals: Id[] = [];
    for (const id of batch) if (refusals.length < 3 && !(await remove([id]))) refusals.push(id);
  }
}

export class Collection {
  readonly kind: string;
  readonly operations: Record<"list" | "create" | "update" | "delete", Operation>;
  readonly #session: Session;
  readonly #run: string;
  readonly #group: string | undefined;
  /** What was there before the first write. None of it is ever changed or deleted. */
  readonly #foreign: unknown[];
  readonly #foreignIds: Set<Id | undefined>;
  readonly #values: string[] = [];
  readonly #returnedIds = new Set<Id | undefined>();
  /** Creates that took or may have taken effect, and have not been seen to be removed. */
  readonly #unremoved = new Map<string, Id | undefined>();
  /** Until when a create may yet land: one whose answer was lost, or that was accepted and not seen. */
  settlesAt = 0;
  /** The last removal left records that it had named by id. */
  resistsRemoval = false;

  constructor(session: Session, kind: string, run: string, foreign: unknown[], group?: string) {
    const operation = (action: keyof Collection["operations"]): Operation => watchlistOperation(kind, action);
    this.kind = kind;
    this.operations = {
      list: operation("list"),
      create: operation("create"),
      update: operation("update"),
      delete: operation("delete"),
    };
    this.#session = session;
    this.#run = run;
    this.#group = group;
    this.#foreign = foreign;
    this.#foreignIds = new Set(foreign.flatMap((record) => idOf(kind, record) ?? []));
    if (foreign.length > 0 && this.#foreignIds.size === 0)
      skip(`${kind} entries are listed without ids, so a new one could not be removed`);
  }

  /** It takes the marker, or two of three signs, so that one wrong answer cannot condemn another's entry. */
  isOwn(record: unknown): boolean {
    const id = idOf(this.kind, record);
    if (this.#foreignIds.has(id)) return false;
    const texts = stringsIn(record);
    if (texts.some(isMarked) && this.#values.some((value) => isMarked(value) && holds(texts, value)))
      return true;
    if (this.kind === "group") return false;
    const signs = [
      texts.some((text) => this.#values.includes(text)),
      this.#returnedIds.has(id),
      this.isInOwnGroup(record),
    ];
    return signs.filter(Boolean).length >= 2;
  }

  showsValue(record: unknown): boolean {
    return this.#values.some((value) => holds(record, value));
  }

  isInOwnGroup(record: unknown): boolean {
    return (groupOf(record) ?? this.#group) === this.#group;
  }

  async list(purpose?: Call["purpose"]): Promise<Listing> {
    const exchange = await this.#session.send({ operation: this.operations.list, purpose });
    const all = listOf(exchange);
    const own = all.filter((record) => this.isOwn(record));
    return { exchange, all, own, ids: [...new Set(own.flatMap((record) => idOf(this.kind, record) ?? []))] };
  }

  async isListed(value: string): Promise<boolean> {
    return (await this.list()).all.some((record) => holds(record, value));
  }

  async create(key?: KeyUse): Promise<Write> {
    const { value, body } = this.#newBody();
    this.#unremoved.set(value, undefined);
    // The service has no idempotency keys: a repeated create could store the entry twice.
    const mayRepeat = async (): Promise<boolean> => !(await this.isListed(value));
    const exchange = await this.#session.send({ operation: this.operations.create, body, key, mayRepeat });
    if (exchange.followsDoubt || isInDoubt(exchange)) this.expectLateCreate();
    const id = idOf(this.kind, exchange.json) ?? idOf(this.kind, fieldOf(exchange.json, "data"));
    if (isSuccess(exchange) && id !== undefined && !this.#foreignIds.has(id)) {
      this.#returnedIds.add(id);
      this.#unremoved.set(value, id);
    } else if (!isSuccess(exchange) && !isInDoubt(exchange)) this.#unremoved.delete(value);
    return { value, exchange };
  }

  expectLateCreate(): void {
    this.settlesAt = Date.now() + lateCreateMs;
  }

  async update(id: Id, key?: KeyUse): Promise<Write> {
    const { value, body } = this.#newBody();
    const exchange = await this.#session.send({
      operation: this.operations.update,
      params: { id: `${id}` },
      body,
      key,
    });
    return { value, exchange };
  }

  delete(ids: Id[], options?: Pick<Call, "key" | "purpose">): Promise<Exchange> {
    return this.#session.send({ operation: this.operations.delete, body: { ids }, ...options });
  }

  /** Removes all that this run made here, and describes what is left. */
  async removeOwn(): Promise<string[]> {
    if (this.#values.length === 0) return [];
    let listed = await this.#tryList();
    for (let pass = 0; pass < 2; pass++) {
      const ids = [
        ...new Set([...(listed?.ids ?? []), ...(pass === 0 ? this.#unlistedIds(listed?.all) : [])]),
      ];
      if (ids.length === 0) break;
      await deleteAll(this.#session, this.kind, ids);
      listed = await this.#tryList();
    }
    if (!listed) return this.unremoved();
    const { ids: kept } = listed;
    this.resistsRemoval = kept.length > 0;
    this.forget([...this.#returnedIds].filter((id) => id !== undefined && !kept.includes(id)));
    const left = listed.own.map((record) =>
      describeItem(
        this.kind,
        idOf(this.kind, record),
        this.#values.find((value) => holds(record, value)),
      ),
    );
    // An entry that shows neither its value nor a known id can only be counted.
    const isUnaccounted = listed.all.length - listed.own.length > this.#foreign.length;
    for (const [value, id] of this.#unremoved) {
      if (listed.own.some((record) => holds(record, value))) continue;
      if (id === undefined && isUnaccounted) left.push(`perhaps ${describeItem(this.kind, id, value)}`);
      else this.#unremoved.delete(value);
    }
    return left;
  }

  /** What may be left, as far as can be said without the server. */
  unremoved(): string[] {
    return [...this.#unremoved].map(([value, id]) => `perhaps ${describeItem(this.kind, id, value)}`);
  }

  /** Notes that these were seen to go. A server may give their ids to another's entries. */
  forget(ids: (Id | undefined)[]): void {
    for (const id of ids) this.#returnedIds.delete(id);
    for (const [value, id] of this.#unremoved) {
      if (id !== undefined && ids.includes(id)) this.#unremoved.delete(value);
    }
  }

  /** Ids that creates returned and no list shows: the list may be what is wrong. */
  #unlistedIds(all: unknown[] = []): Id[] {
    const listedIds = new Set(all.map((record) => idOf(this.kind, record)));
    return [...this.#unremoved.values()].flatMap((id) => (id === undefined || listedIds.has(id) ? [] : id));
  }

  async #tryList(): Promise<Listing | undefined> {
    let listed: Listing | undefined;
    await findingOf(async () => {
      listed = await this.list("cleanup");
    });
    return listed;
  }

  #newBody(): { value: string; body: object } {
    const value = reservedValue(this.kind, this.#run, [...stringsIn(this.#foreign), ...this.#values]);
    this.#values.push(value);
    return { value, body: { [valueFieldOf(this.kind)]: value, [groupField]: this.#group } };
  }
}
