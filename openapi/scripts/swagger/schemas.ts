import {
  type Converter,
  converterOf,
  convertItems,
  keeping,
  mapOf,
  type Node,
  type Resolver,
  type Rule,
  refuse,
} from "./rules.ts";

const convertType: Rule = (value) => {
  const types = [value].flat();
  const others = types.filter((name) => name !== "null");
  return {
    ...(others.length === 1 && { type: others[0] }),
    ...(others.length < types.length && { "x-nullable": true }),
  };
};

const VALUE_RULES: Record<string, Rule> = {
  ...keeping(
    "format",
    "enum",
    "default",
    "pattern",
    "minimum",
    "maximum",
    "minLength",
    "maxLength",
    "multipleOf",
  ),
  exclusiveMinimum: (minimum) => ({ minimum, exclusiveMinimum: true }),
  exclusiveMaximum: (maximum) => ({ maximum, exclusiveMaximum: true }),
  type: convertType,
  const: (value) => ({ enum: [value] }),
};

/** A parameter or a header has no schema in Swagger 2.0, only the keywords of a simple value. */
export const convertScalar: Converter = (node, place) => {
  const fields = converterOf(VALUE_RULES)(node, place);
  return ["string", "integer", "number", "boolean"].includes(String(fields.type)) ? fields : refuse(place);
};

/** "Either shape" becomes one object with the fields of all, none of them required. */
function mergeShapes(shapes: Node[], place: string): Node {
  if (shapes.some(({ type }) => type !== "object")) refuse(place);
  const fields = shapes.flatMap((shape) => Object.entries(shape.properties ?? {}));
  const properties = Object.fromEntries(fields);
  if (Object.keys(properties).length < fields.length) refuse(place);
  return { type: "object", properties, additionalProperties: true };
}

export function schemaConverter(resolve: Resolver): Converter {
  const convertShape: Converter = (node, place) => convertSchema(resolve(node), place);
  const convertFields = converterOf({
    ...VALUE_RULES,
    ...keeping("title", "description", "required", "example", "minItems", "maxItems", "uniqueItems"),
    examples: (examples) => ({ example: [examples].flat()[0] }),
    $ref: (target) => ({ $ref: String(target).replace("#/components/schemas/", "#/definitions/") }),
    additionalProperties: (value, place) => (value === true ? { additionalProperties: true } : refuse(place)),
    items: (items, place) => ({ items: convertSchema(items, place) }),
    properties: mapOf(convertSchema),
    allOf: (parts, place) => ({ allOf: convertItems(parts, place, convertSchema) }),
    anyOf: (shapes, place) => mergeShapes(convertItems(shapes, place, convertShape), place),
  });

  function convertSchema(node: unknown, place: string): Node {
    const { $ref, ...fields } = convertFields(node, place);
    // Swagger 2.0 wants items in every array, and ignores what stands beside a $ref.
    if (!$ref) return fields.type === "array" ? { ...fields, items: fields.items ?? {} } : fields;
    if (Object.keys(fields).length === 0) return { $ref };
    return { ...fields, allOf: [{ $ref }, fields.allOf ?? []].flat() };
  }

  return convertSchema;
}
