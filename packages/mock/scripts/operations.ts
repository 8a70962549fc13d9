import { createRequire } from "node:module";
import type { EntryKind, Operation, Parameter } from "../src/contract.ts";
import { enforceable, inline, propertyOf, type Schema, withoutProse } from "./schemas.ts";

interface Body {
  required?: boolean;
  content?: Record<
    string,
    { schema: Schema; example?: unknown; examples?: Record<string, { value: unknown }> }
  >;
}

interface ContractParameter extends Pick<Parameter, "name" | "in" | "required" | "style" | "explode"> {
  schema: Schema;
  "x-scope"?: string;
}

interface ContractOperation {
  operationId: string;
  security?: object[];
  parameters?: ContractParameter[];
  requestBody?: Body;
  responses: Record<string, Body>;
  "x-client-method": string;
  "x-envelope": Operation["envelope"];
  "x-watchlist"?: Operation["watchlist"];
}

interface Contract {
  security: object[];
  paths: Record<string, Record<string, ContractOperation> & { parameters?: ContractParameter[] }>;
  "x-entry-kinds": Record<string, Omit<EntryKind, "kind" | "spellings">>;
}

const document: unknown = createRequire(import.meta.url)("@threat-intel/contract/openapi.json");
const contract = inline(document, document) as Contract;

const declared = Object.entries(contract.paths).flatMap(([path, item]) =>
  ["get", "post", "put", "patch", "delete"].flatMap((method) => {
    const operation = item[method];
    const parameters = [...(item.parameters ?? []), ...(operation?.parameters ?? [])];
    return operation ? [{ ...operation, method: method.toUpperCase(), path, parameters }] : [];
  }),
);

const jsonOf = (body: Body | undefined) => body?.content?.["application/json"];

function exampleOf(body: Body): unknown {
  const json = jsonOf(body);
  return json?.example ?? Object.values(json?.examples ?? {})[0]?.value;
}

const successOf = ({ responses }: ContractOperation): string =>
  Object.keys(responses).find((status) => status.startsWith("2")) ?? "200";

export const operations: Operation[] = declared.map((operation) => {
  const { operationId: id, requestBody, responses } = operation;
  const bodySchema = jsonOf(requestBody)?.schema;
  return {
    id,
    method: operation.method,
    path: operation.path,
    needsKey: (operation.security ?? contract.security).length > 0,
    envelope: operation["x-envelope"],
    watchlist: operation["x-watchlist"],
    parameters: operation.parameters.map((parameter) => ({
      name: parameter.name,
      in: parameter.in,
      required: parameter.required,
      style: parameter.style,
      explode: parameter.explode,
      schema: enforceable(parameter.schema, `${id}'s parameter ${parameter.name}`),
      scope: parameter["x-scope"],
    })),
    body: bodySchema && { required: requestBody?.required, schema: enforceable(bodySchema, `${id}'s body`) },
    status: Number(successOf(operation)),
    examples: Object.fromEntries(
      Object.entries(responses).map(([status, body]) => [status, exampleOf(body)]),
    ),
  };
});

const successSchema = (operation: ContractOperation): Schema =>
  withoutProse(jsonOf(operation.responses[successOf(operation)])?.schema ?? {});

function listOf(kind: string): (typeof declared)[number] {
  const list = declared.find(({ "x-watchlist": role }) => role?.kind === kind && role.action === "list");
  if (!list) throw new Error(`No operation has x-watchlist: { kind: ${kind}, action: list }`);
  return list;
}

export const entryKinds: EntryKind[] = Object.entries(contract["x-entry-kinds"]).map(([kind, facts]) => {
  const { path, "x-client-method": clientMethod } = listOf(kind);
  const spellings = [kind, facts.statistic, path.split("/").at(-1), clientMethod.split(".").at(-2)];
  return { kind, ...facts, spellings: [...new Set(spellings.filter((name) => name !== undefined))] };
});

/** The schema of a group or of an entry, as it is listed. */
export const listedSchema = (kind: string): Schema => successSchema(listOf(kind)).items ?? {};

/** The schema of one record, for each operation that answers with records under `data`. */
export const recordSchemas: [string, Schema][] = declared
  .filter((operation) => ["page", "single"].includes(operation["x-envelope"]))
  .map((operation) => {
    const data = propertyOf(successSchema(operation), "data") ?? {};
    return [operation.operationId, data.items ?? data];
  });
