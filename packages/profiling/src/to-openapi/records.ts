// The schema of an operation's record: what the specification states, and what the profile adds.
import {
  type Field,
  type Model,
  mapValues,
  type Operation,
  ownValue,
  statedPart,
  typesOf,
} from "@threat-intel/model";
import { withParts } from "./schema.ts";
import type { WrittenDocument, WrittenSchema } from "./written.ts";

export const hasOwnFields = ({ profile }: Operation): boolean =>
  Object.keys(profile?.fields ?? {}).length > 0;

/** The fields that hold for every one of these samples of a record. */
function unite(samples: Record<string, Field>[]): Record<string, Field> {
  return mapValues(Object.fromEntries(samples.flatMap(Object.entries)), (_, path) => {
    const all = samples.map((fields) => ownValue(fields, path));
    // A field is learnt with no type when it is only ever null, and then its real type is not known.
    const seen = new Set(all.flatMap((field) => (field ? typesOf({ type: field.type ?? "null" }) : [])));
    if (seen.has("number")) seen.delete("integer");
    const types = [...seen];
    const type = types.length > 1 ? types : types.find((each) => each !== "null");
    return { ...all.find(Boolean), type, optional: all.some((field) => !field || field.optional) };
  });
}

/** Reads that the contract gives one record keep one type. What a write returns may well be less than is listed. */
function describersOf({ operations }: Model, operation: Operation): Operation[] {
  const { recordName } = operation.success;
  const sharesRecord = (other: Operation): boolean =>
    other === operation ||
    (operation.isRead && other.isRead && recordName !== undefined && other.success.recordName === recordName);
  return operations.filter((other) => sharesRecord(other) && hasOwnFields(other));
}

/** Undefined if it is as the contract has it. */
export function serverRecord(
  contract: WrittenDocument,
  model: Model,
  operation: Operation,
): WrittenSchema | undefined {
  const { success, dialect } = operation;
  const describers = describersOf(model, operation);
  if (describers.length === 0 && Object.keys(dialect.recordNames).length === 0) return undefined;
  const fields = unite(
    describers.length > 0 ? describers.map((each) => each.dialect.fields) : [dialect.fields],
  );
  const written = contract.components.schemas[success.recordName ?? ""] ?? success.record;
  const isStated = Object.values(fields).some((field) => field.isStated);
  const base = {
    description: written.description,
    type: "object",
    ...(isStated && statedPart(written)),
    ...(describers.length === 0 && { "x-assumed": written["x-assumed"] }),
  };
  // A stated field is in the base already, and can only gain a role or a note.
  return withParts(
    base,
    mapValues(fields, (field) => (field.isStated ? { ...field, type: undefined, optional: true } : field)),
  );
}
