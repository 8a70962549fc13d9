// Works out which lists make up a dataset.
import {
  type Dataset,
  entryKindByName,
  type JsonObject,
  type Model,
  mayBeInactive,
} from "@threat-intel/model";
import { fold } from "@threat-intel/text/fold";
import { FindingsError } from "../errors.ts";
import type { Account, Entry } from "./account.ts";

export interface Scope {
  name: string;
  /** The parameters of each request. A list that is asked for by id has one for each group that watches the value. */
  inputs: JsonObject[];
  /** The inputs cover the scope, so what they do not list is gone. */
  isWhole: boolean;
  /** The status of an entry for it that may grant no scope. */
  inactiveStatus?: string;
}

export interface Scopes {
  scopes: Scope[];
  /** They are all the scopes that the account has. */
  areAll: boolean;
  /** Why some, or all, could not be read. */
  error?: Error | undefined;
}

type Part = "value" | "id" | "group";
type Input = NonNullable<Dataset["input"]>;

function unreadableEntries(model: Model, kind: string, lacking: Part[]): Error {
  const { valueField, idField, groupField } = entryKindByName(model, kind);
  const names = lacking.map((part) => ({ value: valueField, id: idField, group: groupField })[part]);
  return new FindingsError(
    `The service lists ${kind} entries without ${names.join(" or ")}. Those are left out. To fit this server, run: threat-intel profile learn FILE`,
  );
}

function scopesOfEntries(input: Input, entries: Entry[], isChosen: (entry: Entry) => boolean): Scope[] {
  const scopes = new Map<string, Scope>();
  const isById = input.entryField === "id";
  for (const entry of entries) {
    const name = fold(entry.value ?? "");
    const scope = scopes.get(name) ?? { name, inputs: [], isWhole: true };
    scopes.set(name, scope);
    if (mayBeInactive(entry.status)) scope.inactiveStatus = entry.status;
    const parameters = { [input.parameter]: entry[input.entryField] };
    if (isChosen(entry)) scope.inputs = isById ? [...scope.inputs, parameters] : [parameters];
    else if (isById) scope.isWhole = false;
  }
  return [...scopes.values()];
}

export function scopesOf(
  { input }: Dataset,
  model: Model,
  account: Account,
  groupIds: Set<string> | undefined,
): Scopes {
  if (!input) return { scopes: [{ name: "account", inputs: [{}], isWhole: true }], areAll: true };
  const entries = account.get(input.kind);
  if (!Array.isArray(entries)) return { scopes: [], areAll: false, error: entries };

  const needed = new Set<Part>(["value", input.entryField]);
  if (groupIds) needed.add("group");
  const isChosen = (entry: Entry): boolean =>
    [...needed].every((part) => entry[part]) && (groupIds?.has(entry.group ?? "") ?? true);
  const all = scopesOfEntries(input, entries, isChosen);
  const lacking = [...needed].filter((part) => !entries.every((entry) => entry[part]));
  return {
    scopes: all.filter(({ inputs }) => inputs.length > 0),
    areAll: all.every(({ inputs, isWhole }) => inputs.length > 0 && isWhole),
    error: lacking.length > 0 ? unreadableEntries(model, input.kind, lacking) : undefined,
  };
}
