// The store: the account's groups and entries.
import { type EntryKind, entryKinds, type Fields, operations } from "./contract.ts";

/** The items of one kind, by id. An id is never given out twice. */
export class Table {
  readonly items = new Map<unknown, Fields>();
  readonly valueField: string;
  readonly #kind: string;
  /** The contract's example, for the fields that the service fills in. */
  readonly #defaults: Fields;
  #lastNumber = 0;
  #watched: Set<string> | undefined;

  constructor(kind: string, valueField: string) {
    const create = operations.find(
      ({ watchlist }) => watchlist?.kind === kind && watchlist.action === "create",
    );
    this.#defaults = create?.examples[create.status] as Fields;
    this.#kind = kind;
    this.valueField = valueField;
  }

  /** Keeps an id that a scenario chose from being given out. */
  reserve(id: unknown): void {
    const number = /^(?:grp-)?(\d{1,15})$/.exec(String(id))?.[1];
    this.#lastNumber = Math.max(this.#lastNumber, Number(number ?? 0));
  }

  /** Adds an item, or changes the one with this id. */
  save(fields: Fields, id: unknown = this.#nextId()): Fields {
    const item = { ...(this.items.get(id) ?? this.#defaults), ...fields, id };
    this.items.set(id, item);
    this.#watched = undefined;
    return item;
  }

  remove(id: unknown): boolean {
    this.#watched = undefined;
    return this.items.delete(id);
  }

  /** The values of the items, each once, in the form that `scopeOf` gives. */
  get watched(): Set<string> {
    this.#watched ??= new Set(Array.from(this.items.values(), (item) => scopeOf(item[this.valueField])));
    return this.#watched;
  }

  #nextId(): string | number {
    this.#lastNumber++;
    return this.#kind === "group" ? `grp-${this.#lastNumber}` : this.#lastNumber;
  }
}

/** A domain, a BIN or an address, without what makes no difference to scope. */
export const scopeOf = (value: unknown): string => String(value).trim().toLowerCase().replace(/\.$/, "");

/** The scope of a domain, or of an address at it. */
export const domainOf = (value: unknown): string => {
  const scope = scopeOf(value);
  return scope.slice(scope.lastIndexOf("@") + 1);
};

export class Watchlists {
  readonly groups = new Table("group", "name");
  readonly #entries = new Map(entryKinds.map(({ kind, valueField }) => [kind, new Table(kind, valueField)]));

  /** The table of a kind of entry, or of `group`. */
  of(kind: EntryKind["kind"]): Table {
    return this.#entries.get(kind) ?? this.groups;
  }

  /** Removes the entries whose group is gone. */
  removeOrphans(): void {
    for (const table of this.#entries.values())
      for (const [id, entry] of table.items) if (!this.groups.items.has(entry.watchlistid)) table.remove(id);
  }
}
