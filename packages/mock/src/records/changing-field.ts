// A record changes in one field. It must be one that the server always sends, and that a client would notice.
import {
  type Field,
  type JsonObject,
  type Operation,
  ownValue,
  type Role,
  valueAt,
  withValueAt,
} from "@threat-intel/model";
import { isNamedLikeId } from "@threat-intel/profiling";
import { oncePerOperation } from "../per-operation.ts";
import { pick } from "../random.ts";
import { type FieldNode, fieldTree, profileListsFields } from "./field-tree.ts";
import { SEVERITIES } from "./words.ts";

/** The fields to choose from where neither the contract nor a profile gives any: some of the sample's. */
const SAMPLE_FIELDS: Record<string, Record<string, Field>> = {
  listHosts: { host: { role: "host" }, ip: { role: "ip" } },
  listPorts: { service: {} },
};

const isSteady = ({ optional, volatile, types }: FieldNode): boolean =>
  !optional && !volatile && !types.includes("null") && !types.includes("array");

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

function changedSeverity(severity: string, times: number): string {
  const changed = pick(SEVERITIES, Math.max(0, SEVERITIES.indexOf(severity.toLowerCase())) + times);
  return severity === severity.toUpperCase() ? changed.toUpperCase() : changed;
}

function changedText(text: string, role: Role | undefined, times: number): string {
  switch (role) {
    case "severity":
      return changedSeverity(text, times);
    case "ip":
      return text.replace(/\d+$/, (lastPart) => String((Number(lastPart) + times) % 255));
    case "date":
      return new Date(Date.parse(text) + times * 1000).toISOString().replace(".000", "");
    case "url":
      return `${text}?v=${times + 1}`;
    default:
      return `${text}-v${times + 1}`;
  }
}

/** A value after it has changed so many times. It differs from the one before, and still suits its role. */
export function changedValue(value: unknown, role: Role | undefined, times: number): unknown {
  if (times === 0) return value;
  if (typeof value === "string") return changedText(value, role, times);
  if (typeof value === "number") return value + times;
  return typeof value === "boolean" && times % 2 === 1 ? !value : value;
}

export const canChange = (operation: Operation): boolean => candidatesOf(operation).length > 0;

/** A record after it has changed `revision` times. */
export function atRevision(record: JsonObject, operation: Operation, revision: number): JsonObject {
  const field = revision > 0 ? candidatesOf(operation)[0] : undefined;
  if (!field) return record;
  const value = changedValue(valueAt(record, field.path), field.role, revision);
  return withValueAt(record, field.path, value) as JsonObject;
}
