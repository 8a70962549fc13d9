// Gives schemas their names, which become the names of a generator's types.
import { isDeepStrictEqual } from "node:util";
import { type Model, mapValues, type Operation, referenceTarget, stringsIn } from "@threat-intel/model";
import type { WrittenDocument, WrittenSchema } from "./written.ts";

export class SchemaNames {
  readonly schemas = new Map<string, WrittenSchema>();

  /**
   * A reference to the schema. It has the contract's name, unless an earlier operation gave that to another schema.
   * It is then named after its own operation, as in `UpdateBinEntryBody`.
   */
  refer(
    schema: WrittenSchema,
    contractName: string | undefined,
    { id }: Operation,
    part: string,
  ): WrittenSchema {
    const [sameAs] = [...this.schemas].find(([, other]) => isDeepStrictEqual(other, schema)) ?? [];
    const isFree = contractName !== undefined && !this.schemas.has(contractName);
    const name = isFree ? contractName : (sameAs ?? id.charAt(0).toUpperCase() + id.slice(1) + part);
    this.schemas.set(name, schema);
    return { $ref: `#/components/schemas/${name}` };
  }
}

/** What every operation is converted with. */
export interface Conversion {
  contract: WrittenDocument;
  /** With the profile applied. */
  model: Model;
  names: SchemaNames;
}

/** Those that the paths lead to. A generator would make a type of any other too, and a linter warns of it. */
export function usedComponents(document: WrittenDocument): Record<string, unknown> {
  const used = new Set<unknown>([document.paths]);
  for (const part of used) {
    for (const text of stringsIn(part)) used.add(referenceTarget(document, text));
  }
  return mapValues(document.components, (section, kind) =>
    Object.fromEntries(
      Object.entries(section).filter(([, part]) => kind === "securitySchemes" || used.has(part)),
    ),
  );
}
