// Records, envelopes and request bodies are all values at paths, and become a schema in one way.
import {
  childPath,
  type FieldProfile,
  mapValues,
  schemaAt,
  schemaOfFields,
  splitPath,
} from "@threat-intel/model";
import { MAX_DEPTH, SECRET_ROLES } from "../declarations.ts";
import type { WrittenSchema } from "./written.ts";

export interface Part extends FieldProfile {
  /** What a profile's field cannot say. */
  keywords?: WrittenSchema;
}

/** What always holds a value is always there, though a profile need not list it. */
function holdersOf(path: string): [string, Part][] {
  const steps = splitPath(path);
  return steps.map((_, depth) => [steps.slice(0, depth).reduce<string>(childPath, ""), {}]);
}

/** Says outright what generators and linters do not take for granted. */
function explicit(schema: WrittenSchema): WrittenSchema {
  const { type, properties, items, additionalProperties = true, "x-role": role = "" } = schema;
  const types = [type ?? []].flat();
  return {
    ...(SECRET_ROLES[role] && { description: SECRET_ROLES[role] }),
    ...(role === "password" && types.includes("string") && { format: "password" }),
    ...schema,
    ...(properties && { properties: mapValues(properties, explicit) }),
    ...(types.includes("array") && { items: explicit(items ?? {}) }),
    ...(types.includes("object") && {
      additionalProperties: typeof additionalProperties === "object" ? explicit(additionalProperties) : true,
    }),
  };
}

/** A copy of `base` that has these parts, by path. */
export function withParts(base: WrittenSchema, parts: Record<string, Part>): WrittenSchema {
  const given = Object.entries(parts).filter(([path]) => splitPath(path).length <= MAX_DEPTH);
  const holders = given.flatMap(([path, { optional }]) => (optional ? [] : holdersOf(path)));
  const unlisted = holders.filter(([path]) => !Object.hasOwn(parts, path));
  const schema = schemaOfFields(Object.fromEntries([...given, ...unlisted]), structuredClone(base));
  for (const [path, { note, keywords }] of given) {
    Object.assign(schemaAt(schema, path), note && { description: note }, keywords);
  }
  return explicit(schema);
}
