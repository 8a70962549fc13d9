// Between the two ways to describe a record: a JSON Schema, and a flat list of fields by path.
import { childPath, EACH_ITEM, EACH_VALUE, type PathStep, splitPath } from "./field-path.ts";
import { type JsonType, ownValue } from "./json.ts";
import type { FieldProfile } from "./profile-format.ts";
import { flatten, type Schema } from "./schema.ts";

/** A field's types. Empty if it may be anything. */
export const typesOf = ({ type = [] }: FieldProfile): JsonType[] => [type].flat();

function describeField({ type, "x-role": role }: Schema, isOptional: boolean): FieldProfile {
  return {
    ...(type && { type: type as JsonType | JsonType[] }),
    ...(isOptional && { optional: true }),
    ...(role && { role }),
  };
}

export function fieldsOfSchema(schema: Schema, parent = ""): Record<string, FieldProfile> {
  const { properties, required, items } = flatten(schema);
  const children: [PathStep, Schema][] = Object.entries(properties);
  if (items && flatten(items).type) children.push([EACH_ITEM, items]);
  return Object.fromEntries(
    children.flatMap(([step, child]) => {
      const path = childPath(parent, step);
      const isOptional = typeof step === "string" && !required.includes(step);
      return [
        [path, describeField(flatten(child), isOptional)],
        ...Object.entries(fieldsOfSchema(child, path)),
      ];
    }),
  );
}

/** The schema one step below `parent`, which is added if it is not there. */
function childSchema(parent: Schema, step: PathStep): Schema {
  if (step === EACH_ITEM) {
    parent.type ??= "array";
    parent.items ??= {};
    return parent.items;
  }
  parent.type ??= "object";
  if (step === EACH_VALUE) {
    if (typeof parent.additionalProperties !== "object") parent.additionalProperties = {};
    return parent.additionalProperties;
  }
  const value = ownValue(parent.properties, step) ?? {};
  parent.properties ??= {};
  // An assignment would not do for a field named `__proto__`.
  Object.defineProperty(parent.properties, step, {
    value,
    enumerable: true,
    writable: true,
    configurable: true,
  });
  return value;
}

/** The schema at a path below `root`, which is added if it is not there. */
export const schemaAt = (root: Schema, path: string): Schema => splitPath(path).reduce(childSchema, root);

/** Adds these fields to the schema of a record. Like every object of the API, it may have others too. */
export function schemaOfFields(
  fields: Record<string, FieldProfile>,
  record: Schema = { type: "object" },
): Schema {
  for (const [path, { type, optional, role }] of Object.entries(fields)) {
    const steps = splitPath(path);
    const name = steps.pop();
    if (name === undefined) continue;
    const parent = steps.reduce(childSchema, record);
    Object.assign(childSchema(parent, name), type && { type }, role && { "x-role": role });
    if (typeof name !== "string" || optional) continue;
    parent.required ??= [];
    parent.required.push(name);
  }
  return record;
}
