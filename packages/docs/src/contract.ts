// The parts of the contract that the site reads.
export interface Node {
  $ref?: string;
  description?: string;
  "x-assumed"?: string;
}

export interface Schema extends Node {
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  allOf?: Schema[];
  anyOf?: Schema[];
}

export interface Parameter extends Node {
  name: string;
  in: string;
  required?: boolean;
  example?: unknown;
  schema?: Schema;
  "x-scope"?: string;
}

/** A request body or a response. */
export interface Message extends Node {
  headers?: Record<string, Node>;
  content?: Record<
    string,
    { schema?: Schema; example?: unknown; examples?: Record<string, { value: unknown }> }
  >;
}

export interface Operation extends Node {
  operationId: string;
  summary: string;
  tags: string[];
  security?: unknown[];
  parameters?: Parameter[];
  requestBody?: Message;
  responses: Record<string, Message>;
  "x-client-method": string;
  "x-envelope": string;
  "x-watchlist"?: { kind: string; action: string };
}

export interface Contract {
  info: { title: string; description: string };
  servers: [{ url: string }];
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema>; securitySchemes: Record<string, Node> };
  "x-tagGroups"?: { name: string; tags: string[] }[];
  "x-entry-kinds": Record<string, { quotaCode?: string }>;
}

export interface Route {
  method: string;
  path: string;
  operation: Operation;
}

export const routesOf = (contract: Contract): Route[] =>
  Object.entries(contract.paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => ({ method: method.toUpperCase(), path, operation })),
  );

export function resolve<Target extends Node>(contract: Contract, node: Target): Target {
  if (!node.$ref) return node;
  const keys = node.$ref.split("/").slice(1);
  return keys.reduce<unknown>((parent, key) => Reflect.get(Object(parent), key), contract) as Target;
}

export const parametersOf = (contract: Contract, operation: Operation): Parameter[] =>
  (operation.parameters ?? []).map((parameter) => resolve(contract, parameter));

export const jsonOf = (message: Message | undefined) => message?.content?.["application/json"];

export const quotaCodeOf = (
  contract: Contract,
  { "x-watchlist": watchlist }: Operation,
): string | undefined =>
  watchlist?.action === "create" ? contract["x-entry-kinds"][watchlist.kind]?.quotaCode : undefined;

export const needsKey = (operation: Operation): boolean => operation.security?.length !== 0;
