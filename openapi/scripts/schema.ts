/** A schema of the bundle, whose references are still in place. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: unknown;
  items?: Schema;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  "x-edited"?: true;
  "x-removed"?: string[];
}

/** A schema and every one that is written within it, at any depth. */
export function schemasIn(schema: Schema | undefined): Schema[] {
  if (!schema) return [];
  const { properties = {}, items, allOf = [], anyOf = [], oneOf = [] } = schema;
  return [schema, ...[...Object.values(properties), items, ...allOf, ...anyOf, ...oneOf].flatMap(schemasIn)];
}
