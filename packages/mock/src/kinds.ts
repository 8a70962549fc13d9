import { type EntryKind, flatten, type Model, watchlistOperation } from "@threat-intel/model";

/** A kind of entry, or the groups, which belong to no group and have no quota. */
export type Kind = Pick<EntryKind, "name" | "valueField" | "idField"> & Partial<EntryKind>;

export function groupKindOf(model: Model): Kind {
  const { requestBody, dialect } = watchlistOperation(model, "group", "create");
  const [valueField = ""] = flatten(requestBody?.schema).required;
  const [idField = ""] = dialect.recordId;
  return { name: "group", valueField, idField };
}
