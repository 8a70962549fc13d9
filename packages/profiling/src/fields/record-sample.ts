import { isObject, jsonTypeOf } from "@threat-intel/model";

const MAX_RECORDS = 500;
const MAX_CHARACTERS = 2_000_000;

/** The same for values that have the same keys and types. */
function shapeOf(value: unknown): string {
  if (Array.isArray(value)) return `[${[...new Set(value.map(shapeOf))].sort()}]`;
  if (!isObject(value)) return jsonTypeOf(value);
  return `{${Object.entries(value).map(([key, member]) => `${key}:${shapeOf(member)}`)}}`;
}

/** Enough of any number of records to infer their fields: the first ones, and each one of a new shape. */
export class RecordSample {
  readonly records: unknown[] = [];
  /** How many records were added, whether kept or not. */
  count = 0;
  readonly #shapes = new Set<string>();
  readonly #alwaysKept: number;
  #characters = 0;

  constructor(alwaysKept = 50) {
    this.#alwaysKept = alwaysKept;
  }

  add(record: unknown): void {
    this.count++;
    if (this.records.length >= MAX_RECORDS || this.#characters >= MAX_CHARACTERS) return;
    const shape = shapeOf(record);
    if (this.records.length >= this.#alwaysKept && this.#shapes.has(shape)) return;
    this.#shapes.add(shape);
    this.#characters += JSON.stringify(record).length;
    this.records.push(record);
  }
}
