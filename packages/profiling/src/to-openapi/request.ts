// An operation's parameters and request body, as the server takes them.
import {
  flatten,
  heededParameters,
  jsonTypeOf,
  type Model,
  mapKeys,
  mapValues,
  type Operation,
  objectOf,
  ownValue,
  PAGE_NUMBERS,
  type Parameter,
  withValueAt,
} from "@threat-intel/model";
import { BODIES_TRIED } from "../entries/settle.ts";
import type { Conversion } from "./components.ts";
import { pageParameter } from "./paging.ts";
import { type Part, withParts } from "./schema.ts";
import {
  JSON_TYPE,
  resolved,
  type WrittenDocument,
  type WrittenMessage,
  type WrittenParameter,
} from "./written.ts";

function requiredByProfile({ name, description, schema, example, constant }: Parameter): WrittenParameter {
  const own =
    constant === undefined ? { type: schema.type } : { type: jsonTypeOf(example), default: example };
  return {
    name,
    in: "query",
    required: true,
    description: description || "This server requires it.",
    schema: own,
    example,
  };
}

export function serverParameters(
  contract: WrittenDocument,
  operation: Operation,
  written: WrittenParameter[],
): WrittenParameter[] {
  const { profile, dialect, dateParameters } = operation;
  const byName = new Map(written.map((parameter) => [resolved(contract, parameter).name, parameter]));
  const confirmed = profile?.dates ? Object.values(dateParameters ?? {}) : [];
  const heeded = heededParameters(operation).flatMap<WrittenParameter>((parameter) => {
    const { key, name } = parameter;
    if (ownValue(profile?.parameters, key) !== undefined) return requiredByProfile(parameter);
    const old = byName.get(key);
    if (!old || !confirmed.includes(key)) return old ?? [];
    return { ...resolved(contract, old), name, "x-assumed": undefined };
  });
  const page =
    dialect.paging &&
    (profile?.paging ? pageParameter(dialect.paging, operation) : byName.get(PAGE_NUMBERS.parameter));
  return page ? [...heeded, page] : heeded;
}

function isBodyKnown({ profile }: Model, { watchlist }: Operation): boolean {
  const { kind = "", action } = watchlist ?? {};
  if (kind === "group") return profile?.groupUpdate !== undefined;
  const { note, create, update } = ownValue(profile?.entries, kind) ?? {};
  return note === BODIES_TRIED || (action === "update" ? (update ?? create) : create) !== undefined;
}

export function serverBody(
  { contract, model, names }: Conversion,
  operation: Operation,
  written: WrittenMessage,
): WrittenMessage {
  const { requestBody, dialect } = operation;
  const { schema = {} } = written.content?.[JSON_TYPE] ?? {};
  const { properties, required, description, "x-component": name } = flatten(requestBody?.schema);
  const pathOf = (field: string): string => ownValue(dialect.bodyNames, field) ?? field;
  const parts: Record<string, Part> = {
    ...mapKeys(
      mapValues(properties, (keywords, field) => ({ keywords, optional: !required.includes(field) })),
      pathOf,
    ),
    ...mapValues(dialect.bodyConstants, (value) => ({
      type: jsonTypeOf(value),
      keywords: { enum: [value] },
    })),
  };
  const isAsContract = Object.keys({ ...dialect.bodyNames, ...dialect.bodyConstants }).length === 0;
  const body = isAsContract ? resolved(contract, schema) : withParts({ description, type: "object" }, parts);
  const values = Object.entries({
    ...mapKeys(objectOf(requestBody?.examples[0]), pathOf),
    ...dialect.bodyConstants,
  });
  const media = {
    schema: names.refer(body, name, operation, "Body"),
    example: values.reduce<unknown>((root, [path, value]) => withValueAt(root, path, value), {}),
  };
  return {
    ...written,
    ...(isBodyKnown(model, operation) && { "x-assumed": undefined }),
    content: { [JSON_TYPE]: media },
  };
}
