// A path names a place in JSON: `user.email`. `tags[]` is each item of an array, and `counts.*` each value of
// an object whose keys are data. A backslash makes the next character part of a name. "" is the value itself.
import { isObject, objectOf, ownValue } from "./json.ts";

export const EACH_ITEM = Symbol("each item");
export const EACH_VALUE = Symbol("each value");
export type PathStep = string | typeof EACH_ITEM | typeof EACH_VALUE;

export function splitPath(path: string): PathStep[] {
  const tokens = path.match(/\[\]|(?:\\.|(?!\[\])[^.\\])+/gs) ?? [];
  return tokens.map((token) => {
    if (token === "[]") return EACH_ITEM;
    return token === "*" ? EACH_VALUE : token.replace(/\\(.)/gs, "$1");
  });
}

/** The path one step below `parent`. */
export function childPath(parent: string, step: PathStep): string {
  if (step === EACH_ITEM) return `${parent}[]`;
  const name = step === EACH_VALUE ? "*" : step.replace(/[\\.*]|\[(?=\])/g, "\\$&");
  return parent ? `${parent}.${name}` : name;
}

function childrenAt(value: unknown, step: PathStep): unknown[] {
  if (step === EACH_ITEM) return Array.isArray(value) ? value : [];
  if (!isObject(value)) return [];
  if (step === EACH_VALUE) return Object.values(value);
  return Object.hasOwn(value, step) ? [value[step]] : [];
}

/** Every value that the path leads to. In a loop, pass the steps, to split the path only once. */
export function valuesAt(root: unknown, path: string | PathStep[]): unknown[] {
  let values = [root];
  for (const step of typeof path === "string" ? splitPath(path) : path) {
    values = values.flatMap((value) => childrenAt(value, step));
  }
  return values;
}

export const valueAt = (root: unknown, path: string | PathStep[]): unknown => valuesAt(root, path)[0];

/** A copy of `root` with `value` at a path of plain names. The objects on the way are made as needed. */
export function withValueAt(root: unknown, path: string | PathStep[], value: unknown): unknown {
  const [step, ...rest] = typeof path === "string" ? splitPath(path) : path;
  if (typeof step !== "string") return value;
  const parent = objectOf(root);
  return { ...parent, [step]: withValueAt(ownValue(parent, step), rest, value) };
}
