// Reads what the client needs to know of each operation.
import { readFileSync } from "node:fs";

interface Schema {
  $ref?: string;
  type?: string;
  format?: string;
  required?: string[];
  allOf?: Schema[];
  "x-assumed"?: string;
}

interface Parameter {
  $ref?: string;
  name: string;
  in: string;
  required?: boolean;
  schema: Schema;
}

interface Content {
  $ref?: string;
  content: { "application/json": { schema: Schema } };
}

interface Operation {
  operationId: string;
  summary: string;
  description: string;
  security?: unknown[];
  parameters?: Parameter[];
  requestBody?: Content;
  responses: { "200": Content };
  "x-client-method": string;
  "x-envelope": "page" | "single" | "plain" | "delete";
  "x-read-only"?: boolean;
  "x-watchlist"?: { kind: string; action: string };
}

interface Contract {
  paths: Record<string, Partial<Record<(typeof METHODS)[number], Operation>> & { parameters?: Parameter[] }>;
  components: Record<string, Record<string, unknown>>;
  "x-entry-kinds": Record<string, { valueField: string; statistic: string; quotaCode?: string }>;
}

const METHODS = ["get", "post", "put", "patch", "delete"] as const;
const url = new URL(import.meta.resolve("@threat-intel/contract/openapi.json"));
export const contract: Contract = JSON.parse(readFileSync(url, "utf8"));

function resolve<Node extends { $ref?: string }>(node: Node): Node {
  const [, , section = "", name = ""] = node.$ref?.split("/") ?? [];
  return { ...(contract.components[section]?.[name] as Node | undefined), ...node };
}

const schemaOf = (node: Content): Schema => resolve(resolve(node).content["application/json"].schema);
const isAssumed = (schema: Schema): boolean =>
  "x-assumed" in schema || (schema.allOf ?? []).map(resolve).some(isAssumed);

export const operations = Object.entries(contract.paths).flatMap(([path, item]) =>
  METHODS.flatMap((method) => {
    const operation = item[method];
    if (!operation) return [];
    const parameters = [...(item.parameters ?? []), ...(operation.parameters ?? [])].map(resolve);
    const response = schemaOf(operation.responses["200"]);
    return {
      ...operation,
      method: method.toUpperCase(),
      path,
      ids: parameters
        .filter((parameter) => parameter.in === "path")
        .map(({ name }) => name)
        .sort((a, b) => path.indexOf(`{${a}}`) - path.indexOf(`{${b}}`)),
      query: parameters.filter((parameter) => parameter.in === "query"),
      body: operation.requestBody && schemaOf(operation.requestBody),
      response,
      isResponseAssumed: isAssumed(response),
    };
  }),
);

export type ContractOperation = (typeof operations)[number];
