// The OpenAPI document as it is written, once its references are replaced. Its lint rules see to this shape.
import type { Category, Envelope, Parameter, WatchlistAction } from "../model.ts";
import type { Schema } from "../schema.ts";

export interface RawParameter
  extends Pick<Parameter, "name" | "in" | "schema" | "example" | "style" | "explode"> {
  required?: boolean;
  description?: string;
  "x-assumed"?: string;
  "x-component"?: string;
  "x-scope"?: string;
  "x-date-window"?: "from" | "to";
  "x-value-from"?: { operation: string; field?: string; prefix?: string };
}

/** A request body or a response. */
export interface RawMessage {
  description?: string;
  required?: boolean;
  headers?: Record<string, { "x-assumed"?: string }>;
  content?: Record<
    string,
    { schema?: Schema; example?: unknown; examples?: Record<string, { value: unknown }> }
  >;
  "x-assumed"?: string;
  "x-exact-status"?: boolean;
}

interface RawOperation {
  operationId: string;
  summary?: string;
  description?: string;
  tags: [string];
  security?: unknown[];
  parameters?: RawParameter[];
  requestBody?: RawMessage;
  responses: Record<string, RawMessage>;
  "x-client-method": string;
  "x-envelope": Envelope;
  "x-dataset"?: string;
  "x-read-only"?: boolean;
  "x-watchlist"?: { kind: string; action: WatchlistAction };
}

const METHODS = ["get", "post", "put", "patch", "delete"] as const;
type PathItem = Partial<Record<(typeof METHODS)[number], RawOperation>> & { parameters?: RawParameter[] };

export interface RawDocument {
  tags: { name: string; "x-category"?: Category }[];
  paths: Record<string, PathItem>;
  components: { schemas: { ErrorBody: Schema } };
  "x-entry-kinds": Record<
    string,
    { valueField: string; statistic: string; quotaCode?: string; knownValuesFrom?: string }
  >;
}

/** An operation together with what it takes from its path. */
export interface RawRoute extends RawOperation {
  method: string;
  path: string;
  parameters: RawParameter[];
}

export const routesOf = ({ paths }: RawDocument): RawRoute[] =>
  Object.entries(paths).flatMap(([path, item]) =>
    METHODS.flatMap((method) => {
      const operation = item[method];
      if (!operation) return [];
      const parameters = [...(item.parameters ?? []), ...(operation.parameters ?? [])];
      return { ...operation, method: method.toUpperCase(), path, parameters };
    }),
  );
