// Marks where the contract has moved on from the fields that it began with. Nobody has to say so by hand.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { parse } from "yaml";
import { type Schema, schemasIn } from "./schema.ts";

type Schemas = Record<string, Schema>;

const NOTE = /^(x-.*|description|title|examples?|deprecated|additionalProperties)$/;

/** What a schema demands of a value, without what it only says about it. */
function rulesOf(schema: Schema): Schema {
  const rules = structuredClone(schema);
  for (const part of schemasIn(rules)) {
    for (const keyword of Object.keys(part)) if (NOTE.test(keyword)) Reflect.deleteProperty(part, keyword);
  }
  return rules;
}

/** A schema, and all those that `allOf` joins to it. */
function partsOf(schema: Schema, schemas: Schemas): Schema[] {
  const target = schemas[schema.$ref?.split("/").at(-1) ?? ""] ?? [];
  return [schema, ...[target, schema.allOf ?? []].flat().flatMap((part) => partsOf(part, schemas))];
}

/** Gives `x-edited` to each new or changed field and all within it, and `x-removed` to a schema that lost some. */
export function markEdits(schemas: Schemas): void {
  const originals: Record<string, Schemas> = parse(
    readFileSync(new URL("../original-fields.yaml", import.meta.url), "utf8"),
  );
  for (const [schemaName, schema] of Object.entries(schemas)) {
    const original = originals[schemaName] ?? {};
    const parts = partsOf(schema, schemas);
    const required = parts.flatMap((part) => part.required ?? []);
    const fields = parts.flatMap((part) => Object.entries(part.properties ?? {}));
    for (const [name, field] of fields) {
      if (isDeepStrictEqual(rulesOf(field), original[required.includes(name) ? name : `${name}?`])) continue;
      for (const part of schemasIn(field)) part["x-edited"] = true;
    }
    const removed = Object.keys(original)
      .map((key) => key.replace(/\?$/, ""))
      .filter((name) => !fields.some(([kept]) => kept === name));
    if (removed.length > 0) schema["x-removed"] = removed;
  }
}
