// Objects are open by default in OpenAPI, but some generators make clients that refuse an unknown field
// unless the schema says `additionalProperties: true`. The bundle says it, so that the YAML need not.
import { type Schema, schemasIn } from "./schema.ts";

function markSchema(schema: Schema): void {
  for (const part of schemasIn(schema)) {
    if (part.properties || [part.type].flat().includes("object")) part.additionalProperties ??= true;
  }
}

/** Marks every object schema in a document, or in a part of one, as open. */
export function markObjectsOpen(node: unknown): void {
  if (typeof node !== "object" || node === null) return;
  for (const [key, child] of Object.entries(node)) {
    if (key === "schema") markSchema(child);
    else if (key === "schemas") Object.values<Schema>(child).forEach(markSchema);
    else if (key !== "example" && key !== "examples") markObjectsOpen(child);
  }
}
