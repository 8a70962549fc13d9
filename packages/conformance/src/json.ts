// Ways to look at a server's JSON, which may have any shape.
import { isObject, type Operation, objectOf, ownValue, valueAt, valuesOf } from "@threat-intel/model";

export const fieldOf = (value: unknown, name: string): unknown => ownValue(objectOf(value), name);

export const isInteger = (value: unknown): value is number => Number.isInteger(value);

/** It runs on every response, so it makes no lists. */
export function isDeeperThan(depth: number, value: unknown): boolean {
  if (depth < 0) return true;
  if (Array.isArray(value)) return value.some((item) => isDeeperThan(depth - 1, item));
  if (isObject(value)) for (const name in value) if (isDeeperThan(depth - 1, value[name])) return true;
  return false;
}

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
