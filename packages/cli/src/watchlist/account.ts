// The account's watchlists, through the client. Most entry fields are assumed, so none is trusted to be there.
import type { Client } from "@threat-intel/client";
import {
  type EntryKind,
  entryKindByName,
  isObject,
  type Model,
  statusOfEntry,
  watchlistOperation,
} from "@threat-intel/model";
import { CannotRunError } from "../errors.ts";

export interface Group {
  id: string;
  name: string;
}

export interface AccountEntry {
  kind: string;
  id: number | string;
  value: string;
  groupId: string;
  status?: string | undefined;
}

/** An id is unique only within its kind. */
export const identityOf = ({ kind, id }: AccountEntry): string => `${kind} ${id}`;

export interface EntryList {
  entries: AccountEntry[];
  /** Says what is wrong with the other entries, if some could not be read. */
  problem?: string;
}

const MAX_KEYS_NAMED = 20;

type Fields = Record<string, unknown>;
type Method = (...inputs: unknown[]) => Promise<unknown>;

const isGiven = (value: unknown): value is number | string =>
  typeof value === "number" || (typeof value === "string" && value !== "");

const fieldsOf = (record: unknown): Fields => (isObject(record) ? record : {});

function describeShape(what: string, needed: string[], records: unknown[]): string {
  const missing = needed.filter((field) => records.some((record) => !isGiven(fieldsOf(record)[field])));
  const keys = new Set(records.flatMap((record) => Object.keys(fieldsOf(record))));
  const found = keys.size > 0 ? `the keys ${[...keys].slice(0, MAX_KEYS_NAMED).join(", ")}` : "no keys";
  return `The service lists ${what} without ${missing.join(" or ")}. They have ${found}.`;
}

/** A BIN that comes as a JSON number has lost its leading zeros. */
function valueText(kind: string, value: number | string): string {
  const text = String(value);
  return kind === "bin" && typeof value === "number" ? text.padStart(text.length > 6 ? 8 : 6, "0") : text;
}

function readEntry(
  { name: kind, valueField, idField, groupField }: EntryKind,
  record: unknown,
): AccountEntry | undefined {
  const { [valueField]: value, [idField]: id, [groupField]: groupId } = fieldsOf(record);
  if (!isGiven(value) || !isGiven(id) || !isGiven(groupId)) return undefined;
  return { kind, id, value: valueText(kind, value), groupId: String(groupId), status: statusOfEntry(record) };
}

function readListing(kind: EntryKind, records: unknown[]): EntryList {
  const entries = records.flatMap((record) => readEntry(kind, record) ?? []);
  // A delete by such an id would take other entries with it.
  if (new Set(entries.map(({ id }) => id)).size < entries.length) {
    return { entries: [], problem: `The service lists ${kind.name} entries that share an ${kind.idField}.` };
  }
  if (entries.length === records.length) return { entries };
  const unreadable = records.filter((record) => !readEntry(kind, record));
  const needed = [kind.valueField, kind.idField, kind.groupField];
  return { entries, problem: describeShape(`${kind.name} entries`, needed, unreadable) };
}

export class WatchlistAccount {
  readonly #client: Client;
  readonly #model: Model;

  constructor(client: Client, model: Model) {
    this.#client = client;
    this.#model = model;
  }

  async listGroups(): Promise<Group[]> {
    const groups = await this.#client.watchlists.groups.list();
    if (groups.every((group) => isGiven(group?.id) && typeof group.name === "string")) {
      return groups.map(({ id, name }) => ({ id: String(id), name }));
    }
    const problem = describeShape("groups", ["id", "name"], groups);
    throw new CannotRunError(
      `${problem} The specification states both, so run threat-intel-conformance against it.`,
    );
  }

  /** The new group's id, if the response gives it. */
  async createGroup(name: string): Promise<string | undefined> {
    const { id } = await this.#client.watchlists.groups.create({ name });
    return isGiven(id) ? String(id) : undefined;
  }

  async listEntries(kind: string): Promise<EntryList> {
    return readListing(entryKindByName(this.#model, kind), (await this.#method(kind, "list")()) as unknown[]);
  }

  /** The new entry's id, if the response gives it. */
  async createEntry(entry: Omit<AccountEntry, "id">): Promise<string | undefined> {
    const created = await this.#method(entry.kind, "create")(this.#bodyOf(entry));
    const id = fieldsOf(created)[entryKindByName(this.#model, entry.kind).idField];
    return isGiven(id) ? String(id) : undefined;
  }

  async updateEntry(entry: AccountEntry): Promise<void> {
    await this.#method(entry.kind, "update")(entry.id, this.#bodyOf(entry));
  }

  /** The number that the service says it removed. */
  async deleteEntries(kind: string, ids: AccountEntry["id"][]): Promise<unknown> {
    return ((await this.#method(kind, "delete")(ids)) as Fields).count;
  }

  /** Neither the specification nor a profile shows the body that creates this kind of entry. */
  isCreateBodyAssumed(kind: string): boolean {
    const { stated } = watchlistOperation(this.#model, kind, "create");
    return !stated.requestBody && !this.#model.profile?.entries?.[kind]?.create;
  }

  #bodyOf({ kind, value, groupId }: Omit<AccountEntry, "id">): Fields {
    const { valueField, groupField } = entryKindByName(this.#model, kind);
    return { [valueField]: value, [groupField]: groupId };
  }

  #method(kind: string, action: "list" | "create" | "update" | "delete"): Method {
    const path = watchlistOperation(this.#model, kind, action).clientMethod.split(".");
    return path.reduce((parent: unknown, name) => (parent as Fields)[name], this.#client) as Method;
  }
}
