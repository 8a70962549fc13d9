export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** An empty object in place of anything else. */
export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});

/** An own property only: names come from files and servers, and may be `constructor` or `__proto__`. */
export const ownValue = <Value>(object: Record<string, Value> | undefined, key: string): Value | undefined =>
  object && Object.hasOwn(object, key) ? object[key] : undefined;

export const mapValues = <From, To>(
  object: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

export const mapKeys = <Value>(object: Record<string, Value>, rename: (key: string) => string) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [rename(key), value]));

export type JsonType = "string" | "integer" | "number" | "boolean" | "object" | "array" | "null";

export function jsonTypeOf(value: unknown): JsonType {
  if (value === null || value === undefined) return "null";
  if (Array.isArray(value)) return "array";
  return Number.isInteger(value) ? "integer" : (typeof value as JsonType);
}

/** An array's items, or an object's values. */
export const valuesOf = (value: unknown): unknown[] =>
  typeof value === "object" && value !== null ? Object.values(value) : [];

export const stringsIn = (value: unknown): string[] =>
  typeof value === "string" ? [value] : valuesOf(value).flatMap(stringsIn);

/** Whether it has more than so many levels of objects and arrays. */
export function isNestedOver(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => isNestedOver(levels - 1, child));
}
