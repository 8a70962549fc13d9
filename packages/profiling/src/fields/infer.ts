// The one inference of field names and types, for `--learn`, `--observe` and drift. It returns no value.
import {
  childPath,
  EACH_ITEM,
  EACH_VALUE,
  type FieldProfile,
  isObject,
  type JsonObject,
  type JsonType,
  jsonTypeOf,
} from "@threat-intel/model";
import { fieldNames, type IsData } from "./field-names.ts";

export type Fields = Record<string, FieldProfile>;
type FieldEntry = [path: string, field: FieldProfile];

const TYPE_ORDER: JsonType[] = ["string", "integer", "number", "boolean", "object", "array", "null"];
const MAX_DEPTH = 6;

interface Position {
  path: string;
  /** The nearest field name on the path. Absent for the record itself. */
  name?: string;
  depth: number;
}

function typeOfAll(values: unknown[]): FieldProfile {
  const seen = new Set(values.map(jsonTypeOf));
  if (seen.has("number")) seen.delete("integer");
  const types = TYPE_ORDER.filter((type) => seen.has(type));
  // Null alone says nothing of what the field holds otherwise.
  if (types.every((type) => type === "null")) return {};
  return { type: types.length === 1 ? types[0] : types };
}

function describe(values: unknown[], at: Position, isData: IsData, isOptional = false): FieldEntry[] {
  if (values.length === 0 || at.depth > MAX_DEPTH) return [];
  const items = values.filter(Array.isArray).flat();
  return [
    [at.path, { ...typeOfAll(values), ...(isOptional && { optional: true }) }],
    ...describeMembers(values.filter(isObject), at, isData),
    // `cookies` may be a map of them, but an item of `cookies` is not.
    ...describe(items, { name: "", path: childPath(at.path, EACH_ITEM), depth: at.depth + 1 }, isData),
  ];
}

function describeMembers(objects: JsonObject[], at: Position, isData: IsData): FieldEntry[] {
  const depth = at.depth + 1;
  const names = fieldNames(objects, at.name, isData);
  if (names.length === 0) {
    const position = { path: childPath(at.path, EACH_VALUE), name: "", depth };
    return describe(objects.flatMap(Object.values), position, isData);
  }
  return names.flatMap((name) => {
    const values = objects.filter((object) => Object.hasOwn(object, name)).map((object) => object[name]);
    const position = { path: childPath(at.path, name), name, depth };
    return describe(values, position, isData, values.length < objects.length);
  });
}

/**
 * The fields of these records, by path, in the order in which they came. A field is optional if some object
 * that could hold it does not. The values of an object whose keys are data are under `*`.
 */
export function inferFields(records: unknown[], isData: IsData = () => false): Fields {
  return Object.fromEntries(describeMembers(records.filter(isObject), { path: "", depth: 0 }, isData));
}
