// Ways to look at a server's JSON, of which nothing can be taken for granted.

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const fieldOf = (value: unknown, name: string): unknown =>
  isObject(value) && Object.hasOwn(value, name) ? value[name] : undefined;

export const isInteger = (value: unknown): value is number => Number.isInteger(value);

export function typeOf(value: unknown): string {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  return isInteger(value) ? "integer" : typeof value;
}

const childrenOf = (value: unknown): unknown[] =>
  typeof value === "object" && value !== null ? Object.values(value) : [];

export const stringsIn = (value: unknown): string[] =>
  typeof value === "string" ? [value] : childrenOf(value).flatMap(stringsIn);

export const isDeeperThan = (depth: number, value: unknown): boolean =>
  depth < 0 || childrenOf(value).some((child) => isDeeperThan(depth - 1, child));

/** The records of a list, whether it is bare, in the usual envelope or in another. */
export function recordsIn(body: unknown): unknown[] {
  return [body, fieldOf(body, "data"), ...childrenOf(body)].find(Array.isArray) ?? [];
}

/** A value as text that can be sent back as a parameter, if it can be. */
export function asParameter(value: unknown): string | undefined {
  const text = isInteger(value) ? String(value) : value;
  return typeof text === "string" && /^(?!\.\.?$)\P{C}{1,253}$/u.test(text) ? text : undefined;
}
