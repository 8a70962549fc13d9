// An operation's successful response, as the server sends it.
import { childPath, EACH_ITEM, flatten, type Operation, schemaAt } from "@threat-intel/model";
import { headerOf } from "../envelope/places.ts";
import type { Conversion } from "./components.ts";
import { pagingParts } from "./paging.ts";
import { hasOwnFields, serverRecord } from "./records.ts";
import { type Part, withParts } from "./schema.ts";
import { JSON_TYPE, type WrittenMessage, type WrittenSchema } from "./written.ts";

/** Whether the profile shows where the records are, on an operation where the contract only assumes it. */
const hasOwnEnvelope = (operation: Operation): boolean =>
  operation.stated.response !== "layout" &&
  ((operation.profile?.recordPath ?? operation.profile?.paging) !== undefined || hasOwnFields(operation));

function ownEnvelope(operation: Operation, record: WrittenSchema): WrittenSchema {
  const { recordPath } = operation.dialect;
  const content = operation.isList ? { type: "array", items: record } : record;
  const signals = pagingParts(operation).filter(([place]) => !headerOf(place));
  const parts: Record<string, Part> = { [recordPath]: { keywords: content }, ...Object.fromEntries(signals) };
  return withParts({ type: "object" }, parts);
}

function contractEnvelope(written: WrittenSchema, { dialect, isList }: Operation, record: WrittenSchema) {
  const envelope = structuredClone(written);
  const path = isList ? childPath(dialect.recordPath, EACH_ITEM) : dialect.recordPath;
  Object.assign(schemaAt(envelope, path), record);
  return envelope;
}

function headersOf(operation: Operation): [string, object][] {
  return pagingParts(operation).flatMap(([place, { type, note, keywords }]) => {
    const name = headerOf(place);
    const description =
      name === "link" ? 'Its `rel="next"` URL is the next page. The last page has none.' : note;
    return name
      ? [[name, { description, schema: { type: typeof type === "string" ? type : "string" }, ...keywords }]]
      : [];
  });
}

export function serverResponse(
  { contract, model, names }: Conversion,
  operation: Operation,
  written: WrittenMessage,
): WrittenMessage {
  const { success, dialect, isList } = operation;
  const { schemas } = contract.components;
  const media = written.content?.[JSON_TYPE] ?? {};
  const { "x-component": envelopeName, "x-assumed": assumption } = flatten(success.schema);
  const ownRecord = serverRecord(contract, model, operation);
  const recordSchema = ownRecord ?? schemas[success.recordName ?? ""] ?? success.record;
  const record = names.refer(recordSchema, success.recordName, operation, "Record");
  const isOwn = hasOwnEnvelope(operation);

  function bodySchema(): WrittenSchema {
    if (dialect.recordPath === "") {
      return isList
        ? { type: "array", items: record }
        : { ...record, "x-assumed": isOwn ? undefined : assumption };
    }
    const envelope = isOwn
      ? ownEnvelope(operation, record)
      : contractEnvelope(schemas[envelopeName ?? ""] ?? media.schema ?? {}, operation, record);
    return names.refer(envelope, envelopeName, operation, "Response");
  }

  const headers = headersOf(operation);
  return {
    ...written,
    ...(headers.length > 0 && { headers: { ...written.headers, ...Object.fromEntries(headers) } }),
    // A profile has no values to make an example of, and the contract's fits only the contract's body.
    content: { [JSON_TYPE]: { ...(!ownRecord && !isOwn && media), schema: bodySchema() } },
  };
}
