// The groups, or the entries of one kind, as this server spells them.
import {
  entryKindByName,
  flatten,
  type Model,
  type Operation,
  objectOf,
  ownValue,
  valueAt,
  type WatchlistAction,
  watchlistOperation,
  withValueAt,
} from "@threat-intel/model";
import { asParameter, fieldOf } from "../json.ts";

/** A group's id is text, and an entry's is a number. */
export type Id = string | number;

const firstRequiredField = ({ requestBody }: Operation): string =>
  flatten(requestBody?.schema).required[0] ?? "";

function asEntryId(value: unknown): number | undefined {
  const text = asParameter(value) ?? "";
  return /^\d{1,15}$/.test(text) ? Number(text) : undefined;
}

/** Whether a profile shapes the operation's request body. */
export const hasProfileBody = ({ dialect }: Operation): boolean =>
  Object.keys({ ...dialect.bodyNames, ...dialect.bodyConstants }).length > 0;

export class Watchlist {
  /** `group`, or a kind of entry. */
  readonly kind: string;
  readonly isEntry: boolean;
  readonly operations: Record<"list" | "create" | "update" | "delete", Operation>;
  /** The contract's names. A group has no `groupField`. */
  readonly valueField: string;
  readonly idField: string;
  readonly groupField: string;
  #learntIdPath: string | undefined;

  constructor(model: Model, kind: string) {
    const operation = (action: WatchlistAction): Operation => watchlistOperation(model, kind, action);
    const [list, create] = [operation("list"), operation("create")];
    this.kind = kind;
    this.isEntry = kind !== "group";
    this.operations = { list, create, update: operation("update"), delete: operation("delete") };
    const entryKind = this.isEntry ? entryKindByName(model, kind) : undefined;
    this.valueField = entryKind?.valueField ?? firstRequiredField(create);
    this.idField = entryKind?.idField ?? list.dialect.recordId[0] ?? "";
    this.groupField = entryKind?.groupField ?? "";
  }

  /** The contract's example of a value, which shows its form. */
  get exampleValue(): string {
    return String(fieldOf(this.operations.create.requestBody?.examples[0], this.valueField));
  }

  /** Where a profile says that a listed record has this field of the contract. */
  profilePath(field: string): string | undefined {
    return ownValue(this.operations.list.dialect.recordNames, field);
  }

  get hasProfileBodies(): boolean {
    return hasProfileBody(this.operations.create) || hasProfileBody(this.operations.update);
  }

  /** For `--learn`, which sees how an empty list names its ids only once it has created an entry. */
  learnIdPath(path: string): void {
    this.#learntIdPath = path;
  }

  /** Without the profile, the suite could not tell these records' ids. */
  get needsProfileForIds(): boolean {
    return !this.#looksLikeId(this.profilePath(this.idField) ?? this.idField);
  }

  listedValue(record: unknown): unknown {
    return this.#field(record, this.valueField);
  }

  groupOf(record: unknown): string | undefined {
    return this.isEntry ? asParameter(this.#field(record, this.groupField)) : undefined;
  }

  /** The id that an update and a delete take. */
  idOf(record: unknown): Id | undefined {
    if (!this.isEntry) return asParameter(fieldOf(record, this.idField));
    const path = this.profilePath(this.idField) ?? this.#learntIdPath;
    const named = path === undefined ? undefined : asEntryId(valueAt(record, path));
    const plain = asEntryId(fieldOf(record, this.idField));
    // One of the two is not the id, and a delete with it could hit someone else's entry.
    if (named !== undefined && plain !== undefined && named !== plain) return undefined;
    const similar = Object.keys(objectOf(record)).find((name) => this.#looksLikeId(name));
    const hasPlain = fieldOf(record, this.idField) !== undefined;
    return named ?? (hasPlain ? plain : asEntryId(fieldOf(record, similar ?? this.idField)));
  }

  /** The id in the response to a create, wrapped or not. */
  createdId(body: unknown): Id | undefined {
    const places = [valueAt(body, this.operations.create.dialect.recordPath), body, fieldOf(body, "data")];
    return places.map((record) => this.idOf(record)).find((id) => id !== undefined);
  }

  /** A body in the operation's dialect. A value of `undefined` leaves its field out. */
  writeBody({ dialect }: Operation, value: unknown, groupId: string | undefined): unknown {
    const pathOf = (field: string): string => ownValue(dialect.bodyNames, field) ?? field;
    const fields: [string, unknown][] = [
      [pathOf(this.valueField), value],
      ...Object.entries(dialect.bodyConstants),
    ];
    if (this.isEntry) fields.push([pathOf(this.groupField), groupId]);
    return fields.reduce<unknown>((body, [path, each]) => withValueAt(body, path, each), {});
  }

  deleteBody(ids: Id[]): unknown {
    return { [firstRequiredField(this.operations.delete)]: ids };
  }

  #field(record: unknown, field: string): unknown {
    const path = this.profilePath(field);
    const named = path === undefined ? undefined : valueAt(record, path);
    return named === undefined ? fieldOf(record, field) : named;
  }

  /** A similar name is accepted only if it cannot be the id of something else. */
  #looksLikeId(name: string): boolean {
    return new RegExp(`^(entry|${this.kind})?_?id$`, "i").test(name);
  }
}
