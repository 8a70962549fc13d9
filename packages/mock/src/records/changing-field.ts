// A record changes in one field. It must be one that the server always sends, and that a client would notice.
import {
  type Field,
  type JsonObject,
  type Operation,
  ownValue,
  valueAt,
  withValueAt,
} from "@threat-intel/model";
import { isNamedLikeId } from "@threat-intel/profiling";
import { oncePerOperation } from "../per-operation.ts";
import { changedValue } from "./changed-value.ts";
import { type FieldNode, fieldTree, profileListsFields } from "./field-tree.ts";

/** The fields to choose from where neither the contract nor a profile gives any: some of the sample's. */
const SAMPLE_FIELDS: Record<string, Record<string, Field>> = {
  listHosts: { host: { role: "host" }, ip: { role: "ip" } },
  listPorts: { service: {} },
};

const isSteady = ({ isOptional, isVolatile, types }: FieldNode): boolean =>
  !isOptional && !isVolatile && !types.includes("null") && !types.includes("array");

/** The fields that hold a text, a number or a boolean in every record. */
function steadyScalars(parent: FieldNode): FieldNode[] {
  return [...parent.children].flatMap(([step, node]) => {
    if (typeof step !== "string" || !isSteady(node)) return [];
    if (node.children.size > 0) return node.types.length > 1 ? [] : steadyScalars(node);
    return node.types.includes("object") ? [] : [node];
  });
}

/** Best first. None is a field by which a client may tell records apart. */
const candidatesOf = oncePerOperation((operation): FieldNode[] => {
  const sampleFields = profileListsFields(operation) ? undefined : ownValue(SAMPLE_FIELDS, operation.id);
  const scalars = steadyScalars(fieldTree(operation, sampleFields ?? operation.dialect.fields));
  const free = scalars.filter(({ isKey, path }) => !isKey && !isNamedLikeId(path));
  const hasHostName = scalars.some(({ role }) => role === "host");
  return [
    ...free.filter(({ role }) => role === "severity"),
    ...free.filter(({ role }) => role === undefined || role === "none"),
    ...free.filter(({ role }) => role === "ip" && hasHostName),
  ];
});

export const canChange = (operation: Operation): boolean => candidatesOf(operation).length > 0;

/** A record after it has changed `revision` times. */
export function atRevision(record: JsonObject, operation: Operation, revision: number): JsonObject {
  const field = revision > 0 ? candidatesOf(operation)[0] : undefined;
  if (!field) return record;
  return withValueAt(
    record,
    field.path,
    changedValue(valueAt(record, field.path), field.role, revision),
  ) as JsonObject;
}
