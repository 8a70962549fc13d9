// What each `x-envelope` means, in the terms that a profile uses for a real server.
import { fieldsOfSchema } from "../fields.ts";
import { mapValues } from "../json.ts";
import type { Dialect, Envelope, StatedFacts, Success } from "../model.ts";
import type { Paging } from "../profile-format.ts";
import { flatten } from "../schema.ts";

/** How the contract pages its lists. */
export const PAGE_NUMBERS: Paging = {
  style: "page",
  parameter: "page",
  firstPage: 1,
  next: "paging.nextPage",
  hasMore: "paging.hasMore",
  pageSize: "paging.pageSize",
  currentPage: "paging.currentPage",
  totalPages: "paging.totalPages",
  totalRecords: "paging.totalRecords",
};

export const recordPathOf = (envelope: Envelope): string =>
  envelope === "page" || envelope === "single" ? "data" : "";

export function readDialect(envelope: Envelope, { record, statedRecord }: Success): Dialect {
  const statedFields = fieldsOfSchema(statedRecord);
  const idField = record["x-record-id"];
  return {
    recordPath: recordPathOf(envelope),
    paging: envelope === "page" ? PAGE_NUMBERS : undefined,
    ignoresDates: false,
    queryNames: {},
    bodyNames: {},
    bodyConstants: {},
    recordNames: {},
    fields: mapValues(fieldsOfSchema(record), (field, path) =>
      Object.hasOwn(statedFields, path) ? { ...field, isStated: true } : field,
    ),
    recordId: idField ? [idField] : [],
  };
}

export function statedResponse({ statedSchema }: Success): StatedFacts["response"] {
  const { type, properties, anyOf } = flatten(statedSchema);
  if (type === "array" || anyOf || Object.keys(properties).length > 0) return "layout";
  return type === "object" ? "object" : "nothing";
}
