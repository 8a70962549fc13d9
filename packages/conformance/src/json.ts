// Ways to look at a server's JSON, which may have any shape.
import { type Operation, objectOf, ownValue, valueAt, valuesOf } from "@threat-intel/model";

export const fieldOf = (value: unknown, name: string): unknown => ownValue(objectOf(value), name);

export const isInteger = (value: unknown): value is number => Number.isInteger(value);

export const isDeeperThan = (depth: number, value: unknown): boolean =>
  depth < 0 || valuesOf(value).some((child) => isDeeperThan(depth - 1, child));

/** The records of a list: where the dialect has them, or else the first array in sight. */
export function recordsIn({ dialect }: Operation, body: unknown): unknown[] {
  const places = [valueAt(body, dialect.recordPath), body, fieldOf(body, "data"), ...valuesOf(body)];
  return places.find(Array.isArray) ?? [];
}

/** The value as text that can be sent back as a parameter, if it is fit for that. */
export function asParameter(value: unknown): string | undefined {
  const text = isInteger(value) ? String(value) : value;
  return typeof text === "string" && /^(?!\.\.?$)\P{C}{1,253}$/u.test(text) ? text : undefined;
}
