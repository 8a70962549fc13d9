// The tests read the contract for themselves, so that a slip in the suite's reading of it cannot hide.
import { createRequire } from "node:module";

/** Tampering with JSON is untyped work. */
export type Json = ReturnType<typeof JSON.parse>;

const contract: Json = createRequire(import.meta.url)("@threat-intel/contract/openapi.json");

export const resolve = (node: Json): Json =>
  node?.$ref
    ?.split("/")
    .slice(1)
    .reduce((parent: Json, key: string) => parent[key], contract) ?? node;

export interface Operation {
  id: string;
  method: string;
  path: string;
  kind: string;
  action: string;
  envelope: string;
  responses: Json;
}

export const operations: Operation[] = Object.entries<Json>(contract.paths).flatMap(([path, item]) =>
  Object.entries<Json>(item).map(([method, { operationId: id, responses, ...rest }]) => ({
    id,
    method: method.toUpperCase(),
    path,
    responses,
    envelope: rest["x-envelope"],
    ...rest["x-watchlist"],
  })),
);

export const kinds: Json = contract["x-entry-kinds"];

export function operation(idOrKind: string, action?: string): Operation {
  const found = operations.find((each) =>
    action ? each.kind === idOrKind && each.action === action : each.id === idOrKind,
  );
  if (!found) throw new Error(`The contract has no ${idOrKind} ${action ?? ""}`);
  return found;
}
