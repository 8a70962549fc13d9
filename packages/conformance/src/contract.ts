// Reads the contract into the facts that checks are made from.
import document from "@threat-intel/contract/openapi.json" with { type: "json" };
import { fieldOf, isObject, type JsonObject } from "./json.ts";
import { flatten, type Schema, statedPart } from "./schema.ts";

export interface Parameter {
  name: string;
  in: string;
  required?: boolean;
  example?: unknown;
  schema: Schema;
  "x-assumed"?: string;
  "x-component"?: string;
  "x-scope"?: string;
  "x-value-from"?: { operation: string; field?: string; prefix?: string };
}

interface Message {
  content?: Record<string, { schema?: Schema; example?: JsonObject }>;
  "x-assumed"?: string;
  "x-exact-status"?: boolean;
}

type Action = "list" | "create" | "update" | "delete" | "stats";

interface RawOperation {
  operationId: string;
  tags: string[];
  security?: unknown[];
  parameters?: Parameter[];
  requestBody?: Message;
  responses: Record<string, Message>;
  "x-envelope": "page" | "single" | "plain" | "delete";
  "x-read-only"?: boolean;
  "x-watchlist"?: { kind: string; action: Action };
}

export interface EntryKind {
  valueField: string;
  statistic: string;
  quotaCode?: string;
}

export interface Operation {
  id: string;
  method: string;
  path: string;
  tag: string;
  envelope: RawOperation["x-envelope"];
  watchlist: RawOperation["x-watchlist"];
  needsKey: boolean;
  isRead: boolean;
  isList: boolean;
  parameters: Parameter[];
  exampleBody: JsonObject | undefined;
  isBodyAssumed: boolean;
  /** The success status, where the specification states it. */
  exactStatus: number | undefined;
  statuses: Record<string, "stated" | "assumed">;
  /** The success body as the contract has it, and as the specification states it. */
  schema: Schema;
  statedSchema: Schema;
  /** What is stated of each record of a list, or of a single resource. */
  statedRecord: Schema;
}

function resolve(node: unknown, open: string[] = []): unknown {
  if (Array.isArray(node)) return node.map((item) => resolve(item, open));
  if (!isObject(node)) return node;
  const { $ref, ...rest } = node;
  const own = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, resolve(value, open)]));
  // A schema that holds itself is checked to one level.
  if (typeof $ref !== "string" || open.includes($ref)) return own;
  const keys = $ref.split("/").slice(1);
  const target = resolve(keys.reduce<unknown>(fieldOf, document), [...open, $ref]) as JsonObject;
  return { ...target, "x-component": keys.at(-1), ...own };
}

function recordPart(schema: Schema, envelope: Operation["envelope"]): Schema {
  const body = flatten(schema);
  const content = envelope === "page" || envelope === "single" ? flatten(body.properties?.data) : body;
  return content.items ? flatten(content.items) : content;
}

function toOperation(path: string, method: string, raw: RawOperation, shared: Parameter[]): Operation {
  const success = raw.responses[200];
  const schema = success?.content?.["application/json"]?.schema ?? {};
  const statedSchema = statedPart(schema);
  const envelope = raw["x-envelope"];
  return {
    id: raw.operationId,
    method: method.toUpperCase(),
    path,
    tag: raw.tags[0] ?? "",
    envelope,
    watchlist: raw["x-watchlist"],
    needsKey: raw.security?.length !== 0,
    isRead: method === "get" || raw["x-read-only"] === true,
    isList: envelope === "page" || schema.type === "array",
    parameters: [...shared, ...(raw.parameters ?? [])],
    exampleBody: raw.requestBody?.content?.["application/json"]?.example,
    isBodyAssumed: Boolean(raw.requestBody?.["x-assumed"]),
    exactStatus: success?.["x-exact-status"] ? 200 : undefined,
    statuses: Object.fromEntries(
      Object.entries(raw.responses).map(([status, { "x-assumed": why }]) => [
        status,
        why ? "assumed" : "stated",
      ]),
    ),
    schema,
    statedSchema,
    statedRecord: recordPart(statedSchema, envelope),
  };
}

const paths = resolve(document.paths) as Record<string, JsonObject & { parameters?: Parameter[] }>;

export const operations: Operation[] = Object.entries(paths).flatMap(([path, item]) =>
  Object.entries(item)
    .filter(([, raw]) => fieldOf(raw, "operationId"))
    .map(([method, raw]) => toOperation(path, method, raw as RawOperation, item.parameters ?? [])),
);

export const entryKinds: Record<string, EntryKind> = document["x-entry-kinds"];
export const errorSchema = resolve(document.components.schemas.ErrorBody) as Schema;

export function watchlistOperation(kind: string, action: Action): Operation {
  const found = operations.find(({ watchlist }) => watchlist?.kind === kind && watchlist.action === action);
  if (!found) throw new Error(`The contract has no ${action} operation for the kind ${kind}.`);
  return found;
}

export const requiredParameters = (operation: Operation): Parameter[] =>
  operation.parameters.filter(({ required }) => required);

export const hasStatedFields = (operation: Operation): boolean =>
  Object.keys(operation.statedRecord.properties ?? {}).length > 0;
