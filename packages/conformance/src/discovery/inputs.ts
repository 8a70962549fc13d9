// The inputs that reads need, such as a BIN: how a user names them, and how they are found in records.
import {
  isObject,
  type Model,
  type Operation,
  operationById,
  ownValue,
  type Parameter,
  requiredParameters,
  valueAt,
} from "@threat-intel/model";
import { asParameter, fieldOf } from "../json.ts";

/** How sure it is that a request's inputs are valid, from least to most. `listed` means by the contract's field. */
export const ORIGINS = ["example", "guessed", "supplied", "listed", "none-needed"] as const;
export type Origin = (typeof ORIGINS)[number];

export interface Input {
  origin: Origin;
  values: string[];
}

const MAX_VALUES = 5;

/** The name under which a user supplies a value: `victimId` in code, and `--victim-id` as a flag. */
export const inputName = (parameter: Parameter): string =>
  (parameter.componentName ?? parameter.name).replace(/^./, (letter) => letter.toLowerCase());

export const flagName = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export function inputNames({ operations }: Model): string[] {
  const parameters = operations.filter(({ isRead }) => isRead).flatMap(requiredParameters);
  return [...new Set(parameters.map(inputName))];
}

export const inputFlags = (operation: Operation): string =>
  requiredParameters(operation)
    .filter(({ constant }) => constant === undefined)
    .map((parameter) => `--${flagName(inputName(parameter))}`)
    .join(" and ");

export function missingInput(operation: Operation): string {
  return `records not checked: the account gave no input; supply ${inputFlags(operation)}`;
}

/** The operation whose records hold values for the parameter. */
export const sourceOf = (model: Model, { valueFrom }: Parameter): Operation | undefined =>
  valueFrom && operationById(model, valueFrom.operationId);

export const sourceField = (parameter: Parameter): string => parameter.valueFrom?.field ?? parameter.name;

export const withPrefix = (parameter: Parameter, value: string): string =>
  `${parameter.valueFrom?.prefix ?? ""}${value}`;

/** At most `count` items, evenly spaced, with the first and the last among them. */
export function spread<Item>(items: Item[], count: number): Item[] {
  if (items.length <= count) return items;
  const chosen = Array.from({ length: count }, (_, step) =>
    Math.round((step * (items.length - 1)) / (count - 1)),
  );
  return items.filter((_, index) => chosen.includes(index));
}

/** Where a record's fields are not stated, the value may be under the profile's name or a similar one. */
function guessValue(source: Operation, parameter: Parameter, record: unknown): unknown {
  const field = sourceField(parameter);
  const { recordNames, recordId } = source.dialect;
  const isId = field === "id";
  const path = ownValue(recordNames, field) ?? (isId && recordId.length === 1 ? recordId[0] : undefined);
  const named = path === undefined ? undefined : valueAt(record, path);
  if (named !== undefined) return named;
  const fields = isObject(record) ? Object.entries(record) : [];
  if (isId) return fields.find(([name]) => /(^|_)id$|Id$|^slug$/.test(name))?.[1];
  const isBin = (value: unknown): boolean => typeof value === "string" && /^\d{6,8}$/.test(value);
  if (!isBin(parameter.example)) return undefined;
  return fields.find(([name, value]) => !/id$/i.test(name) && isBin(value))?.[1];
}

/** Gathers a few values for one parameter from the records of its source, as they go by. */
export class InputFinder {
  readonly #source: Operation;
  readonly #parameter: Parameter;
  readonly #listed = new Set<string>();
  readonly #guessed = new Set<string>();

  constructor(source: Operation, parameter: Parameter) {
    this.#source = source;
    this.#parameter = parameter;
  }

  add(records: unknown[]): void {
    const gather = (values: Set<string>, pick: (record: unknown) => unknown): void => {
      const found = records.flatMap((record) => asParameter(pick(record)) ?? []);
      for (const value of spread(found, MAX_VALUES)) values.add(value);
    };
    gather(this.#listed, (record) => fieldOf(record, sourceField(this.#parameter)));
    if (this.#listed.size > 0) return;
    gather(this.#guessed, (record) => guessValue(this.#source, this.#parameter, record));
  }

  /** Undefined if no record had a value. */
  input(): Input | undefined {
    const isListed = this.#listed.size > 0;
    const found = spread([...(isListed ? this.#listed : this.#guessed)], MAX_VALUES);
    const values = found.map((value) => withPrefix(this.#parameter, value));
    return values.length > 0 ? { origin: isListed ? "listed" : "guessed", values } : undefined;
  }
}
