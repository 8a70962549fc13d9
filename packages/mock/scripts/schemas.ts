import { Ajv } from "ajv";
import formats from "ajv-formats";

export interface Schema {
  type?: string | string[];
  properties?: Record<string, Schema>;
  items?: Schema;
  allOf?: Schema[];
  [keyword: string]: unknown;
}

/** A copy of `value` with each `$ref` replaced by what it names in `document`. */
export function inline(value: unknown, document: unknown, trail: string[] = []): unknown {
  if (Array.isArray(value)) return value.map((item) => inline(item, document, trail));
  if (typeof value !== "object" || value === null) return value;
  const { $ref, ...rest } = value as Record<string, unknown>;
  const copy = Object.fromEntries(
    Object.entries(rest).map(([key, item]) => [key, inline(item, document, trail)]),
  );
  // A schema that holds itself is checked down to where it repeats.
  if (typeof $ref !== "string" || trail.includes($ref)) return copy;
  const target = $ref
    .split("/")
    .slice(1)
    .reduce((node, key) => (node as Record<string, unknown>)[key], document);
  return { ...(inline(target, document, [...trail, $ref]) as object), ...copy };
}

/** Without prose and extensions, so that rewording the contract leaves the generated files alone. */
export const withoutProse = (schema: Schema): Schema =>
  JSON.parse(
    JSON.stringify(schema, (key, value) =>
      key.startsWith("x-") || (key === "description" && typeof value === "string") ? undefined : value,
    ),
  );

export const propertyOf = (schema: Schema | undefined, name: string): Schema | undefined =>
  schema?.properties?.[name] ?? schema?.allOf?.map((part) => propertyOf(part, name)).find(Boolean);

/**
 * Prism ignores keywords newer than draft 7, such as `prefixItems`, and lets any request pass a schema
 * that it cannot compile. So the build stops at such a schema.
 */
export function enforceable(schema: Schema, place: string): Schema {
  const bare = withoutProse(schema);
  try {
    formats.default(new Ajv({ keywords: ["example"], logger: false })).compile(bare);
  } catch (error) {
    throw new Error(`Prism would not enforce the schema of ${place}: ${(error as Error).message}`);
  }
  return bare;
}
