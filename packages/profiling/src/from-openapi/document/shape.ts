// A schema of the document, one level at a time, with `$ref`, `allOf`, `anyOf` and `oneOf` worked out.
import { isObject, type JsonObject, type JsonType, jsonTypeOf, objectOf } from "@threat-intel/model";
import { arrayOf, type Resolver, textOf } from "./resolver.ts";

/** Its children stay as the document wrote them, and are read only when asked for: schemas may hold themselves. */
export interface Shape {
  /** Empty if it may be anything. */
  types: JsonType[];
  properties: Map<string, unknown>;
  required: Set<string>;
  items: unknown;
  /** The schema of `additionalProperties`. */
  values: unknown;
  /** From `enum` or `const`. */
  choices: unknown[] | undefined;
  /** Its other keywords, such as `format` and `minimum`. */
  keywords: JsonObject;
}

export type ShapeReader = (schema: unknown) => Shape;

const JSON_TYPES: JsonType[] = ["string", "integer", "number", "boolean", "object", "array", "null"];
const KEYWORDS = ["format", "minimum", "default", "nullable", "readOnly", "writeOnly"];
const MAX_NESTING = 50;

/** NestJS writes `type: object` for any union of types, such as `string | null`. */
function isUnionAsObject(schema: JsonObject): boolean {
  if (schema.type !== "object" || "properties" in schema || "additionalProperties" in schema) return false;
  const samples = [schema.example, schema.default, schema.format, ...arrayOf(schema.enum)];
  return (
    schema.nullable === true || samples.some((sample) => sample !== undefined && typeof sample !== "object")
  );
}

function ownTypes(schema: JsonObject, choices: unknown[] | undefined): JsonType[] {
  // In YAML, an unquoted `null` among the types is no string.
  const named = [schema.type].flat().map((type) => (type === null ? "null" : type));
  const types = JSON_TYPES.filter((type) => named.includes(type));
  if (types.length > 0 && !isUnionAsObject(schema)) return types;
  if (isObject(schema.properties)) return ["object"];
  return isObject(schema.items) ? ["array"] : [...new Set(choices?.map(jsonTypeOf))];
}

function ownShape(schema: JsonObject): Shape {
  const listedChoices = Array.isArray(schema.enum) ? schema.enum : undefined;
  const choices = "const" in schema ? [schema.const] : listedChoices;
  return {
    types: ownTypes(schema, choices),
    properties: new Map(Object.entries(objectOf(schema.properties))),
    required: new Set(arrayOf(schema.required).map(textOf)),
    items: schema.items,
    values: isObject(schema.additionalProperties) ? schema.additionalProperties : undefined,
    choices,
    keywords: Object.fromEntries(
      KEYWORDS.filter((name) => name in schema).map((name) => [name, schema[name]]),
    ),
  };
}

function joinChildren(
  parts: Shape[],
  keyword: "allOf" | "anyOf",
): Omit<Shape, "types" | "required" | "choices"> {
  const join = (first: unknown, second: unknown): unknown =>
    first && second && first !== second ? { [keyword]: [first, second] } : (first ?? second);
  const properties = new Map<string, unknown>();
  for (const [name, schema] of parts.flatMap((part) => [...part.properties])) {
    properties.set(name, join(properties.get(name), schema));
  }
  return {
    properties,
    items: parts.map((part) => part.items).reduce(join),
    values: parts.map((part) => part.values).reduce(join),
    keywords: Object.fromEntries(parts.toReversed().flatMap((part) => Object.entries(part.keywords))),
  };
}

function allOf(parts: Shape[]): Shape {
  // swaggo calls a wrapper's untyped `data` an object, and then overrides it with an array.
  const typed =
    parts.find(({ types }) => types.includes("array")) ?? parts.find(({ types }) => types.length > 0);
  return {
    ...joinChildren(parts, "allOf"),
    types: typed?.types ?? [],
    required: new Set(parts.flatMap(({ required }) => [...required])),
    choices: parts.findLast(({ choices }) => choices)?.choices,
  };
}

function anyOf(parts: Shape[]): Shape {
  // An object that names no field says nothing of what is required. swaggo puts one beside every request body.
  const objects = parts.filter(({ properties, required }) => properties.size + required.size > 0);
  const isAlwaysRequired = (name: string): boolean => objects.every(({ required }) => required.has(name));
  const mayBeAnything = parts.some(({ types }) => types.length === 0);
  const allHaveChoices = parts.every(({ choices }) => choices);
  return {
    ...joinChildren(parts, "anyOf"),
    types: mayBeAnything ? [] : [...new Set(parts.flatMap(({ types }) => types))],
    required: new Set([...(objects[0]?.required ?? [])].filter(isAlwaysRequired)),
    choices: allHaveChoices ? [...new Set(parts.flatMap(({ choices }) => choices))] : undefined,
  };
}

/** OpenAPI 3.0 says `nullable` where 3.1 has the type `null`. */
function withNull(shape: Shape): Shape {
  const needsNull =
    shape.keywords.nullable === true && shape.types.length > 0 && !shape.types.includes("null");
  return needsNull ? { ...shape, types: [...shape.types, "null"] } : shape;
}

const sizeOf = ({ properties, required, choices = [] }: Shape): number =>
  1 + properties.size + required.size + choices.length;

export function shapeReader(resolver: Resolver): ShapeReader {
  const anything = ownShape({});
  const known = new WeakMap<object, Shape>();

  function read(schema: unknown, nesting: number): Shape {
    if (!isObject(schema) || nesting > MAX_NESTING) return anything;
    const cached = known.get(schema);
    if (cached) return cached;
    // A schema that is built from itself finds this.
    known.set(schema, anything);

    function readAll(schemas: unknown[]): Shape[] {
      const shapes = schemas.map((part) => read(part, nesting + 1));
      for (const shape of shapes) resolver.spend(sizeOf(shape));
      return shapes;
    }
    const target = typeof schema.$ref === "string" ? [resolver.target(schema.$ref)] : [];
    const alternatives = readAll([...arrayOf(schema.oneOf), ...arrayOf(schema.anyOf)]);
    const parts = [ownShape(schema), ...readAll([...target, ...arrayOf(schema.allOf)])];
    const shape = withNull(allOf(alternatives.length > 0 ? [...parts, anyOf(alternatives)] : parts));
    known.set(schema, shape);
    return shape;
  }

  return (schema) => {
    resolver.spend(1);
    return read(schema, 0);
  };
}
