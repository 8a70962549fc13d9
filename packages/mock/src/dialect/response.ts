// The made-up records, as the profile's server would send them. With no profile they stay as they are.
import { type JsonObject, type Operation, ownValue, valueAt, withValueAt } from "@threat-intel/model";
import { serialOf } from "../account/id-ranges.ts";
import type { Kind } from "../kinds.ts";
import { oncePerOperation } from "../per-operation.ts";
import { recordIn, type Slot } from "../records/batch.ts";
import { atRevision } from "../records/changing-field.ts";
import { historicDate } from "../records/dates.ts";
import { fieldTree, profileListsFields } from "../records/field-tree.ts";
import type { Call } from "./call.ts";
import { withEdits } from "./edited-fields.ts";
import type { Sample } from "./field-values.ts";
import { onlyDifference } from "./near-copies.ts";
import { buildObject } from "./record-builder.ts";

/** The sample's fields give way if the profile lists others, or describes an operation whose fields are stated. */
const replacesSample = (operation: Operation): boolean =>
  profileListsFields(operation) ||
  (operation.profile !== undefined && operation.stated.response === "layout");

/** A cursor needs its field in any case. */
const treeOf = oncePerOperation((operation) => {
  const { fields, paging } = operation.dialect;
  const cursor = paging?.cursorField ? { [paging.cursorField]: {} } : {};
  return fieldTree(operation, { ...cursor, ...(replacesSample(operation) && fields) });
});

/** A body with the records, or the single resource, in their place. */
export const atRecordPath = (operation: Operation, content: unknown): unknown =>
  withValueAt(undefined, operation.dialect.recordPath, content);

const hasServerFields = (operation: Operation): boolean => treeOf(operation).children.size > 0;

function withServerFields({ account, operation }: Call, sample: Sample): JsonObject {
  const built = buildObject(treeOf(operation), sample, account);
  return replacesSample(operation) ? built : { ...sample.record, ...built };
}

function recordOfSlot(call: Call, slot: Slot): JsonObject {
  const { series, index, date } = slot;
  const serial = serialOf(series.idRange, index);
  return withServerFields(call, { record: withEdits(call, recordIn(slot)), index, date, serial });
}

function recordAsItArrived(call: Call, slot: Slot): JsonObject {
  const { operation } = call;
  if (!hasServerFields(operation)) return withEdits(call, recordIn(slot));
  const record = recordOfSlot(call, slot);
  const difference = onlyDifference(operation, slot.index);
  if (difference === undefined) return record;

  // A cursor must stay unique too.
  const ownPaths = [difference, operation.dialect.paging?.cursorField].filter((path) => path !== undefined);
  let copy: unknown = recordOfSlot(call, { ...slot, index: slot.index - 1 });
  for (const path of ownPaths) copy = withValueAt(copy, path, valueAt(record, path));
  return copy as JsonObject;
}

export function serverRecord(call: Call, slot: Slot): JsonObject {
  const record = recordAsItArrived(call, slot);
  if (slot.revision === 0) return record;
  const changed = atRevision(record, call.operation, slot.revision);
  // The change may break a rule that an edit gave the field.
  return profileListsFields(call.operation) ? changed : withEdits(call, changed, slot.revision);
}

function resourceInDialect(call: Call, record: JsonObject): JsonObject {
  if (!hasServerFields(call.operation)) return record;
  return withServerFields(call, { record, index: 0, serial: 0, date: historicDate(0) });
}

export const serverResource = (call: Call, record: JsonObject): JsonObject =>
  resourceInDialect(call, withEdits(call, record));

/** A group or an entry. Its id, value and group are always there, under the server's names. */
export function serverItem(call: Call, kind: Kind, stored: JsonObject): unknown {
  const item = withEdits(call, stored);
  const { recordNames } = call.operation.dialect;
  if (!hasServerFields(call.operation) && Object.keys(recordNames).length === 0) return item;
  const parts = [kind.idField, kind.valueField, kind.groupField].filter((name) => name !== undefined);
  const others = Object.fromEntries(Object.entries(item).filter(([name]) => !parts.includes(name)));
  let served: unknown = resourceInDialect(call, others);
  for (const part of parts) served = withValueAt(served, ownValue(recordNames, part) ?? part, item[part]);
  return served;
}
