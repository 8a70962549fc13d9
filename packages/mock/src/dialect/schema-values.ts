// Finds a value that fits a schema. Each candidate is validated, so none has to know every keyword.
import { flatten, isObject, type JsonType, mapValues, type Role, type Schema } from "@threat-intel/model";
import { usualRole } from "@threat-intel/profiling";
import { schemaValidator } from "../prism/prism.ts";
import { pick, seededRandom } from "../random.ts";
import { type Sample, scalarValue } from "./field-values.ts";
import { madeUpNumber, madeUpText } from "./made-up-scalars.ts";

const TRIES = 20;

export interface FieldFacts {
  name: string;
  /** Its values in the examples of the response. */
  examples?: unknown[];
  /** It tells one record from another, so no example will do. */
  isKey?: boolean;
}

/** `present` is the value that the sample has. Gives undefined if nothing fits. */
export type ValueMaker = (present: unknown, sample: Sample, random: number) => unknown;

/** The same value in other types. */
function conversionsOf(value: unknown): unknown[] {
  if (typeof value === "number") return [String(value), [value]];
  if (typeof value !== "string") return [];
  return [...(/^\d+$/.test(value) ? [Number(value)] : []), [value]];
}

/** An object or an array is fitted member by member, so that it keeps what it can. */
function containerMaker(schema: Schema, name: string): ValueMaker | undefined {
  const { properties, items, minItems = 1 } = flatten(schema);
  if (items) {
    const makeItem = valueMaker(items, { name });
    return (present, sample, random) =>
      Array.from(Array.isArray(present) ? present : Array(Math.max(minItems, 1)), (item, index) =>
        makeItem(item, sample, random + index),
      );
  }
  if (Object.keys(properties).length === 0) return undefined;
  const makers = mapValues(properties, (member, key) => valueMaker(member, { name: key }));
  return (present, sample, random) => {
    const members = isObject(present) ? present : {};
    return { ...members, ...mapValues(makers, (make, key) => make(members[key], sample, random)) };
  };
}

export function valueMaker(schema: Schema, { name, examples = [], isKey = false }: FieldFacts): ValueMaker {
  const flat = flatten(schema);
  const problemWith = schemaValidator(schema, "body");
  const fits = (value: unknown): boolean => value !== undefined && !problemWith(value);
  const shown = [
    ...examples,
    ...(flat.examples ?? []),
    flat.example,
    flat.const,
    ...(flat.enum ?? []),
  ].filter(fits);
  const makeContainer = containerMaker(schema, name);
  const branches = (flat.anyOf ?? flat.oneOf ?? []).map((branch) => valueMaker(branch, { name, isKey }));
  const type = [flat.type].flat().find((each) => each !== "null") as JsonType | undefined;
  const role: Role | undefined = flat["x-role"] ?? usualRole(name);
  const node = { path: name, types: [], role, isKey, children: new Map() };

  function* candidates(present: unknown, sample: Sample, random: number): Generator<unknown> {
    if (present instanceof Object) yield makeContainer?.(present, sample, random);
    yield present;
    yield* conversionsOf(present);
    if (shown.length > 0 && !isKey) yield pick(shown, random);
    for (let tries = 0; tries < TRIES; tries++) {
      const draw = seededRandom(random, name)(tries, 0);
      for (const make of branches) yield make(present, sample, draw);
      yield makeContainer?.(undefined, sample, draw);
      yield scalarValue(node, type, sample, draw);
      yield type === "string" ? madeUpText(flat, draw) : madeUpNumber(flat, draw);
    }
    yield* [{}, [], null];
  }

  return (present, sample, random) => {
    for (const candidate of candidates(present, sample, random)) if (fits(candidate)) return candidate;
    return undefined;
  };
}
