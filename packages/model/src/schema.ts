import { mapValues } from "./json.ts";
import type { Role } from "./profile-format.ts";

/** A JSON Schema with its references replaced by what they name. */
export interface Schema {
  type?: string | string[];
  description?: string;
  format?: string;
  enum?: unknown[];
  const?: unknown;
  example?: unknown;
  examples?: unknown[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  pattern?: string;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  "x-assumed"?: string;
  "x-record-id"?: string;
  "x-workspace-id"?: string;
  "x-role"?: Role;
  "x-masked"?: { first: number; last: number };
  /** The bundle's marks: a field that was added or changed since the contract began, and those that were removed. */
  "x-edited"?: true;
  "x-removed"?: string[];
  /** Its name under `components`, kept when the reference to it is replaced. */
  "x-component"?: string;
}

/** What the specification itself says: the schema without its assumed parts. */
export function statedPart(schema: Schema): Schema {
  if (schema["x-assumed"]) return {};
  const { properties, required, items } = schema;
  const isStated = (name: string): boolean => !properties?.[name]?.["x-assumed"];
  const stated = { ...schema };
  if (required) stated.required = required.filter(isStated);
  if (items) stated.items = statedPart(items);
  if (properties) {
    const statedProperties = Object.entries(properties).filter(([name]) => isStated(name));
    stated.properties = mapValues(Object.fromEntries(statedProperties), statedPart);
  }
  for (const keyword of ["allOf", "anyOf", "oneOf"] as const) {
    if (schema[keyword]) stated[keyword] = schema[keyword].map(statedPart);
  }
  return stated;
}

export type FlatSchema = Schema & Required<Pick<Schema, "properties" | "required">>;

/** One schema with the keywords of all that `allOf` joins. For looking things up, not for validating. */
export function flatten({ allOf = [], ...own }: Schema = {}): FlatSchema {
  const parts = [own, ...allOf.map(flatten)];
  return Object.assign({}, ...parts, {
    properties: Object.assign({}, ...parts.map((part) => part.properties)),
    required: parts.flatMap((part) => part.required ?? []),
  });
}
