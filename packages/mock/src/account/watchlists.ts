// The store of groups and entries. It keeps them under the contract's field names, whatever the profile.

import { type JsonObject, type Model, watchlistOperation } from "@threat-intel/model";
import { groupKindOf, type Kind } from "../kinds.ts";
import { scopeOf } from "./scope.ts";

/** The groups, or the entries of one kind, by id. An id is never given out twice. */
export class Table {
  readonly kind: Kind;
  readonly items = new Map<unknown, JsonObject>();
  /** The fields that the service fills in, from the contract's example. */
  readonly defaults: JsonObject;
  readonly #hasTextIds: boolean;
  #lastNumber = 0;
  #watched: Set<string> | undefined;

  constructor(model: Model, kind: Kind) {
    const { responses, success } = watchlistOperation(model, kind.name, "create");
    this.defaults = { ...(responses[success.status]?.examples[0] as JsonObject) };
    this.kind = kind;
    const id = watchlistOperation(model, kind.name, "update").parameters.find((each) => each.in === "path");
    this.#hasTextIds = id?.schema.type === "string";
  }

  /** Keeps an id that a scenario chose from being given out. */
  reserve(id: unknown): void {
    const number = /^(?:grp-)?(\d{1,15})$/.exec(String(id))?.[1];
    this.#lastNumber = Math.max(this.#lastNumber, Number(number ?? 0));
  }

  /** Adds an item, or changes the one with this id. */
  save(fields: JsonObject, id: unknown = this.#nextId()): JsonObject {
    const item = { ...(this.items.get(id) ?? this.defaults), ...fields };
    item[this.kind.idField] = id;
    this.items.set(id, item);
    this.#watched = undefined;
    return item;
  }

  remove(id: unknown): boolean {
    this.#watched = undefined;
    return this.items.delete(id);
  }

  /** The values of the items, each once, in the form that `scopeOf` gives. After a write it is a new set. */
  get watched(): Set<string> {
    this.#watched ??= new Set(Array.from(this.items.values(), (item) => scopeOf(item[this.kind.valueField])));
    return this.#watched;
  }

  #nextId(): string | number {
    this.#lastNumber++;
    if (!this.#hasTextIds) return this.#lastNumber;
    return `${this.kind.name === "group" ? "grp-" : ""}${this.#lastNumber}`;
  }
}

export class Watchlists {
  readonly groups: Table;
  readonly #entries: Map<string, Table>;

  constructor(model: Model) {
    this.groups = new Table(model, groupKindOf(model));
    this.#entries = new Map(model.entryKinds.map((kind) => [kind.name, new Table(model, kind)]));
  }

  /** The table of a kind of entry, or of `group`. */
  of(kindName: string): Table {
    return this.#entries.get(kindName) ?? this.groups;
  }

  /** Removes the entries whose group is gone. */
  removeOrphans(): void {
    for (const table of this.#entries.values()) {
      const { groupField = "" } = table.kind;
      for (const [id, entry] of table.items) if (!this.groups.items.has(entry[groupField])) table.remove(id);
    }
  }
}
